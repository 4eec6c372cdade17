// Internal: the actions of one stage of a node, to be taken best first.
//
// Most nodes need only the first few, so sorting would be wasted. The best is found by vectors.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>

#include "movegen/game/action.hpp"

namespace riposte {

class ScoredMoveList {
    static constexpr int index_bits = std::bit_width(unsigned{max_actions});

public:
    /// A rank beyond this, either way, wraps round. That spoils the order, but loses no action.
    static constexpr int score_limit = std::numeric_limits<int>::max() >> index_bits;

    /// `generate` writes actions and returns their end. `unwanted` is left out if it is among them.
    template <class Generate, class Scorer>
    void fill(Generate generate, Scorer score, Action unwanted) {
        const auto size = static_cast<int>(generate(actions_.data()) - actions_.data());
        for (int index = 0; index < size; ++index) {
            const Action action = actions_[index];
            const int key = score(action) << index_bits | (index + 1);
            keys_[index] = action == unwanted ? taken : key;
        }
        size_ = size;
        std::fill_n(&keys_[size], vector_stride, taken);
    }

    template <class Predicate>
    void keep_if(Predicate is_wanted) {
        for (int index = 0; index < size_; ++index) {
            keys_[index] = is_wanted(actions_[index]) ? keys_[index] : taken;
        }
    }

    /// No action when there are no more.
    Action take_best() {
        using Keys [[gnu::vector_size(16), gnu::may_alias]] = int;
        const auto higher = [](Keys a, Keys b) { return a > b ? a : b; };
        Keys bests = Keys{} + taken;
        for (int index = 0; index < size_; index += vector_stride) {
            const auto* const keys = reinterpret_cast<const Keys*>(&keys_[index]);
            bests = higher(bests, higher(keys[0], keys[1]));
        }
        bests = higher(bests, Keys{bests[2], bests[3], bests[0], bests[1]});
        const int best = higher(bests, Keys{bests[1], bests[0], bests[3], bests[2]})[0];
        if (best == taken) return {};
        const int index = (best & ((1 << index_bits) - 1)) - 1;
        keys_[index] = taken;
        return actions_[index];
    }

private:
    static constexpr int taken = std::numeric_limits<int>::min();
    static constexpr int vector_stride = 8;

    int size_;
    /// A rank, and in the low bits its place from 1, so that none equals `taken`.
    alignas(16) std::array<int, max_actions + vector_stride> keys_;
    ActionBuffer actions_;
};

}  // namespace riposte
