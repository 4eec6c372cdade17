#include "movegen/chess/text/notation.hpp"

#include <fmt/format.h>

#include "movegen/chess/queries.hpp"
#include "movegen/game/san.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess {
namespace {

char kind_letter(const Position& position, Kind kind) {
    return position.variant().pieces[kind].letter;
}

/// A pick or a placement, which reads the same as a token and as SAN.
std::string setup_text(const Position& position, Action action) {
    const char letter = kind_letter(position, action.kind());
    if (action.type() == ActionType::pick) return {letter};
    return {letter, '@', file_letter(action.to()), position.actor() == white ? '0' : '9'};
}

/// Outside Chess960, castling is written as the king's move, as Fairy-Stockfish writes it. Where
/// that would read as an ordinary step, the king takes its rook instead.
bool is_written_as_king_move(const Position& position, Action action) {
    if (!action.is_castling() || position.variant().chess960) return false;
    return !has(king_attacks(action.from()), castling_squares(action.from(), action.to()).king_to);
}

std::string token_to(const Position& position, Action action, Square to) {
    std::string token = square_name(action.from()) + square_name(to);
    if (action.value() != 0) token += to_lower(kind_letter(position, action.kind()));
    return token;
}

/// Other tokens that programs send: either way to castle, and a suffix for an entering musketeer.
bool is_alias(const Position& position, Action action, std::string_view token) {
    if (!token.starts_with(square_name(action.from()))) return false;
    const ActionView effect = describe(position, action);
    if (position.variant().gating == Gating::musketeer && effect.entering != no_piece &&
        token.size() == 5 &&
        to_upper(token[4]) == kind_letter(position, kind_of(effect.entering))) {
        token.remove_suffix(1);
    }
    return action.type() != ActionType::castle_rook_gate &&
           (token == token_to(position, action, action.to()) ||
            (effect.to != effect.from && token == token_to(position, action, effect.to)));
}

/// The parts of a SAN move. Only the origin can be written in several ways.
struct SanParts {
    std::string piece;
    std::string origin;
    std::string rest;
    std::string gating;
};

SanParts san_parts(const Position& position, Action action) {
    const ActionView effect = describe(position, action);
    SanParts parts;
    if (action.is_castling()) {
        parts.rest = action.to() > action.from() ? "O-O" : "O-O-O";
    } else {
        const Kind kind = kind_of(effect.mover);
        if (kind != pawn) parts.piece = kind_letter(position, kind);
        if (kind == pawn && effect.captured != 0) parts.origin = file_letter(action.from());
        parts.rest = (effect.captured != 0 ? "x" : "") + square_name(action.to());
        if (effect.promotion != no_kind) parts.rest += {'=', kind_letter(position, action.kind())};
    }
    if (effect.entering != no_piece) {
        parts.gating = {'/', kind_letter(position, kind_of(effect.entering))};
        if (action.is_castling() && position.variant().gating == Gating::seirawan) {
            parts.gating += square_name(effect.entry);
        }
    }
    return parts;
}

/// In Seirawan, a piece that cannot gate is no rival of one that does, as in Fairy-Stockfish.
std::string san_origin(const Position& position, Action action) {
    const Square from = action.from();
    const Kind set = std::min(position.kind_on(from), first_fairy);
    Bitboard rivals = position.pieces(position.actor(), set) & ~bit(from);
    for (const Square other : squares_of(rivals)) {
        if (position.piece_on(other) != position.piece_on(from) ||
            !is_legal(position, {other, action.to(), ActionType::move, action.value()})) {
            rivals ^= bit(other);
        }
    }
    return distinguishing_origin(from, rivals);
}

/// Whether the text after a move fits the reserve that enters: "/H", "/He" or "/He1".
bool matches_gating(const Position& position, Action action, std::string_view text) {
    const bool is_forced = position.variant().gating == Gating::musketeer;
    if (text.empty())
        return is_forced || action.type() == ActionType::promotion || action.value() == 0;
    const ActionView effect = describe(position, action);
    if (effect.entering == no_piece) return false;
    const std::string whole = std::string{'/', kind_letter(position, kind_of(effect.entering))} +
                              square_name(effect.entry);
    // In Seirawan castling, a suffix with no square means the king's square.
    const std::size_t needed = action.type() == ActionType::castle_rook_gate ? 3 : 2;
    return text.size() >= needed && whole.starts_with(text);
}

bool matches_move(const Position& position, Action action, std::string_view move) {
    if (action.is_castling()) return move == (action.to() > action.from() ? "OO" : "OOO");
    if (action.type() == ActionType::promotion) {
        if (move.empty() || to_upper(move.back()) != kind_letter(position, action.kind()))
            return false;
        move.remove_suffix(1);
    }
    if (move.size() < 2 || to_square(move.substr(move.size() - 2)) != action.to()) return false;
    move.remove_suffix(2);
    const Square from = action.from();
    const Kind kind = position.kind_on(from);
    if (move.starts_with(kind_letter(position, kind))) {
        move.remove_prefix(1);
    } else if (kind != pawn) {
        return false;
    }
    if (move.empty()) return kind != pawn || file_of(from) == file_of(action.to());
    if (move.size() == 1) return move[0] == file_letter(from) || move[0] == rank_digit(from);
    return to_square(move) == from;
}

/// On its ten ranks, XBoard writes castling as the king's move.
bool matches_king_move(const Position& position, Action action, std::string_view move) {
    if (!is_written_as_king_move(position, action)) return false;
    const Square to = castling_squares(action.from(), action.to()).king_to;
    return matches_move(position, {action.from(), to}, move);
}

template <class Predicate>
std::vector<Action> legal_actions_where(const Position& position, Predicate is_wanted) {
    std::vector<Action> actions = legal_actions(position);
    std::erase_if(actions, [&](Action action) { return !is_wanted(action); });
    return actions;
}

}  // namespace

std::string write_token(const Position& position, Action action) {
    if (position.phase() != Phase::move) return setup_text(position, action);
    if (action.type() == ActionType::castle_rook_gate) {
        return token_to(position, {action.to(), action.to(), action.type(), action.value()},
                        action.from());
    }
    const Square to = is_written_as_king_move(position, action)
                          ? castling_squares(action.from(), action.to()).king_to
                          : action.to();
    return token_to(position, action, to);
}

std::string write_san(const Position& position, Action action) {
    if (position.phase() != Phase::move) return setup_text(position, action);
    SanParts parts = san_parts(position, action);
    if (!parts.piece.empty()) parts.origin = san_origin(position, action);
    const Position next = after(position, action);
    const bool checks = next.checkers(next.actor()) != 0;
    return parts.piece + parts.origin + parts.rest + parts.gating +
           (!checks                       ? ""
            : legal_actions(next).empty() ? "#"
                                          : "+");
}

std::vector<Action> match_token(const Position& position, std::string_view token) {
    const std::string lower = lowercase(token);
    std::vector<Action> exact = legal_actions_where(position, [&](Action action) {
        return may_be_token_of(action, lower) && lowercase(write_token(position, action)) == lower;
    });
    if (!exact.empty() || position.phase() != Phase::move) return exact;
    return legal_actions_where(position,
                               [&](Action action) { return is_alias(position, action, lower); });
}

std::vector<Action> match_san(const Position& position, std::string_view san) {
    if (position.phase() == Phase::pick && san.size() > 1) {
        return legal_actions_where(position, [&](Action action) {
            return equals_ignoring_case(position.variant().pieces[action.kind()].name, san);
        });
    }
    if (position.phase() != Phase::move) return match_token(position, san);
    const std::string bare = bare_san(san);
    const std::string_view move = std::string_view(bare).substr(0, bare.find('/'));
    const std::string_view gating = std::string_view(bare).substr(move.size());
    return legal_actions_where(position, [&](Action action) {
        return (matches_move(position, action, move) ||
                matches_king_move(position, action, move)) &&
               matches_gating(position, action, gating);
    });
}

std::string expected_action(const Position& position) {
    const std::string_view actor = color_name(position.actor());
    if (position.phase() == Phase::move) {
        return fmt::format("{} is to move{}", actor,
                           position.checkers(position.actor()) != 0 ? " and in check" : "");
    }
    std::vector<std::string> tokens;
    for (const Action action : legal_actions(position)) {
        tokens.push_back(write_token(position, action));
    }
    return fmt::format("the pieces must be {} first: {} is to send one of {}",
                       position.phase() == Phase::pick ? "picked" : "placed", actor, join(tokens));
}

}  // namespace riposte::chess
