// Internal: the actions of one stage of a node, to be taken best first.
//
// Most nodes need only the first few, so sorting would be wasted. The best is found by vectors.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>

#include "movegen/game/action.hpp"

namespace riposte {

class RankedActions {
    static constexpr int place_bits = std::bit_width(unsigned{max_actions});

public:
    /// A rank beyond this, either way, wraps round. That spoils the order, but loses no action.
    static constexpr int rank_limit = std::numeric_limits<int>::max() >> place_bits;

    /// `generate` writes actions and returns their end. `unwanted` is left out if it is among them.
    template <class Generate, class Rank>
    void fill(Generate generate, Rank rank, Action unwanted) {
        const auto size = static_cast<int>(generate(actions_.data()) - actions_.data());
        for (int place = 0; place < size; ++place) {
            const Action action = actions_[place];
            const int key = rank(action) << place_bits | (place + 1);
            keys_[place] = action == unwanted ? taken : key;
        }
        size_ = size;
        std::fill_n(&keys_[size], stride, taken);
    }

    template <class Predicate>
    void keep_if(Predicate is_wanted) {
        for (int place = 0; place < size_; ++place) {
            keys_[place] = is_wanted(actions_[place]) ? keys_[place] : taken;
        }
    }

    /// No action when there are no more.
    Action take_best() {
        using Keys [[gnu::vector_size(16), gnu::may_alias]] = int;
        const auto higher = [](Keys a, Keys b) { return a > b ? a : b; };
        Keys bests = Keys{} + taken;
        for (int place = 0; place < size_; place += stride) {
            const auto* const keys = reinterpret_cast<const Keys*>(&keys_[place]);
            bests = higher(bests, higher(keys[0], keys[1]));
        }
        bests = higher(bests, Keys{bests[2], bests[3], bests[0], bests[1]});
        const int best = higher(bests, Keys{bests[1], bests[0], bests[3], bests[2]})[0];
        if (best == taken) return {};
        const int place = (best & ((1 << place_bits) - 1)) - 1;
        keys_[place] = taken;
        return actions_[place];
    }

private:
    static constexpr int taken = std::numeric_limits<int>::min();
    static constexpr int stride = 8;

    int size_;
    /// A rank, and in the low bits its place from 1, so that none equals `taken`.
    alignas(16) std::array<int, max_actions + stride> keys_;
    ActionBuffer actions_;
};

}  // namespace riposte
