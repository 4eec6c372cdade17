// Internal: the network inputs of the chess family.
#pragma once

#include "eval/chess/features.hpp"
#include "eval/nnue/features/extractor.hpp"
#include "eval/nnue/features/threats.hpp"

namespace riposte::chess {

/// The input types, in order: the six orthodox pieces, the ten musketeers, the ten musketeers in
/// reserve, the attributes, the hand-crafted features and the threats. The types of a variant's
/// custom pieces follow. Those are not stored in the file: see composition.hpp.
inline constexpr int piece_types = 16;
inline constexpr int waiting_offset = piece_types - first_fairy;

/// Properties of a custom piece for which the network has weights.
enum class Attribute {
    bias,
    value,
    captures_forwards,
    moves_forwards,
    divergence,  // it captures on more squares than it moves to
    hops,
    lands_behind,  // as a grasshopper does
    can_be_blocked,
    confined,
    attacks,  // this and the next are indexed by the target square
    reaches,
    waits,
};

constexpr int type_of(Attribute attribute) {
    return piece_types + waiting_offset + static_cast<int>(attribute);
}
inline constexpr int first_feature_type = type_of(Attribute::waits) + 1;
inline constexpr int first_threat_type = first_feature_type + feature_type_count;
/// A victim is one of the five orthodox kinds, or a fairy piece of one of four tiers.
inline constexpr int victim_type_count = king + 4;
inline constexpr int first_custom_type =
    first_threat_type + king_zone_type_count + victim_type_count;

const std::vector<PieceType>& known_pieces();
InputLayout input_layout();

/// Turns a position into network inputs. It identifies pieces by their moves, so Seirawan's hawk is
/// Musketeer's archbishop.
class InputEncoder {
public:
    /// Limited by the range of `Input`.
    static constexpr std::size_t max_custom_pieces =
        (no_input / inputs_per_type - first_custom_type) / 2;

    /// Each custom piece gets two types, by its index in `custom_pieces`. Those of the variant
    /// are appended if they are absent. The variant must outlive the encoder.
    explicit InputEncoder(const Variant& variant, std::vector<Movement> custom_pieces = {});

    const std::vector<Movement>& custom_pieces() const { return custom_pieces_; }
    KindSet custom_kinds() const { return custom_kinds_; }
    int type_count() const {
        return first_custom_type + 2 * static_cast<int>(custom_pieces_.size());
    }

    template <class Cpu>
    AttackMaps attack_maps(const Position& position) const {
        return {Cpu{}, position, piece_infos_};
    }

    /// The result points into this object.
    template <class Cpu = PortableCpu>
    ActiveInputs active_inputs(const Position& position) const {
        return active_inputs<Cpu>(position, attack_maps<Cpu>(position));
    }
    template <class Cpu>
    ActiveInputs active_inputs(const Position& position, const AttackMaps& maps) const {
        ActiveInputs result({.squares = position.squares(),
                             .feature_values = extract_features<Cpu>(maps, position.actor()),
                             .occupied = position.occupied(),
                             .pieces = &inputs_,
                             .input_count = count(position.occupied()),
                             .first_feature_type = first_feature_type});
#pragma GCC unroll 2
        for (const Color color : colors) {
            result.orientation_masks[color] = orientation_mask(color, position.king_square(color));
            if ((position.gates() & position.pieces(color)) == 0) continue;
#pragma GCC unroll 2
            for (const int slot : slots) {
                const Square place = position.reserves().places[color][slot];
                if (place == no_square) continue;
                const Piece piece = make_piece(color, position.reserves().kinds[slot]);
                const Square square = place == in_hand ? relative(color, e2) : place;
                result.off_board_inputs[2 * color + slot] = waiting_inputs_[piece] + square;
                ++result.input_count;
            }
        }
        collect_threats(
            maps.sides, first_threat_type,
            [&](Square square) { return victim_type(position.piece_on(square)); }, result.threats);
        return result;
    }

private:
    int victim_type(Piece piece) const {
        return kind_of(piece) < first_fairy ? kind_of(piece) : queen + piece_infos_[piece].tier;
    }
    int type_for(Kind kind, const Movement& movement);

    PieceInfos piece_infos_;
    PieceInputs inputs_{};
    PieceInputs waiting_inputs_{};
    std::vector<Movement> custom_pieces_;
    KindSet custom_kinds_ = 0;
};

}  // namespace riposte::chess
