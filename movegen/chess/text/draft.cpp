#include "movegen/chess/text/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess {
namespace {

std::vector<DraftReserve> draft_reserves(const Position& position) {
    const Variant& variant = position.variant();
    const Reserves& reserves = position.reserves();
    std::vector<DraftReserve> drafted;
    for (const int slot : slots) {
        if (reserves.kinds[slot] == no_kind) continue;
        DraftReserve reserve{reserves.kinds[slot]};
        for (const Color color : colors) {
            const Square place = reserves.places[color][slot];
            if (place < no_square) reserve.places[color] = file_letter(place);
            if (place == in_hand && variant.gating == Gating::seirawan) {
                reserve.places[color] = DraftReserve::in_hand;
            }
        }
        drafted.push_back(reserve);
    }
    for (const Kind kind : variant.refusal_pair) {
        const bool is_new = std::ranges::count(drafted, kind, &DraftReserve::kind) == 0;
        if (kind != no_kind && (is_new || variant.allows_twins) && drafted.size() < slots.size()) {
            drafted.push_back({kind});
        }
    }
    return drafted;
}

Bitboard draft_gates(const Position& position) {
    if (position.variant().gating != Gating::seirawan) return 0;
    Bitboard gates = position.gates() & ~position.castling_rooks();
    for (const Color color : colors) {
        const bool may_castle = (position.castling_rooks() & position.pieces(color)) != 0;
        if (may_castle) gates &= ~position.pieces(color, king);
    }
    return gates;
}

void check_pair(const Variant& variant, const PositionDraft& draft) {
    KindSet pair = 0;
    for (const DraftReserve& reserve : draft.reserves) pair |= kind_bit(reserve.kind);
    if (count(pair) != 2 && !variant.allows_twins) {
        throw InputError("the two musketeers must be different pieces");
    }
    for (const Square square : squares_of(all_squares)) {
        const Kind kind = kind_of(draft.squares[square]);
        if (kind == no_kind || (variant.reserves & ~pair & kind_bit(kind)) == 0) continue;
        throw InputError(fmt::format("the {} on {} is neither of this game's two musketeers",
                                     variant.pieces[kind].name_in_sentence(), square_name(square)));
    }
}

std::string write_bracket(const Variant& variant, const PositionDraft& draft) {
    if (variant.gating == Gating::none) return "";
    std::string text = "[";
    for (const Color color : colors) {
        for (const DraftReserve& reserve : draft.reserves) {
            const char letter = variant.letter_of(make_piece(color, reserve.kind));
            if (variant.gating == Gating::musketeer) {
                text += {letter, reserve.places[color]};
            } else if (reserve.places[color] == DraftReserve::in_hand) {
                text += letter;
            }
        }
    }
    return text + ']';
}

std::string write_castling_field(const Variant& variant, const PositionDraft& draft) {
    std::string text;
    for (const Color color : colors) {
        const Bitboard home = relative_rank_mask(color, 0);
        const Bitboard kings = find_pieces(draft.squares, make_piece(color, king)) & home;
        const Bitboard rooks = draft.castling_rooks & home;
        const auto add = [&](char letter) { text += color == white ? to_upper(letter) : letter; };
        for (const Square square : squares_of(rooks)) {
            add(variant.chess960 ? file_letter(square) : bit(square) > kings ? 'k' : 'q');
        }
        // A rook's file stands for castling only if the king's gate is listed too.
        const bool lists_king =
            variant.gating == Gating::seirawan && variant.chess960 && rooks != 0;
        for (const Square square : squares_of((draft.gates & home) | (lists_king ? kings : 0))) {
            add(file_letter(square));
        }
    }
    return text.empty() ? "-" : text;
}

}  // namespace

PositionDraft draft_of(const Position& position) {
    PositionDraft draft{.squares = position.squares(),
                        .side_to_move = is_setup(position.phase()) ? white : position.actor(),
                        .castling_rooks = position.castling_rooks(),
                        .halfmove_clock = position.halfmove_clock(),
                        .move_number = position.move_number(),
                        .reserves = draft_reserves(position),
                        .gates = draft_gates(position)};
    // A file cannot describe a double step from another rank, or a piece's first move.
    const Square en_passant = position.en_passant();
    if (en_passant != no_square && position.en_passant_victim() == no_square &&
        relative_rank(position.actor(), en_passant) == 5) {
        draft.en_passant_file = file_of(en_passant);
    }
    return draft;
}

std::string write_draft(const Variant& variant, const PositionDraft& draft) {
    if (draft.is_king_turn) throw InputError(fmt::format("{} has no king-turn", variant.name));
    if (variant.gating == Gating::musketeer) check_pair(variant, draft);
    return fmt::format("{}{} {} {} {} {} {}", write_fen_board(variant, draft.squares),
                       write_bracket(variant, draft), draft.side_to_move == white ? 'w' : 'b',
                       write_castling_field(variant, draft),
                       write_fen_en_passant(draft.en_passant_square()), draft.halfmove_clock,
                       draft.move_number);
}

}  // namespace riposte::chess
