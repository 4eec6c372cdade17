// Internal: runs a network incrementally, by what differs from a position seen before.
//
// Comparing boards, not following actions, means that gating, rampages and whirlwinds need no code
// here, and that any earlier position is a correct starting point: a close one is just faster.
#pragma once

#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "eval/network/network.hpp"
#include "eval/score.hpp"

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

/// The hidden layer before its activation, for each ply. The arithmetic is plain integer code that
/// the compiler vectorises for each CPU level, so all levels agree exactly.
class Accumulators {
public:
    explicit Accumulators(const Network& network)
        : network_(&network), slots_(max_ply + 1), sums_(slots_.size() * 2 * network.blocks) {}

    bool holds(int ply, Key key) const { return slots_[ply].key == key; }

    void update(int ply, Key key, const Scene& scene) {
        const int base = std::max(ply - 1, 0);
        const Scene& before = slots_[base].scene;
        const bool has_same_pieces = before.pieces == scene.pieces;
        Changes changes;
        if (has_same_pieces) changes.find(before, scene);
        for (const Color side : colors) {
            const Input view = scene.viewpoints[side];
            if (has_same_pieces && before.viewpoints[side] == view) {
                apply(changes, view, sums(base, side), sums(ply, side));
            } else {
                Changes everything;
                everything.find({.pieces = scene.pieces, .extras = no_extras}, scene);
                apply(everything, view, network_->biases.data(), sums(ply, side));
            }
        }
        slots_[ply] = {scene, key};
    }

    /// For `actor`, in the position that `ply` was last updated to.
    Score evaluate(int ply, Color actor) {
        const Block* const weights = network_->output_weights.data();
        const auto sum =
            static_cast<std::int32_t>(weigh(sums(ply, actor), weights) +
                                      weigh(sums(ply, ~actor), weights + network_->blocks));
        const std::int64_t logit = std::int64_t{sum / Network::hidden_unit} + network_->output_bias;
        return static_cast<Score>(logit * Network::score_per_logit /
                                  (Network::hidden_unit * Network::output_unit));
    }

private:
    using Block = Network::Block;

    static constexpr std::array<Input, 4> no_extras = {no_input, no_input, no_input, no_input};

    struct Slot {
        Scene scene;
        Key key = 0;
    };

    struct InputList {
        /// Without a branch: an unwanted input is written, and then written over.
        void add_if(bool is_wanted, Input input) {
            inputs[size] = input;
            size += is_wanted ? 1 : 0;
        }

        std::array<Input, 64 + no_extras.size() + 1> inputs;
        int size = 0;
    };

    struct Changes {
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

        InputList added;
        InputList removed;
    };

    Block* sums(int ply, Color side) { return &sums_[(2 * ply + side) * network_->blocks]; }

    void apply(const Changes& changes, Input view, const Block* from, Block* to) const {
        // Unsigned, so that an absurd position wraps round instead of overflowing.
        using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;
        static_assert(sizeof(Block) == 4 * sizeof(Lanes));
        const Block* const weights = network_->input_weights.data();
        const int blocks = network_->blocks;
        for (int block = 0; block < blocks; ++block) {
            const auto row = [&](Input input) {
                return reinterpret_cast<const Lanes*>(&weights[(input ^ view) * blocks + block]);
            };
            const auto* const source = reinterpret_cast<const Lanes*>(&from[block]);
            Lanes a = source[0], b = source[1], c = source[2], d = source[3];
            for (int i = 0; i < changes.added.size; ++i) {
                const Lanes* const term = row(changes.added.inputs[i]);
                a += term[0], b += term[1], c += term[2], d += term[3];
            }
            for (int i = 0; i < changes.removed.size; ++i) {
                const Lanes* const term = row(changes.removed.inputs[i]);
                a -= term[0], b -= term[1], c -= term[2], d -= term[3];
            }
            auto* const target = reinterpret_cast<Lanes*>(&to[block]);
            target[0] = a, target[1] = b, target[2] = c, target[3] = d;
        }
    }

    std::uint32_t weigh(const Block* units, const Block* weights) const {
        std::uint32_t total = 0;
        for (int block = 0; block < network_->blocks; ++block) {
            std::int32_t sum = 0;
#pragma GCC unroll 4
            for (int i = 0; i < Network::block_size; ++i) {
                const std::int16_t floored = std::max<std::int16_t>(units[block].values[i], 0);
                const std::int16_t unit = std::min<std::int16_t>(floored, Network::hidden_unit);
                sum += static_cast<std::int16_t>(unit * weights[block].values[i]) * unit;
            }
            total += static_cast<std::uint32_t>(sum);
        }
        return total;
    }

    const Network* network_;
    std::vector<Slot> slots_;
    std::vector<Block> sums_;
};

}  // namespace riposte
