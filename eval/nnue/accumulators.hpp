// Internal: the NNUE accumulator stack, which is updated incrementally.
//
// An update compares two boards instead of following a move. So gating, rampages and whirlwinds
// need no code here, and any earlier position is a correct starting point. A similar one is just
// faster.
#pragma once

#include <cassert>

#include "eval/nnue/kernels.hpp"
#include "eval/score.hpp"

namespace riposte {

class AccumulatorStack {
public:
    explicit AccumulatorStack(const Network& network, VectorLevel level = best_vector_level())
        : network_(&network), kernel_(kernel_for(level)) {
        assert(!network.delta_weights.empty());
    }

    /// The score for `actor`. The update starts from the position last evaluated at this ply or at
    /// the previous one.
    Score evaluate(int ply, const ActiveInputs& active_inputs, Color actor) {
        const std::size_t index = ply + 1;
        if (index >= stack_.size()) [[unlikely]]
            grow(index);
        const int output_bucket = Network::output_bucket_of(active_inputs.input_count);
        const KernelArguments arguments{
            active_inputs, actor, network_->outputs(output_bucket), {stack_.data(), index + 1}};
        const auto sum = static_cast<std::int32_t>(kernel_(*network_, arguments));
        // Compare with a full refresh at every eighth ply only: errors spread to later plies.
        assert(ply % 8 != 3 || equals_fresh_sums(stack_[index]));

        const std::int64_t logit =
            std::int64_t{sum / Network::hidden_scale} + network_->output_biases[output_bucket];
        return static_cast<Score>(logit * Network::score_per_logit /
                                  (Network::hidden_scale * Network::output_scale));
    }

private:
    /// The stack grows on demand, because most self-play searches are very short.
    [[gnu::noinline]] void grow(std::size_t index) {
        Accumulator empty{.active_inputs = {}, .sums = network_->biases};
        empty.sums.insert(empty.sums.end(), network_->biases.begin(), network_->biases.end());
        stack_.resize(2 * index, empty);
    }

    bool equals_fresh_sums(const Accumulator& accumulator) const {
        AccumulatorStack fresh(*network_);
        fresh.evaluate(0, ActiveInputs(accumulator.active_inputs), white);
        return fresh.stack_[1].sums == accumulator.sums;
    }

    const Network* network_;
    Kernel kernel_;
    /// The first entry is for an empty board. One entry for each ply follows.
    std::vector<Accumulator> stack_;
};

}  // namespace riposte
