// Internal: the inputs by which one position differs from another.
//
// Comparing boards, not following actions, means that gating, rampages and whirlwinds need no code
// here, and that any earlier position is a correct starting point: a close one is just faster.
#pragma once

#include <cstring>
#include <span>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "eval/network/inputs.hpp"

namespace riposte {

/// A bit for each of sixteen bytes, set where they are the same.
inline Bitboard equal_bytes(const void* a, const void* b) {
    using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
    Bytes left;
    Bytes right;
    std::memcpy(&left, a, sizeof left);
    std::memcpy(&right, b, sizeof right);
    const auto equal = left == right;
#if defined(__SSE2__)
    return _mm_movemask_epi8(__m128i(equal));
#elif defined(__aarch64__)
    const uint8x16_t bits = uint8x16_t(equal) & uint8x16_t(vdupq_n_u64(0x8040201008040201));
    return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
#elif defined(__wasm_simd128__)
    return wasm_i8x16_bitmask(v128_t(equal));
#else
    Bitboard bits = 0;
    for (int i = 0; i < 16; ++i) bits |= Bitboard{equal[i] != 0} << i;
    return bits;
#endif
}

template <class Byte>
Bitboard differing_bytes(const std::array<Byte, 64>& a, const std::array<Byte, 64>& b) {
    Bitboard equal = 0;
#pragma GCC unroll 4
    for (int start = 0; start < 64; start += 16)
        equal |= equal_bytes(&a[start], &b[start]) << start;
    return ~equal;
}

struct InputList {
    /// Without a branch: an unwanted input is written, and then written over.
    void add_if(bool is_wanted, Input input) {
        inputs[size] = input;
        size += std::size_t{is_wanted};
    }
    std::span<const Input> all() const { return {inputs.data(), size}; }

    std::array<Input, 64 + Readings{}.size() + Scene{}.extras.size() + 1> inputs;
    std::size_t size = 0;
};

struct Changes {
    /// `before` is empty, or has the same `pieces`.
    void find(const Scene& before, const Scene& now) {
        for (const Square square : squares_of(differing_bytes(before.squares, now.squares))) {
            removed.add_if(before.squares[square] != no_piece,
                           now.input_for(before.squares[square], square));
            added.add_if(now.squares[square] != no_piece,
                         now.input_for(now.squares[square], square));
        }
        for (const std::size_t index :
             Members<std::size_t>(differing_bytes(before.readings, now.readings))) {
            removed.add_if(before.readings[index] != 0,
                           now.input_for(before.readings[index], index));
            added.add_if(now.readings[index] != 0, now.input_for(now.readings[index], index));
        }
        if (std::memcmp(&before.extras, &now.extras, sizeof now.extras) == 0) return;
        for (std::size_t i = 0; i < now.extras.size(); ++i) {
            if (before.extras[i] == now.extras[i]) continue;
            removed.add_if(before.extras[i] != no_input, before.extras[i]);
            added.add_if(now.extras[i] != no_input, now.extras[i]);
        }
    }

    InputList added;
    InputList removed;
};

}  // namespace riposte
