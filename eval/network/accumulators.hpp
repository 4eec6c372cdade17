// Internal: runs a network incrementally, by what differs from a position seen before.
#pragma once

#include <bit>
#include <cassert>

#include "eval/network/kernels.hpp"
#include "eval/score.hpp"

namespace riposte {

/// The hidden layer before its activation, for each ply.
class Accumulators {
public:
    explicit Accumulators(const Network& network, VectorLevel level = best_vector_level())
        : network_(&network), kernel_(kernel_for(level)) {}

    /// For `actor`. It starts from the scene that was last evaluated at this ply or the one before.
    Score evaluate(int ply, const Scene& scene, Color actor) {
        if (static_cast<std::size_t>(ply) >= scenes_.size()) [[unlikely]]
            make_room(ply);
        const auto distance = [&](int other) {
            return count(differing_bytes(scenes_[other].readings, scene.readings));
        };
        const int base = ply - int{ply > 0 && distance(ply - 1) <= distance(ply)};
        const Scene& before = scenes_[base];
        const bool is_related =
            before.pieces == scene.pieces && std::bit_cast<std::uint32_t>(before.viewpoints) ==
                                                 std::bit_cast<std::uint32_t>(scene.viewpoints);
        Changes changes;
        changes.find(is_related ? before : empty_scene, scene);
        const int stage = Network::stage_of(scene.input_count);
        const auto half = [&](Color side) {
            return Half{scene.viewpoints[side],
                        is_related ? sums(base, side) : network_->biases.data(), sums(ply, side),
                        network_->outputs(stage, side == actor)};
        };
        const auto sum =
            static_cast<std::int32_t>(kernel_(*network_, changes, {half(white), half(black)}));
        scenes_[ply] = scene;
        // A sample is enough, since an error would pass to every position below.
        assert(ply % 8 != 3 || equals_fresh_sums(ply));

        const std::int64_t logit =
            std::int64_t{sum / Network::hidden_unit} + network_->output_biases[stage];
        return static_cast<Score>(logit * Network::score_per_logit /
                                  (Network::hidden_unit * Network::output_unit));
    }

private:
    using Block = Network::Block;

    Block* sums(int ply, Color side) { return &sums_[(2 * ply + side) * network_->blocks]; }

    /// Most searches of self-play are too short to repay room for every ply.
    [[gnu::noinline]] void make_room(int ply) {
        scenes_.resize(2 * ply + 16);
        sums_.resize(scenes_.size() * 2 * network_->blocks);
    }

    bool equals_fresh_sums(int ply) {
        Accumulators fresh(*network_);
        fresh.evaluate(0, scenes_[ply], white);
        return std::memcmp(fresh.sums(0, white), sums(ply, white),
                           2 * sizeof(Block) * network_->blocks) == 0;
    }

    const Network* network_;
    Kernel kernel_;
    std::vector<Scene> scenes_;
    std::vector<Block> sums_;
};

}  // namespace riposte
