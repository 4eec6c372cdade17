#include "eval/network/kernels.hpp"

#include <bit>

#include "eval/network/vector_levels.hpp"

namespace riposte {
namespace {

using Block = Network::Block;

template <class Level, class Byte>
[[gnu::always_inline]] inline Bitboard differing_bytes(const std::array<Byte, 64>& a,
                                                       const std::array<Byte, 64>& b) {
    Bitboard equal = 0;
#pragma GCC unroll 4
    for (int start = 0; start < 64; start += Level::bytes) {
        equal |= Level::equal_bytes(&a[start], &b[start]) << start;
    }
    return ~equal;
}

/// `count` vectors of each side's sums from the byte `first` on, which stay in registers.
template <int bytes, int count>
class Registers {
public:
    /// Unsigned, so that an absurd position wraps round instead of overflowing.
    using Lanes = Vector<bytes, std::uint16_t>;

    [[gnu::always_inline]] Registers(const Network& network, std::size_t first,
                                     const Snapshot& start, const Scene& scene)
        : first_(first / bytes),
          row_length_(network.blocks * sizeof(Block) / bytes),
          views_{scene.viewpoints[white], scene.viewpoints[black]},
          weights_(part_of(network.input_weights.data())),
          shifts_{part_of(network.shifts_for(scene.viewpoints[white])),
                  part_of(network.shifts_for(scene.viewpoints[black]))} {
        add<1>(part_of(start.sums.data()), 0, 1);
    }

    template <int sign>
    [[gnu::always_inline]] void add_input(Input input) {
        add<sign>(weights_, input ^ views_[white], input ^ views_[black]);
    }

    [[gnu::always_inline]] void add_shift(std::size_t shift) {
        add_half<1>(white, shifts_[white] + shift * row_length_);
        add_half<1>(black, shifts_[black] + with_sides_swapped(shift) * row_length_);
    }

    template <class Level>
    [[gnu::always_inline]] void finish(Snapshot& result, const Block* outputs, Color actor,
                                       typename Level::Totals* totals) const {
        auto* const sums = reinterpret_cast<Lanes*>(result.sums.data()) + first_;
        const std::size_t row_length = row_length_;
        const Lanes* const weights[] = {part_of(outputs) + actor * row_length,
                                        part_of(outputs) + ~actor * row_length};
#pragma GCC unroll 8
        for (int i = 0; i < 2 * count; ++i) {
            sums[i / count * row_length + i % count] = sums_[i];
            Level::weigh(totals[i % 2], typename Level::Lanes(sums_[i]),
                         typename Level::Lanes(weights[i / count][i % count]));
        }
    }

private:
    [[gnu::always_inline]] const Lanes* part_of(const Block* row) const {
        return reinterpret_cast<const Lanes*>(row) + first_;
    }

    template <int sign>
    [[gnu::always_inline]] void add(const Lanes* rows, std::size_t whites, std::size_t blacks) {
        add_half<sign>(white, rows + whites * row_length_);
        add_half<sign>(black, rows + blacks * row_length_);
    }

    template <int sign>
    [[gnu::always_inline]] void add_half(Color side, const Lanes* row) {
#pragma GCC unroll 4
        for (int i = 0; i < count; ++i) sums_[side * count + i] += sign > 0 ? row[i] : -row[i];
    }

    std::size_t first_;
    std::size_t row_length_;
    std::array<std::size_t, 2> views_;
    const Lanes* weights_;
    const Lanes* shifts_[2];
    Lanes sums_[2 * count] = {};
};

template <class Level, class AnyPart>
[[gnu::always_inline]] inline void add_changes(AnyPart& part, const Scene& before,
                                               const Scene& now) {
    const Bitboard changed = differing_bytes<Level>(before.squares, now.squares);
    for (const Square square : squares_of(changed & now.occupied)) {
        part.template add_input<1>(now.input_for(now.squares[square], square));
    }
    for (const Square square : squares_of(changed & before.occupied)) {
        part.template add_input<-1>(now.input_for(before.squares[square], square));
    }
    for (const std::size_t index :
         Members<std::size_t>(differing_bytes<Level>(before.readings, now.readings))) {
        part.add_shift(shift_of(index, before.readings[index], now.readings[index]));
    }
    if (std::bit_cast<std::uint64_t>(before.extras) == std::bit_cast<std::uint64_t>(now.extras))
        return;
    for (std::size_t i = 0; i < now.extras.size(); ++i) {
        if (before.extras[i] == now.extras[i]) continue;
        if (now.extras[i] != no_input) part.template add_input<1>(now.extras[i]);
        if (before.extras[i] != no_input) part.template add_input<-1>(before.extras[i]);
    }
}

template <class Level>
[[gnu::always_inline]] inline const Snapshot& start_for(const Scene& scene,
                                                        std::span<const Snapshot> snapshots) {
    const Snapshot* const last = &snapshots.back();
    const int distance = count(differing_bytes<Level>(last->scene.readings, scene.readings));
    const Snapshot& closer = last[-int{
        count(differing_bytes<Level>(last[-1].scene.readings, scene.readings)) <= distance}];
    const bool is_related = closer.scene.pieces == scene.pieces &&
                            std::bit_cast<std::uint32_t>(closer.scene.viewpoints) ==
                                std::bit_cast<std::uint32_t>(scene.viewpoints);
    return is_related ? closer : snapshots.front();
}

/// Eight registers at a time, and then four if that leaves a block.
template <class Level>
[[gnu::always_inline]] inline std::uint32_t run_by(const Network& network, const Scene& scene,
                                                   const Block* outputs, Color actor,
                                                   std::span<Snapshot> snapshots) {
    constexpr int bytes = Level::bytes;
    const Snapshot& start = start_for<Level>(scene, snapshots);
    Snapshot& result = snapshots.back();
    // Two, so that an addition need not wait for the one before.
    typename Level::Totals totals[2] = {};
    constexpr std::size_t step = std::size_t{4} * bytes;
    const std::size_t end = network.blocks * sizeof(Block);
    std::size_t first = 0;
    for (; first + step <= end; first += step) {
        Registers<bytes, 4> part(network, first, start, scene);
        add_changes<Level>(part, start.scene, scene);
        part.template finish<Level>(result, outputs, actor, totals);
    }
    if (step > sizeof(Block) && first < end) {
        Registers<bytes, 2> part(network, first, start, scene);
        add_changes<Level>(part, start.scene, scene);
        part.template finish<Level>(result, outputs, actor, totals);
    }
    result.scene = scene;
    totals[0] += totals[1];
    std::uint32_t total = 0;
    for (int i = 0; i < bytes / 4; ++i) total += totals[0][i];
    return total;
}

[[gnu::flatten]] std::uint32_t run_portably(const Network& network, const Scene& scene,
                                            const Block* outputs, Color actor,
                                            std::span<Snapshot> snapshots) {
    return run_by<PortableVectors>(network, scene, outputs, actor, snapshots);
}

#ifdef __x86_64__
[[RIPOSTE_AVX2, gnu::flatten]] std::uint32_t run_avx2(const Network& network, const Scene& scene,
                                                      const Block* outputs, Color actor,
                                                      std::span<Snapshot> snapshots) {
    return run_by<Avx2Vectors>(network, scene, outputs, actor, snapshots);
}

[[RIPOSTE_AVX512, gnu::flatten]] std::uint32_t run_avx512(const Network& network,
                                                          const Scene& scene, const Block* outputs,
                                                          Color actor,
                                                          std::span<Snapshot> snapshots) {
    return run_by<Avx512Vectors>(network, scene, outputs, actor, snapshots);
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
