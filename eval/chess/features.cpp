#include "eval/chess/features.hpp"

#include "eval/chess/piece_values.hpp"

namespace riposte::chess {

PieceInfos describe_pieces(const Variant& variant) {
    const PieceValues values = piece_values(variant);
    PieceInfos piece_infos;
    for (const Kind kind : kinds_of(kind_bit(static_cast<Kind>(variant.pieces.size())) - 1)) {
        const auto& reach = variant.pieces[kind].movement.reach;
        for (const Color color : colors) {
            piece_infos[make_piece(color, kind)] = {&reach[color], &reach[~color], values[kind],
                                                    tier_of(values[kind])};
        }
    }
    return piece_infos;
}

}  // namespace riposte::chess
