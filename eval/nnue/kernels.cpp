#include "eval/nnue/kernels.hpp"

#include "eval/nnue/vector_levels.hpp"

namespace riposte {
namespace {

using Block = Network::Block;

/// std::array's `==` would compile to a call.
template <std::size_t size>
bool are_same(const std::array<Input, size>& a, const std::array<Input, size>& b) {
    return std::memcmp(&a, &b, sizeof a) == 0;
}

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

/// Holds that many `vectors` of each side's accumulator in registers, starting at vector `first`.
template <class Level, int vectors>
class AccumulatorTile {
public:
    [[gnu::always_inline]] AccumulatorTile(const Network& network, std::size_t first,
                                           const Accumulator& start,
                                           const ActiveInputs& active_inputs)
        : first_(first),
          row_length_(network.blocks * sizeof(Block) / Level::bytes),
          orientation_masks_{active_inputs.orientation_masks[white],
                             active_inputs.orientation_masks[black]},
          weights_(part_of(network.input_weights.data())),
          deltas_{part_of(network.deltas_for(active_inputs.orientation_masks[white])),
                  part_of(network.deltas_for(active_inputs.orientation_masks[black]))} {
        add_rows<1>(part_of(start.sums.data()), part_of(start.sums.data()) + row_length_);
        add_changes(start.active_inputs, active_inputs);
    }

    [[gnu::always_inline]] void store_in(Accumulator& accumulator) const {
        auto* const stored = reinterpret_cast<Lanes*>(accumulator.sums.data()) + first_;
#pragma GCC unroll 8
        for (int i = 0; i < 2 * vectors; ++i)
            stored[i / vectors * row_length_ + i % vectors] = sums_[i];
    }

    /// Stores the sums in the top accumulator, and adds their share of the output to `totals`. Two
    /// totals let consecutive additions overlap.
    [[gnu::always_inline]] void finish(const KernelArguments& arguments,
                                       typename Level::Totals* totals) {
        using Signed = typename Level::Lanes;
        store_in(arguments.stack.back());
        // There are few threats and many of them change with each move, so they are not stored.
        for (const Input input : arguments.active_inputs.threats.active()) add_input<1>(input);
        const Lanes* const outputs[] = {
            part_of(arguments.outputs) + arguments.actor * row_length_,
            part_of(arguments.outputs) + ~arguments.actor * row_length_};
#pragma GCC unroll 8
        for (int i = 0; i < 2 * vectors; ++i) {
            Level::add_screlu_dot(totals[i % 2], Signed(sums_[i]),
                                  Signed(outputs[i / vectors][i % vectors]));
        }
    }

private:
    /// Unsigned, so that an extreme position wraps around instead of overflowing.
    using Lanes = Vector<Level::bytes, std::uint16_t>;

    [[gnu::always_inline]] const Lanes* part_of(const Block* row) const {
        return reinterpret_cast<const Lanes*>(row) + first_;
    }

    template <int sign>
    [[gnu::always_inline]] void add_rows(const Lanes* whites, const Lanes* blacks) {
#pragma GCC unroll 4
        for (int i = 0; i < vectors; ++i) {
            sums_[i] += sign > 0 ? whites[i] : -whites[i];
            sums_[vectors + i] += sign > 0 ? blacks[i] : -blacks[i];
        }
    }

    template <int sign>
    [[gnu::always_inline]] void add_input(Input input) {
        add_rows<sign>(weights_ + (input ^ orientation_masks_[white]) * row_length_,
                       weights_ + (input ^ orientation_masks_[black]) * row_length_);
    }

    [[gnu::always_inline]] void add_changes(const IncrementalInputs& before,
                                            const IncrementalInputs& now) {
        const Bitboard changed = differing_bytes<Level>(before.squares, now.squares);
        for (const Square square : squares_of(changed & now.occupied)) {
            add_input<1>(now.input_for(now.squares[square], square));
        }
        for (const Square square : squares_of(changed & before.occupied)) {
            add_input<-1>(now.input_for(before.squares[square], square));
        }
        for (const std::size_t index : Members<std::size_t>(
                 differing_bytes<Level>(before.feature_values, now.feature_values))) {
            const std::size_t delta =
                delta_index(index, before.feature_values[index], now.feature_values[index]);
            add_rows<1>(deltas_[white] + delta * row_length_,
                        deltas_[black] + with_sides_swapped(delta) * row_length_);
        }
        if (are_same(before.off_board_inputs, now.off_board_inputs)) return;
        for (std::size_t i = 0; i < now.off_board_inputs.size(); ++i) {
            if (before.off_board_inputs[i] == now.off_board_inputs[i]) continue;
            if (now.off_board_inputs[i] != no_input) add_input<1>(now.off_board_inputs[i]);
            if (before.off_board_inputs[i] != no_input) add_input<-1>(before.off_board_inputs[i]);
        }
    }

    std::size_t first_;
    std::size_t row_length_;
    std::array<std::size_t, 2> orientation_masks_;
    const Lanes* weights_;
    const Lanes* deltas_[2];
    Lanes sums_[2 * vectors] = {};
};

/// The parent's or the sibling's accumulator, whichever differs in fewer hand-crafted features.
/// After a change of perspective it is that of the empty board, which makes the update a full
/// refresh.
template <class Level>
[[gnu::always_inline]] inline const Accumulator& closest_accumulator(
    const KernelArguments& arguments) {
    const ActiveInputs& active_inputs = arguments.active_inputs;
    const Accumulator* const last = &arguments.stack.back();
    const Bitboard from_parent =
        differing_bytes<Level>(last[-1].active_inputs.feature_values, active_inputs.feature_values);
    const Bitboard from_sibling =
        differing_bytes<Level>(last->active_inputs.feature_values, active_inputs.feature_values);
    const Accumulator& closer = last[-int{count(from_parent) <= count(from_sibling)}];
    const bool is_related =
        closer.active_inputs.pieces == active_inputs.pieces &&
        are_same(closer.active_inputs.orientation_masks, active_inputs.orientation_masks);
    return is_related ? closer : arguments.stack.front();
}

/// Works on four vectors of each side at a time, and then on two if any remain.
template <class Level>
[[gnu::always_inline]] inline std::uint32_t run_kernel(const Network& network,
                                                       const KernelArguments& arguments) {
    const Accumulator& start = closest_accumulator<Level>(arguments);
    typename Level::Totals totals[2] = {};
    constexpr std::size_t per_block = sizeof(Block) / Level::bytes;
    const std::size_t end = network.blocks * per_block;
    std::size_t first = 0;
    for (; first + 4 <= end; first += 4) {
        AccumulatorTile<Level, 4>(network, first, start, arguments.active_inputs)
            .finish(arguments, totals);
    }
    if (per_block < 4 && first < end) {
        AccumulatorTile<Level, 2>(network, first, start, arguments.active_inputs)
            .finish(arguments, totals);
    }
    arguments.stack.back().active_inputs = arguments.active_inputs;
    totals[0] += totals[1];
    std::uint32_t total = 0;
    for (int i = 0; i < Level::bytes / 4; ++i) total += totals[0][i];
    return total;
}

[[gnu::flatten]] std::uint32_t run_portably(const Network& network,
                                            const KernelArguments& arguments) {
    return run_kernel<PortableVectors>(network, arguments);
}

#ifdef __x86_64__
[[RIPOSTE_AVX2, gnu::flatten]] std::uint32_t run_avx2(const Network& network,
                                                      const KernelArguments& arguments) {
    return run_kernel<Avx2Vectors>(network, arguments);
}

[[RIPOSTE_AVX512, gnu::flatten]] std::uint32_t run_avx512(const Network& network,
                                                          const KernelArguments& arguments) {
    return run_kernel<Avx512Vectors>(network, arguments);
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
