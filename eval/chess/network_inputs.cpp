#include "eval/chess/network_inputs.hpp"

namespace riposte::chess {
namespace {

const std::vector<PieceType>& typed_pieces() {
    static const VariantPtr musketeer = builtin_variant("musketeer");
    return musketeer->pieces;
}

/// A bit for each way of moving that several pieces have, and one that all of them have.
std::uint32_t movement_traits(const Movement& movement) {
    const Reach& reach = movement.reach[white][d4];
    std::uint32_t traits = 1;
    for (const Bitboard targets :
         {reach.leaps & knight_attacks(d4), reach.leaps & bit(d5), reach.leaps & bit(d6),
          reach.leaps & bit(f6), reach.slides & bit(f6), reach.slides & bit(h8),
          reach.slides & bit(d8)}) {
        traits = traits << 1 | (targets != 0 ? 1 : 0);
    }
    return traits;
}

}  // namespace

InputLayout input_layout() {
    constexpr std::uint32_t waiting_trait = 1 << 8;
    InputLayout layout;
    for (int type = 0; type < piece_types; ++type) {
        const bool is_officer = type != pawn && type != king;
        layout.push_back({type, is_officer ? movement_traits(typed_pieces()[type].movement) : 0});
    }
    for (int type = first_fairy; type < piece_types; ++type)
        layout.push_back({type, waiting_trait});
    return layout;
}

InputEncoder::InputEncoder(const Variant& variant) {
    for (const Kind kind : kinds_of(kind_bit(static_cast<Kind>(variant.pieces.size())) - 1)) {
        for (int type = 0; type < piece_types; ++type) {
            const bool is_comparable = kind < first_fairy ? type == kind : type >= first_fairy;
            if (!is_comparable || variant.pieces[kind].movement != typed_pieces()[type].movement) {
                continue;
            }
            known_ |= kind_bit(kind);
            for (const Color color : colors) {
                inputs_[make_piece(color, kind)] = make_input(type, color, a1);
            }
        }
    }
}

bool InputEncoder::covers(const Position& position) const {
    KindSet kinds = position.promotions(white) | position.promotions(black);
    if (position.phase() == Phase::pick) kinds |= position.variant().reserves;
    for (const Square square : squares_of(position.occupied())) {
        kinds |= kind_bit(position.kind_on(square));
    }
    return (kinds & ~known_) == 0;
}

}  // namespace riposte::chess
