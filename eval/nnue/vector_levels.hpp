// Internal: the two SIMD primitives of NNUE inference, for each instruction set.
//
// `add_screlu_dot` clips and squares a vector of sums, multiplies it by the weights, and adds it to
// the totals. It multiplies by the weight before squaring, because that product fits in 16 bits.
// `equal_bytes` compares one vector of bytes, and returns a bit for each. Vectors are passed by
// reference, because the instruction sets have different calling conventions.
#pragma once

#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "eval/nnue/network.hpp"
#include "movegen/board/cpu.hpp"

namespace riposte {

template <int bytes, class Lane>
using Vector [[gnu::vector_size(bytes), gnu::may_alias]] = Lane;

struct PortableVectors {
    static constexpr int bytes = 16;
    using Totals = Vector<bytes, std::uint32_t>;
    using Lanes = Vector<bytes, std::int16_t>;

    static void add_screlu_dot(Totals& totals, const Lanes& sums, const Lanes& weights) {
        constexpr std::int16_t one = Network::hidden_scale;
#if defined(__x86_64__)
        const __m128i units =
            _mm_min_epi16(_mm_max_epi16(__m128i(sums), __m128i{}), _mm_set1_epi16(one));
        totals += Totals(_mm_madd_epi16(_mm_mullo_epi16(units, __m128i(weights)), units));
#elif defined(__aarch64__)
        const int16x8_t units = vminq_s16(vmaxq_s16(sums, vdupq_n_s16(0)), vdupq_n_s16(one));
        const int16x8_t products = vmulq_s16(units, weights);
        const int32x4_t low = vmull_s16(vget_low_s16(products), vget_low_s16(units));
        totals += Totals(vmlal_high_s16(low, products, units));
#elif defined(__wasm_simd128__)
        const v128_t units =
            wasm_i16x8_min(wasm_i16x8_max(v128_t(sums), v128_t{}), wasm_i16x8_splat(one));
        totals += Totals(wasm_i32x4_dot_i16x8(wasm_i16x8_mul(units, v128_t(weights)), units));
#else
        for (int i = 0; i < 8; ++i) {
            const std::int16_t unit = std::clamp<std::int16_t>(sums[i], 0, one);
            totals[i / 2] += static_cast<std::int16_t>(unit * weights[i]) * unit;
        }
#endif
    }

    static Bitboard equal_bytes(const void* a, const void* b) {
        Vector<bytes, std::uint8_t> left;
        Vector<bytes, std::uint8_t> right;
        std::memcpy(&left, a, bytes);
        std::memcpy(&right, b, bytes);
        const auto equal = left == right;
#if defined(__x86_64__)
        return _mm_movemask_epi8(__m128i(equal));
#elif defined(__aarch64__)
        const uint8x16_t bits = uint8x16_t(equal) & uint8x16_t(vdupq_n_u64(0x8040201008040201));
        return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
#elif defined(__wasm_simd128__)
        return wasm_i8x16_bitmask(v128_t(equal));
#else
        Bitboard bits = 0;
        for (int i = 0; i < bytes; ++i) bits |= Bitboard{equal[i] != 0} << i;
        return bits;
#endif
    }
};

#ifdef __x86_64__
struct Avx2Vectors {
    static constexpr int bytes = 32;
    using Totals = Vector<bytes, std::uint32_t>;
    using Lanes = Vector<bytes, std::int16_t>;

    [[RIPOSTE_AVX2]] static void add_screlu_dot(Totals& totals, const Lanes& sums,
                                                const Lanes& weights) {
        const __m256i units = _mm256_min_epi16(_mm256_max_epi16(__m256i(sums), __m256i{}),
                                               _mm256_set1_epi16(Network::hidden_scale));
        totals += Totals(_mm256_madd_epi16(_mm256_mullo_epi16(units, __m256i(weights)), units));
    }

    [[RIPOSTE_AVX2]] static Bitboard equal_bytes(const void* a, const void* b) {
        const __m256i equal = _mm256_cmpeq_epi8(_mm256_loadu_si256(static_cast<const __m256i*>(a)),
                                                _mm256_loadu_si256(static_cast<const __m256i*>(b)));
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(equal));
    }
};

struct Avx512Vectors {
    static constexpr int bytes = 64;
    using Totals = Vector<bytes, std::uint32_t>;
    using Lanes = Vector<bytes, std::int16_t>;

    [[RIPOSTE_AVX512]] static void add_screlu_dot(Totals& totals, const Lanes& sums,
                                                  const Lanes& weights) {
        const __m512i units = _mm512_min_epi16(_mm512_max_epi16(__m512i(sums), __m512i{}),
                                               _mm512_set1_epi16(Network::hidden_scale));
        totals = Totals(_mm512_dpwssd_epi32(__m512i(totals),
                                            _mm512_mullo_epi16(units, __m512i(weights)), units));
    }

    [[RIPOSTE_AVX512]] static Bitboard equal_bytes(const void* a, const void* b) {
        return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(a), _mm512_loadu_si512(b));
    }
};
#endif

}  // namespace riposte
