#include "movegen/chess2/fen.hpp"

#include <fmt/format.h>

#include <utility>

#include "movegen/chess2/choices.hpp"
#include "movegen/chess2/fen_rights.hpp"
#include "movegen/chess2/move.hpp"
#include "movegen/chess2/queries.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess2 {
namespace {

constexpr std::array<std::string_view, fen_field_count> field_names = {
    "the board",          "the side to move", "the castling field",      "the en passant field",
    "the halfmove clock", "the move number",  "the armies (such as cc)", "the stones (such as 33)"};

const Variant& chess2_variant() {
    static const VariantPtr variant = builtin_variant("chess2");
    return *variant;
}

Army read_army(const Variant& variant, std::string_view field, Color color) {
    std::string letters;
    for (const Army army : armies_in(variant.armies)) {
        if (field.size() == 2 && field[color] == army_letter(army)) return army;
        letters += {' ', army_letter(army)};
    }
    throw InputError(
        fmt::format("the armies must be two letters out of{}, not {}", letters, quote(field)));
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

/// Throws unless these armies can start a game from `unpicked`.
void check_match_up(const Position& unpicked, Army white_army, Army black_army) {
    Position position = with_armies(unpicked, white_army, black_army);
    for (const Color color : colors) {
        const int queens = count(unpicked.pieces(color, queen));
        if (king_count(position.army(color)) == 2 && queens != 1) {
            throw InputError(fmt::format("{} needs one queen to become its second king, not {}",
                                         color_name(color), queens));
        }
        check_pieces(position, color);
    }
    position.state.result = read_result(position);
    if (const Outcome end = outcome(position); end.is_over()) {
        throw InputError(fmt::format("the game is already over by {}", end.reason));
    }
}

void check_match_ups(const Position& unpicked) {
    for (const Color color : colors) {
        if (const int kings = count(unpicked.pieces(color, king)); kings != 1) {
            throw InputError(fmt::format("before the armies are picked, {} needs one king, not {}",
                                         color_name(color), kings));
        }
    }
    const std::vector<Army> armies = armies_in(unpicked.state.rules.armies);
    for (const Army whites : armies) {
        for (const Army blacks : armies) {
            try {
                check_match_up(unpicked, whites, blacks);
            } catch (const InputError& error) {
                throw InputError(fmt::format("with {} against {}, {}", army_name(whites),
                                             army_name(blacks), error.what()));
            }
        }
    }
}

/// Until the armies are picked, both sides stand as Classic.
Position before_armies(Position position) {
    position.state.first_mover = std::exchange(position.state.mover, white);
    position.state.phase = Phase::army;
    return position;
}

PositionDraft plain_draft_of(const Position& position) {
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

std::string write_fields(const PositionDraft& draft, bool chess960) {
    const std::string_view sides = draft.is_king_turn ? "Kk" : "wb";
    std::string armies(unpicked_armies);
    if (draft.armies)
        armies = {army_letter(draft.armies->front()), army_letter(draft.armies->back())};
    return fmt::format("{} {} {} {} {} {} {} {}{}",
                       write_fen_board(chess2_variant(), draft.squares), sides[draft.side_to_move],
                       write_fen_castling(draft, chess960),
                       write_fen_en_passant(draft.en_passant_square()), draft.halfmove_clock,
                       draft.move_number, armies, draft.stones[white], draft.stones[black]);
}

}  // namespace

Position start_position(const Variant& variant) {
    std::vector<std::string> assumptions;
    const Position position = read_fen(variant, variant.start_fen, assumptions);
    return position.phase() == Phase::army ? position : before_armies(position);
}

Position read_fen(const Variant& variant, std::string_view fen,
                  std::vector<std::string>& assumptions) {
    const std::vector<std::string_view> words = split_words(fen);
    if (words.empty()) throw InputError("it is empty");
    const Mailbox squares = read_fen_board(variant, split(words[0], '/'));
    if (words.size() < field_names.size()) {
        throw InputError(fmt::format("{} has eight fields, but it lacks {}", variant.name,
                                     join(std::span(field_names).subspan(words.size()), ", ")));
    }
    if (words.size() > field_names.size()) {
        throw InputError(
            fmt::format("{} follows the eight fields of {}", quote(words[8]), variant.name));
    }

    Position position;
    State& state = position.state;
    for (const Square square : squares_of(all_squares)) {
        if (squares[square] != no_piece) position.put(square, squares[square]);
    }
    state.rules = {variant.armies, variant.has_duels, variant.chess960};
    const bool has_armies = words[6] != unpicked_armies;
    for (const Color color : colors) {
        if (has_armies) state.armies[color] = read_army(variant, words[6], color);
        state.stones[color] = read_stones(words[7], color);
        if (has_armies) check_pieces(position, color);
    }
    if (!variant.has_duels && words[7] != "00") {
        state.stones = {};
        assumptions.push_back(
            fmt::format("{} has no duels, so the FEN's stones are ignored", variant.name));
    }
    read_side(words[1], state);
    state.castling_rooks = read_castling(variant, position, words[2]);
    read_en_passant(position, words[3]);
    state.halfmove_clock = read_fen_halfmove_clock(words[4]);
    state.move_number = read_fen_move_number(words[5]);
    if (has_armies) {
        state.result = read_result(position);
        return position;
    }
    position = before_armies(position);
    check_match_ups(position);
    return position;
}

std::string write_fen(const Position& position) {
    const HouseRules rules = position.state.rules;
    PositionDraft draft = plain_draft_of(position);
    if (position.phase() != Phase::army) return write_fields(draft, rules.chess960);

    PositionDraft unpicked = draft;
    unpicked.side_to_move = position.state.first_mover;
    // Other programs write the standard start with two Classic armies.
    const bool is_standard =
        rules == HouseRules{} && write_fields(unpicked, false) == chess2_variant().start_fen;
    unpicked.armies.reset();
    return write_fields(is_standard ? draft : unpicked, rules.chess960);
}

PositionDraft draft_of(const Position& position) {
    if (position.phase() != Phase::army) return plain_draft_of(position);
    const Army army = armies_in(position.state.rules.armies).front();
    return plain_draft_of(with_armies(position, army, army));
}

std::string write_draft(const Variant& variant, const PositionDraft& draft) {
    if (!draft.armies) throw InputError("both sides need an army");
    return write_fields(draft, variant.chess960);
}

}  // namespace riposte::chess2
