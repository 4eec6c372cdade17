// Internal: runs a network incrementally, by what differs from a position seen before.
#pragma once

#include <cassert>

#include "eval/network/changes.hpp"
#include "eval/network/network.hpp"
#include "eval/score.hpp"

namespace riposte {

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
                everything.find_all(scene);
                apply(everything, view, network_->biases.data(), sums(ply, side));
            }
        }
        slots_[ply] = {scene, key};
        // A sample is enough, since an error would pass to every position below.
        assert(key % 16 != 1 || equals_fresh_sums(ply));
    }

    /// For `actor`, in the position that `ply` was last updated to.
    Score evaluate(int ply, Color actor) {
        const int stage = Network::stage_of(slots_[ply].scene.input_count);
        const Block* const weights = &network_->output_weights[2 * stage * network_->blocks];
        const auto sum =
            static_cast<std::int32_t>(weigh(sums(ply, actor), weights) +
                                      weigh(sums(ply, ~actor), weights + network_->blocks));
        const std::int64_t logit =
            std::int64_t{sum / Network::hidden_unit} + network_->output_biases[stage];
        return static_cast<Score>(logit * Network::score_per_logit /
                                  (Network::hidden_unit * Network::output_unit));
    }

private:
    using Block = Network::Block;

    struct Slot {
        Scene scene;
        Key key = 0;
    };

    Block* sums(int ply, Color side) { return &sums_[(2 * ply + side) * network_->blocks]; }

    bool equals_fresh_sums(int ply) {
        const Scene& scene = slots_[ply].scene;
        Changes everything;
        everything.find_all(scene);
        std::vector<Block> fresh(network_->blocks);
        return std::all_of(colors.begin(), colors.end(), [&](Color side) {
            apply(everything, scene.viewpoints[side], network_->biases.data(), fresh.data());
            return std::memcmp(fresh.data(), sums(ply, side), fresh.size() * sizeof(Block)) == 0;
        });
    }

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
