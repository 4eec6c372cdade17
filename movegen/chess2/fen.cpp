#include "movegen/chess2/fen.hpp"

#include <fmt/format.h>

#include "movegen/chess2/move.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess2 {
namespace {

constexpr std::array<std::string_view, fen_field_count> field_names = {
    "the board",          "the side to move", "the castling field",      "the en passant field",
    "the halfmove clock", "the move number",  "the armies (such as cc)", "the stones (such as 33)"};

constexpr std::string_view castling_letters = "KQkq";
constexpr std::array<Square, 4> castling_corners = {h1, a1, h8, a8};

const Variant& chess2_variant() {
    static const VariantPtr variant = builtin_variant("chess2");
    return *variant;
}

Army read_army(std::string_view field, Color color) {
    for (const Army army : all_armies) {
        if (field.size() == 2 && field[color] == army_letter(army)) return army;
    }
    throw InputError(
        fmt::format("the armies must be two letters out of c n e r k a, not {}", quote(field)));
}

std::uint8_t read_stones(std::string_view field, Color color) {
    if (field.size() != 2 || field[color] < '0' || field[color] > '0' + max_stones) {
        throw InputError(fmt::format("the stones must be two digits from 0 to {}, not {}",
                                     max_stones, quote(field)));
    }
    return field[color] - '0';
}

void read_side(std::string_view field, State& state) {
    if (field != "w" && field != "b" && field != "K" && field != "k") {
        throw InputError(fmt::format(
            "the side to move must be w or b, or K or k in a king-turn, not {}", quote(field)));
    }
    state.mover = field == "w" || field == "K" ? white : black;
    if (field == "w" || field == "b") return;
    state.phase = Phase::king_turn;
    if (king_count(state.armies[state.mover]) == 1) {
        throw InputError(fmt::format("only Two Kings has a king-turn, but {} plays {}",
                                     color_name(state.mover),
                                     army_name(state.armies[state.mover])));
    }
}

void check_pieces(const Position& position, Color color) {
    const Army army = position.army(color);
    const int kings = count(position.pieces(color, king));
    if (kings == 0) throw InputError(fmt::format("there is no {} king", color_name(color)));
    if (kings != king_count(army)) {
        throw InputError(fmt::format("{} plays {}, which has {}, not {}", color_name(color),
                                     army_name(army),
                                     king_count(army) == 1 ? "one king" : "two kings", kings));
    }
    if (role_of(army, queen) == Role::none && position.pieces(color, queen) != 0) {
        throw InputError(
            fmt::format("{} plays {}, which has no queen", color_name(color), army_name(army)));
    }
    const Bitboard stray = (position.pieces(color, pawn) & relative_rank_mask(color, 7)) |
                           (position.pieces(color, Role::pawn) & relative_rank_mask(color, 0));
    if (stray != 0) {
        throw InputError(fmt::format("a pawn cannot stand on {}", square_name(lowest(stray))));
    }
}

Bitboard read_castling(const Position& position, std::string_view field) {
    if (field == "-") return 0;
    Bitboard rooks = 0;
    for (const char letter : field) {
        const std::size_t index = castling_letters.find(letter);
        if (index == std::string_view::npos) {
            throw InputError(fmt::format("the castling field must be '-' or made of KQkq, not {}",
                                         quote(field)));
        }
        const Color color = is_upper(letter) ? white : black;
        if (row_of(position.army(color)).castles &&
            has(position.pieces(color, king), relative(color, e1))) {
            rooks |= bit(castling_corners[index]) & position.pieces(color, rook);
        }
    }
    return rooks;
}

void read_en_passant(Position& position, std::string_view field) {
    const Square passed = read_fen_en_passant(field);
    const Color owner = position.phase() == Phase::king_turn ? position.mover() : ~position.mover();
    if (passed != no_square && relative_rank(owner, passed) == 2 &&
        army_has(position.army(owner), Role::pawn)) {
        position.state.passed_square = passed;
        update_en_passant(position, owner);
    }
}

Result read_result(const Position& position) {
    if (position.has_invaded(white) && position.has_invaded(black)) {
        throw InputError("both sides have crossed the midline");
    }
    for (const Square square : squares_of(position.pieces(white, king))) {
        if ((king_attacks(square) & position.pieces(black, king)) != 0) {
            throw InputError(
                fmt::format("the king on {} stands next to an enemy king", square_name(square)));
        }
    }
    for (const Color color : colors) {
        if (position.has_invaded(color)) return win_for(color);
    }
    const bool is_exposed = position.phase() == Phase::move &&
                            checked_kings<PortableCpu>(position, ~position.mover()) != 0;
    return is_exposed ? win_for(position.mover()) : Result::open;
}

}  // namespace

Position read_fen(std::string_view fen) {
    const std::vector<std::string_view> words = split_words(fen);
    if (words.empty()) throw InputError("it is empty");
    const Mailbox squares = read_fen_board(chess2_variant(), split(words[0], '/'));
    if (words.size() < field_names.size()) {
        throw InputError(fmt::format("chess2 has eight fields, but it lacks {}",
                                     join(std::span(field_names).subspan(words.size()), ", ")));
    }
    if (words.size() > field_names.size()) {
        throw InputError(fmt::format("{} follows the eight fields of chess2", quote(words[8])));
    }

    Position position;
    State& state = position.state;
    for (const Square square : squares_of(all_squares)) {
        if (squares[square] != no_piece) position.put(square, squares[square]);
    }
    for (const Color color : colors) {
        state.armies[color] = read_army(words[6], color);
        state.stones[color] = read_stones(words[7], color);
        check_pieces(position, color);
    }
    read_side(words[1], state);
    state.castling_rooks = read_castling(position, words[2]);
    read_en_passant(position, words[3]);
    state.halfmove_clock = read_fen_halfmove_clock(words[4]);
    state.move_number = read_fen_move_number(words[5]);
    state.result = read_result(position);
    return position;
}

std::string write_fen(const Position& position) { return write_fen(draft_of(position)); }

PositionDraft draft_of(const Position& position) {
    const State& state = position.state;
    PositionDraft draft{.squares = position.squares(),
                        .side_to_move = state.mover,
                        .is_king_turn = state.phase == Phase::king_turn,
                        .castling_rooks = state.castling_rooks,
                        .halfmove_clock = state.halfmove_clock,
                        .move_number = state.move_number,
                        .armies = state.armies,
                        .stones = {position.stones(white), position.stones(black)}};
    if (state.passed_square != no_square) draft.en_passant_file = file_of(state.passed_square);
    return draft;
}

std::string write_fen(const PositionDraft& draft) {
    if (!draft.armies) throw InputError("both sides need an army");
    std::string castling;
    for (std::size_t i = 0; i < castling_corners.size(); ++i) {
        if (has(draft.castling_rooks, castling_corners[i])) castling += castling_letters[i];
    }
    const std::string_view sides = draft.is_king_turn ? "Kk" : "wb";
    return fmt::format(
        "{} {} {} {} {} {} {}{} {}{}", write_fen_board(chess2_variant(), draft.squares),
        sides[draft.side_to_move], castling.empty() ? "-" : castling,
        write_fen_en_passant(draft.en_passant_square()), draft.halfmove_clock, draft.move_number,
        army_letter((*draft.armies)[white]), army_letter((*draft.armies)[black]),
        draft.stones[white], draft.stones[black]);
}

}  // namespace riposte::chess2
