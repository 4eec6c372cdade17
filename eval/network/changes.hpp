// Internal: the inputs by which one position differs from another.
//
// Comparing boards, not following actions, means that gating, rampages and whirlwinds need no code
// here, and that any earlier position is a correct starting point: a close one is just faster.
#pragma once

#include <cstring>
#include <span>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "eval/network/inputs.hpp"

namespace riposte {

inline Bitboard differing_squares(const Mailbox& a, const Mailbox& b) {
    Bitboard equal = 0;
#ifdef __SSE2__
    for (int start = 0; start < 64; start += 16) {
        const __m128i left = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&a[start]));
        const __m128i right = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&b[start]));
        equal |= static_cast<Bitboard>(_mm_movemask_epi8(_mm_cmpeq_epi8(left, right))) << start;
    }
#else
    for (int square = 0; square < 64; ++square) equal |= Bitboard{a[square] == b[square]} << square;
#endif
    return ~equal;
}

struct InputList {
    /// Without a branch: an unwanted input is written, and then written over.
    void add_if(bool is_wanted, Input input) {
        inputs[size] = input;
        size += is_wanted ? 1 : 0;
    }
    std::span<const Input> all() const { return {inputs.data(), static_cast<std::size_t>(size)}; }

    std::array<Input, 64 + Scene{}.extras.size() + 1> inputs;
    int size = 0;
};

struct Changes {
    /// Both scenes must have the same `pieces`.
    void find(const Scene& before, const Scene& now) {
        for (const Square square : squares_of(differing_squares(before.squares, now.squares))) {
            removed.add_if(before.squares[square] != no_piece, before.input_on(square));
            added.add_if(now.squares[square] != no_piece, now.input_on(square));
        }
        if (std::memcmp(&before.extras, &now.extras, sizeof now.extras) == 0) return;
        for (std::size_t i = 0; i < now.extras.size(); ++i) {
            if (before.extras[i] == now.extras[i]) continue;
            removed.add_if(before.extras[i] != no_input, before.extras[i]);
            added.add_if(now.extras[i] != no_input, now.extras[i]);
        }
    }

    /// From an empty board.
    void find_all(const Scene& now) { find({.pieces = now.pieces}, now); }

    InputList added;
    InputList removed;
};

}  // namespace riposte
