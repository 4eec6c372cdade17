#include "eval/chess/network_inputs.hpp"

#include <fmt/format.h>

#include "movegen/support/error.hpp"

namespace riposte::chess {
namespace {

/// The trainer's shared factors: a bit for each common way of moving, and one for all pieces.
std::uint32_t square_factor_mask(const Movement& movement) {
    const Reach& reach = movement.reach[white][d4];
    std::uint32_t groups = 1;
    for (const Bitboard targets :
         {reach.leaps & knight_attacks(d4), reach.leaps & bit(d5), reach.leaps & bit(d6),
          reach.leaps & bit(f6), reach.slides & bit(f6), reach.slides & bit(h8),
          reach.slides & bit(d8)}) {
        groups = groups << 1 | (targets != 0 ? 1 : 0);
    }
    return groups;
}

}  // namespace

const std::vector<PieceType>& known_pieces() {
    static const VariantPtr musketeer = builtin_variant("musketeer");
    return musketeer->pieces;
}

InputLayout input_layout() {
    constexpr std::uint32_t waiting_factor_mask = 1 << 8;
    InputLayout layout;
    for (int type = 0; type < piece_types; ++type) {
        const bool is_minor_or_major = type != pawn && type != king;
        layout.push_back(
            {type, is_minor_or_major ? square_factor_mask(known_pieces()[type].movement) : 0});
    }
    for (int type = first_fairy; type < piece_types; ++type)
        layout.push_back({type, waiting_factor_mask});
    for (int type = type_of(Attribute::bias); type < first_feature_type; ++type) {
        layout.push_back(
            {.material_factor = type, .square_factor_mask = 0, .group = InputGroup::attributes});
    }
    add_feature_types(layout);
    // The tiers of P, N, B, R and Q, and then those of the four fairy victim types.
    add_threat_types(layout, {0, 1, 1, 2, 4, 1, 2, 3, 4});
    return layout;
}

InputEncoder::InputEncoder(const Variant& variant, std::vector<Movement> custom_pieces)
    : piece_infos_(describe_pieces(variant)), custom_pieces_(std::move(custom_pieces)) {
    for (const Kind kind : kinds_of(kind_bit(static_cast<Kind>(variant.pieces.size())) - 1)) {
        const int type = type_for(kind, variant.pieces[kind].movement);
        const bool is_custom = type >= first_custom_type;
        if (is_custom) custom_kinds_ |= kind_bit(kind);
        // An orthodox piece has no type for waiting, so in a hand it counts as on the board.
        const int waiting_type =
            kind < first_fairy ? type : type + (is_custom ? 1 : waiting_offset);
        for (const Color color : colors) {
            const Piece piece = make_piece(color, kind);
            inputs_[piece] = make_input(type, color, a1);
            waiting_inputs_[piece] = make_input(waiting_type, color, a1);
        }
    }
}

int InputEncoder::type_for(Kind kind, const Movement& movement) {
    if (kind < first_fairy) return kind;
    for (int type = first_fairy; type < piece_types; ++type) {
        if (movement == known_pieces()[type].movement) return type;
    }
    const auto place = std::ranges::find(custom_pieces_, movement) - custom_pieces_.begin();
    if (place == max_custom_pieces) {
        throw InputError(fmt::format("a network can learn from at most {} new pieces at a time",
                                     max_custom_pieces));
    }
    if (place == std::ssize(custom_pieces_)) custom_pieces_.push_back(movement);
    return first_custom_type + 2 * static_cast<int>(place);
}

}  // namespace riposte::chess
