// Internal: runs a network incrementally, by what differs from a position seen before.
//
// Comparing boards, not following actions, means that gating, rampages and whirlwinds need no code
// here, and that any earlier position is a correct starting point: a close one is just faster.
#pragma once

#include <cassert>

#include "eval/nnue/kernels.hpp"
#include "eval/score.hpp"

namespace riposte {

class Accumulators {
public:
    explicit Accumulators(const Network& network, VectorLevel level = best_vector_level())
        : network_(&network), kernel_(kernel_for(level)) {
        assert(!network.shift_weights.empty());
    }

    /// For `actor`. It starts from the scene that was last evaluated at this ply or the one before.
    Score evaluate(int ply, const Scene& scene, Color actor) {
        const std::size_t place = ply + 1;
        if (place >= snapshots_.size()) [[unlikely]]
            make_room(place);
        const int stage = Network::stage_of(scene.input_count);
        const Query query{scene, actor, network_->outputs(stage), {snapshots_.data(), place + 1}};
        const auto sum = static_cast<std::int32_t>(kernel_(*network_, query));
        // A sample is enough, since an error would pass to every position below.
        assert(ply % 8 != 3 || equals_fresh_sums(snapshots_[place]));

        const std::int64_t logit =
            std::int64_t{sum / Network::hidden_unit} + network_->output_biases[stage];
        return static_cast<Score>(logit * Network::score_per_logit /
                                  (Network::hidden_unit * Network::output_unit));
    }

private:
    /// Most searches of self-play are too short to repay room for every ply.
    [[gnu::noinline]] void make_room(std::size_t place) {
        Snapshot empty{.scene = {}, .sums = network_->biases};
        empty.sums.insert(empty.sums.end(), network_->biases.begin(), network_->biases.end());
        snapshots_.resize(2 * place, empty);
    }

    bool equals_fresh_sums(const Snapshot& snapshot) const {
        Accumulators fresh(*network_);
        fresh.evaluate(0, snapshot.scene, white);
        return fresh.snapshots_[1].sums == snapshot.sums;
    }

    const Network* network_;
    Kernel kernel_;
    /// That of an empty board, and then one for each ply.
    std::vector<Snapshot> snapshots_;
};

}  // namespace riposte
