// Internal: the network inputs of the chess family.
#pragma once

#include "eval/network/inputs.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// The types are the six orthodox pieces and the ten musketeers, and then the ten as they wait.
inline constexpr int piece_types = 16;
inline constexpr int waiting_offset = piece_types - first_fairy;

InputLayout input_layout();

/// Knows a variant's pieces by how they move, so Seirawan's hawk is Musketeer's archbishop.
class InputEncoder {
public:
    explicit InputEncoder(const Variant& variant);

    /// Whether every piece that can appear from here on has a type.
    bool covers(const Position& position) const;

    /// The scene refers to this object.
    Scene scene(const Position& position) const {
        Scene result{position.squares(), &inputs_};
        result.input_count = count(position.occupied());
        for (const Color color : colors) {
            result.viewpoints[color] = viewpoint(color, position.king_square(color));
            if ((position.gates() & position.pieces(color)) == 0) continue;
            for (const int slot : slots) {
                const Square place = position.reserves().places[color][slot];
                if (place == no_square) continue;
                const Piece piece = make_piece(color, position.reserves().kinds[slot]);
                const Square square = place == in_hand ? relative(color, e2) : place;
                result.extras[2 * color + slot] =
                    inputs_[piece] + make_input(waiting_offset, white, square);
                ++result.input_count;
            }
        }
        return result;
    }

private:
    PieceInputs inputs_{};
    KindSet known_ = 0;
};

}  // namespace riposte::chess
