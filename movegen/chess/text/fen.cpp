#include "movegen/chess/text/fen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/chess/text/fen_reserves.hpp"
#include "movegen/chess/text/fen_rights.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess {
namespace {

/// The parts of FEN's first field.
struct Placement {
    std::vector<std::string_view> ranks;
    /// Musketeer's ten-row form: the rows behind White and behind Black.
    std::array<std::string_view, 2> outer_rows;
    std::string_view bracket;
};

Placement split_placement(const Variant& variant, std::string_view field) {
    Placement placement;
    if (const std::size_t open = field.find('['); open != std::string_view::npos) {
        if (!field.ends_with(']')) throw InputError("the bracket is not closed");
        placement.bracket = field.substr(open + 1, field.size() - open - 2);
        if (placement.bracket == "-") placement.bracket = {};
        field = field.substr(0, open);
    }
    if (variant.gating == Gating::none && !placement.bracket.empty()) {
        throw InputError(fmt::format("{} has no pieces off the board", variant.name));
    }
    placement.ranks = split(field, '/');
    if (variant.gating == Gating::musketeer && placement.ranks.size() == 10) {
        if (!placement.bracket.empty()) throw InputError("give ten rows or a bracket, not both");
        placement.outer_rows = {placement.ranks.back(), placement.ranks.front()};
        placement.ranks = {placement.ranks.begin() + 1, placement.ranks.end() - 1};
    }
    return placement;
}

void check_board(const Mailbox& squares) {
    for (const Color color : colors) {
        const int kings = count(find_pieces(squares, make_piece(color, king)));
        if (kings == 0) throw InputError(fmt::format("there is no {} king", color_name(color)));
        if (kings > 1) {
            throw InputError(fmt::format("there are {} {} kings", kings, color_name(color)));
        }
        const Bitboard stray =
            find_pieces(squares, make_piece(color, pawn)) & (rank_mask(0) | rank_mask(7));
        if (stray != 0) {
            throw InputError(fmt::format("a pawn cannot stand on {}", square_name(lowest(stray))));
        }
    }
}

Color read_actor(std::string_view field) {
    if (field == "w" || field == "b") return field == "w" ? white : black;
    throw InputError(fmt::format("the side to move must be w or b, not {}", quote(field)));
}

/// Whether this is the variant's start with nothing picked, or one that its shuffle could give.
bool is_start_board(const Variant& variant, Mailbox squares) {
    const Mailbox start = start_squares(variant);
    for (const Square corner : {a1, a8}) {
        if (variant.shuffle &&
            std::is_permutation(&start[corner], &start[corner] + 8, &squares[corner])) {
            std::copy_n(&start[corner], 8, &squares[corner]);
        }
    }
    return variant.start_fen.starts_with(write_fen_board(variant, squares) + ' ');
}

bool is_before_any_pick(const Variant& variant, const Placement& placement, const Setup& setup) {
    const auto is_blank = [](std::string_view row) {
        return row.empty() || row == "8" || row == "********";
    };
    return setup.actor == white && is_blank(placement.outer_rows[white]) &&
           is_blank(placement.outer_rows[black]) && is_start_board(variant, setup.squares);
}

void read_reserves(const Variant& variant, const Placement& placement, Setup& setup,
                   std::vector<std::string>& assumptions) {
    if (variant.gating == Gating::seirawan) setup.reserves = read_hands(variant, placement.bracket);
    if (variant.gating != Gating::musketeer) return;
    if (!placement.bracket.empty()) {
        setup.reserves = read_musketeer_bracket(variant, placement.bracket);
    } else if (!is_before_any_pick(variant, placement, setup)) {
        setup.reserves =
            infer_musketeers(variant, setup.squares, placement.outer_rows, assumptions);
    }
    check_musketeers(variant, setup);
}

/// Whether the opponent's last move can have been a double step over `square`.
bool was_just_skipped(const Variant& variant, const Setup& setup, Square square) {
    const int step = pawn_step(setup.actor);
    return square != no_square &&
           has(forward(~setup.actor, variant.double_steps[~setup.actor]), square) &&
           setup.squares[shifted(square, -step)] == make_piece(~setup.actor, pawn) &&
           setup.squares[square] == no_piece && setup.squares[shifted(square, step)] == no_piece;
}

/// After a piece's first move, the field lists the squares that it passed and its own, lowest
/// first.
void read_first_move_en_passant(const Variant& variant, std::string_view field, Setup& setup) {
    std::vector<Square> listed;
    for (std::size_t at = 0; at < field.size(); at += 2) {
        const std::optional<Square> square = to_square(field.substr(at, 2));
        if (!square) {
            throw InputError(
                fmt::format("the en passant field must be '-' or squares, not {}", quote(field)));
        }
        listed.push_back(*square);
    }
    for (const auto& [first, en_passant_victim] :
         {std::pair(listed.front(), listed.back()), std::pair(listed.back(), listed.front())}) {
        const Piece piece = setup.squares[en_passant_victim];
        if (piece == no_piece || color_of(piece) == setup.actor) continue;
        const Movement& movement = variant.pieces[kind_of(piece)].movement;
        for (const Square from : squares_of(ray(en_passant_victim, first) & king_attacks(first) &
                                            ~between(en_passant_victim, first))) {
            if (setup.squares[from] == no_piece &&
                has(movement.first_moves(~setup.actor, from), en_passant_victim)) {
                setup.en_passant = first;
                setup.en_passant_victim = en_passant_victim;
            }
        }
    }
}

void read_en_passant(const Variant& variant, std::string_view field, Setup& setup) {
    if (field.size() > 2 && variant.has_path_conditions())
        return read_first_move_en_passant(variant, field, setup);
    const Bitboard skippable =
        forward(white, variant.double_steps[white]) | forward(black, variant.double_steps[black]);
    const std::optional<Square> named = to_square(field);
    const Square skipped = named && has(skippable, *named) ? *named : read_fen_en_passant(field);
    if (was_just_skipped(variant, setup, skipped)) setup.en_passant = skipped;
}

std::string write_en_passant(const Position& position) {
    const Square first = position.en_passant();
    const Square en_passant_victim = position.en_passant_victim();
    if (en_passant_victim == no_square) return write_fen_en_passant(first);
    std::string field;
    for (const Square square :
         squares_of(bit(first) | between(first, en_passant_victim) | bit(en_passant_victim))) {
        field += square_name(square);
    }
    return field;
}

}  // namespace

Position read_fen(const Variant& variant, std::string_view fen,
                  std::vector<std::string>& assumptions) {
    const std::vector<std::string_view> fields = split_words(fen);
    if (fields.empty()) throw InputError("it is empty");
    const auto field = [&](std::size_t index, std::string_view otherwise) {
        return index < fields.size() ? fields[index] : otherwise;
    };

    Setup setup;
    const Placement placement = split_placement(variant, fields[0]);
    setup.squares = read_fen_board(variant, placement.ranks);
    check_board(setup.squares);
    if (fields.size() == 1) throw InputError("the side to move is missing");
    if (fields.size() > 6) {
        throw InputError(
            fmt::format("{} follows the six fields of {}", quote(fields[6]), variant.name));
    }
    setup.actor = read_actor(fields[1]);
    read_reserves(variant, placement, setup, assumptions);
    read_rights(variant, field(2, "-"), setup);
    read_en_passant(variant, field(3, "-"), setup);
    setup.halfmove_clock = read_fen_halfmove_clock(field(4, "0"));
    setup.move_number = read_fen_move_number(field(5, "1"));

    const Position position(variant, setup);
    if (position.checkers(~setup.actor) != 0) {
        throw InputError(
            fmt::format("the side not to move, {}, is in check", color_name(~setup.actor)));
    }
    if (position.phase() != Phase::move &&
        (position.checkers(setup.actor) != 0 || position.en_passant() != no_square)) {
        throw InputError("there can be no check or en passant until the musketeers are placed");
    }
    return position;
}

bool shows_shuffled_start(const Variant& variant, std::string_view fen) {
    const std::string bare = bare_fen(fen);
    const std::vector<std::string_view> fields = split_words(bare);
    if (variant.chess960 || fields.size() < 3 || fields[2] == "-") return false;
    try {
        const Mailbox squares = read_fen_board(variant, split_placement(variant, fields[0]).ranks);
        check_board(squares);
        return has_shuffled_rights(variant, fields[2], squares);
    } catch (const InputError&) {
        return false;
    }
}

std::string write_fen(const Position& position) {
    const Variant& variant = position.variant();
    return fmt::format("{}{} {} {} {} {} {}", write_fen_board(variant, position.squares()),
                       write_reserves(variant, position.reserves()),
                       position.actor() == white ? 'w' : 'b', write_rights(position),
                       write_en_passant(position), position.halfmove_clock(),
                       position.move_number());
}

}  // namespace riposte::chess
