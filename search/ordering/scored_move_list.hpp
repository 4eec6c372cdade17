// Internal: a list of moves from which the best remaining one is taken each time.
//
// Most nodes need only the first few moves, so this is a selection sort, with a SIMD maximum.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>

#include "movegen/game/action.hpp"

namespace riposte {

class ScoredMoveList {
    static constexpr int index_bits = std::bit_width(unsigned{max_actions});

public:
    /// A score outside +-score_limit wraps around. That spoils the order, but loses no move.
    static constexpr int score_limit = std::numeric_limits<int>::max() >> index_bits;

    /// `generate` writes moves and returns their end. `unwanted` is left out.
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

    /// Returns an empty action when there are no more moves.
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
    /// The score, with the index plus 1 in the low bits so that no key equals `taken`.
    alignas(16) std::array<int, max_actions + vector_stride> keys_;
    ActionBuffer actions_;
};

}  // namespace riposte
