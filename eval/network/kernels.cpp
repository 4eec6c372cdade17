#include "eval/network/kernels.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace riposte {
namespace {

using Block = Network::Block;

template <int bytes, class Lane>
using Vector [[gnu::vector_size(bytes), gnu::may_alias]] = Lane;

/// For `count` vectors of each side from the byte `first` on, whose sums stay in registers. `weigh`
/// takes a vector of sums and one of weights. It multiplies a unit by its weight first, since that
/// product fits 16 bits. All is by reference: the levels pass values in different ways.
template <int bytes, auto weigh, int count>
[[gnu::always_inline]] inline void run_part(const Network& network, const Changes& changes,
                                            const Halves& halves, std::size_t first,
                                            Vector<bytes, std::uint32_t>* totals) {
    // Unsigned, so that an absurd position wraps round instead of overflowing.
    using Lanes = Vector<bytes, std::uint16_t>;
    using SignedLanes = Vector<bytes, std::int16_t>;
    const auto part_of = [first](const Block* row) {
        return reinterpret_cast<const Lanes*>(row) + first / bytes;
    };
    const Lanes* const weights = part_of(network.input_weights.data());
    const std::size_t row_length = network.blocks * sizeof(Block) / bytes;
    const auto row = [&](Input input, int half) {
        return weights + (std::size_t{input} ^ halves[half].view) * row_length;
    };
    Lanes sums[2 * count];
#pragma GCC unroll 8
    for (int i = 0; i < 2 * count; ++i) sums[i] = part_of(halves[i / count].from)[i % count];
    for (const Input input : changes.added.all()) {
#pragma GCC unroll 8
        for (int i = 0; i < 2 * count; ++i) sums[i] += row(input, i / count)[i % count];
    }
    for (const Input input : changes.removed.all()) {
#pragma GCC unroll 8
        for (int i = 0; i < 2 * count; ++i) sums[i] -= row(input, i / count)[i % count];
    }
    const Halves kept = halves;
#pragma GCC unroll 8
    for (int i = 0; i < 2 * count; ++i) {
        const Half& half = kept[i / count];
        reinterpret_cast<Lanes*>(half.to)[first / bytes + i % count] = sums[i];
        weigh(totals[i % 2], SignedLanes(sums[i]), SignedLanes(part_of(half.outputs)[i % count]));
    }
}

/// Eight registers at a time, and then four if that leaves a block.
template <int bytes, auto weigh>
[[gnu::always_inline]] inline std::uint32_t run_by(const Network& network, const Changes& changes,
                                                   const Halves& halves) {
    // Two, so that an addition need not wait for the one before.
    Vector<bytes, std::uint32_t> totals[2] = {};
    constexpr std::size_t step = std::size_t{4} * bytes;
    const std::size_t end = network.blocks * sizeof(Block);
    std::size_t first = 0;
    for (; first + step <= end; first += step) {
        run_part<bytes, weigh, 4>(network, changes, halves, first, totals);
    }
    if constexpr (step > sizeof(Block)) {
        if (first < end) run_part<bytes, weigh, 2>(network, changes, halves, first, totals);
    }
    totals[0] += totals[1];
    std::uint32_t total = 0;
    for (int i = 0; i < bytes / 4; ++i) total += totals[0][i];
    return total;
}

using Totals128 = Vector<16, std::uint32_t>;
using Lanes128 = Vector<16, std::int16_t>;

void weigh_portably(Totals128& totals, const Lanes128& sums, const Lanes128& weights) {
    constexpr std::int16_t one = Network::hidden_unit;
#if defined(__x86_64__)
    const __m128i units =
        _mm_min_epi16(_mm_max_epi16(__m128i(sums), __m128i{}), _mm_set1_epi16(one));
    totals += Totals128(_mm_madd_epi16(_mm_mullo_epi16(units, __m128i(weights)), units));
#elif defined(__aarch64__)
    const int16x8_t units = vminq_s16(vmaxq_s16(sums, vdupq_n_s16(0)), vdupq_n_s16(one));
    const int16x8_t products = vmulq_s16(units, weights);
    const int32x4_t low = vmull_s16(vget_low_s16(products), vget_low_s16(units));
    totals += Totals128(vmlal_high_s16(low, products, units));
#elif defined(__wasm_simd128__)
    const v128_t units =
        wasm_i16x8_min(wasm_i16x8_max(v128_t(sums), v128_t{}), wasm_i16x8_splat(one));
    totals += Totals128(wasm_i32x4_dot_i16x8(wasm_i16x8_mul(units, v128_t(weights)), units));
#else
    for (int i = 0; i < 8; ++i) {
        const std::int16_t unit = std::clamp<std::int16_t>(sums[i], 0, one);
        totals[i / 2] += static_cast<std::int16_t>(unit * weights[i]) * unit;
    }
#endif
}

[[gnu::flatten]] std::uint32_t run_portably(const Network& network, const Changes& changes,
                                            const Halves& halves) {
    return run_by<16, weigh_portably>(network, changes, halves);
}

#ifdef __x86_64__
[[RIPOSTE_AVX2]] void weigh_avx2(Vector<32, std::uint32_t>& totals,
                                 const Vector<32, std::int16_t>& sums,
                                 const Vector<32, std::int16_t>& weights) {
    const __m256i units = _mm256_min_epi16(_mm256_max_epi16(__m256i(sums), __m256i{}),
                                           _mm256_set1_epi16(Network::hidden_unit));
    totals += Vector<32, std::uint32_t>(
        _mm256_madd_epi16(_mm256_mullo_epi16(units, __m256i(weights)), units));
}

[[RIPOSTE_AVX2, gnu::flatten]] std::uint32_t run_avx2(const Network& network,
                                                      const Changes& changes,
                                                      const Halves& halves) {
    return run_by<32, weigh_avx2>(network, changes, halves);
}

[[RIPOSTE_AVX512]] void weigh_avx512(Vector<64, std::uint32_t>& totals,
                                     const Vector<64, std::int16_t>& sums,
                                     const Vector<64, std::int16_t>& weights) {
    const __m512i units = _mm512_min_epi16(_mm512_max_epi16(__m512i(sums), __m512i{}),
                                           _mm512_set1_epi16(Network::hidden_unit));
    totals = Vector<64, std::uint32_t>(
        _mm512_dpwssd_epi32(__m512i(totals), _mm512_mullo_epi16(units, __m512i(weights)), units));
}

[[RIPOSTE_AVX512, gnu::flatten]] std::uint32_t run_avx512(const Network& network,
                                                          const Changes& changes,
                                                          const Halves& halves) {
    return run_by<64, weigh_avx512>(network, changes, halves);
}
#endif

}  // namespace

Kernel kernel_for([[maybe_unused]] VectorLevel level) {
#ifdef __x86_64__
    if (level == VectorLevel::avx512) return run_avx512;
    if (level == VectorLevel::avx2) return run_avx2;
#endif
    return run_portably;
}

}  // namespace riposte
