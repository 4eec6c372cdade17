#include "movegen/chess/notation.hpp"

#include <fmt/format.h>

#include "movegen/chess/referee.hpp"
#include "movegen/san.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess {
namespace {

char kind_letter(const Position& position, Kind kind) {
    return position.variant().pieces[kind].letter;
}

/// A pick or a placement, which reads the same as a token and as SAN.
std::string set_up_text(const Position& position, Action action) {
    const char letter = kind_letter(position, action.kind());
    if (action.type() == ActionType::pick) return {letter};
    return {letter, '@', file_letter(action.to()), position.actor() == white ? '0' : '9'};
}

/// Whether castling can be written as the king's move of two squares.
bool is_orthodox_castling(const Position& position, Action action) {
    return !position.variant().chess960 && file_of(action.from()) == 4 &&
           (file_of(action.to()) == 0 || file_of(action.to()) == 7);
}

std::string token_through(const Position& position, Action action, Square to) {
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
           (token == token_through(position, action, action.to()) ||
            (effect.to != effect.from && token == token_through(position, action, effect.to)));
}

/// The pieces of a SAN word. Only the origin has a choice of forms.
struct SanParts {
    std::string piece;
    std::string origin;
    std::string rest;
    std::string gating;
};

SanParts san_parts(const Position& position, Action action) {
    const ActionView effect = describe(position, action);
    SanParts parts;
    if (is_castling(action)) {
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
        if (is_castling(action) && position.variant().gating == Gating::seirawan) {
            parts.gating += square_name(effect.entry);
        }
    }
    return parts;
}

std::string san_origin(const Position& position, Action action) {
    const Square from = action.from();
    Bitboard twins = 0;
    for (const Action other : legal_actions(position)) {
        if (other.to() == action.to() && other.from() != from &&
            position.piece_on(other.from()) == position.piece_on(from)) {
            twins |= bit(other.from());
        }
    }
    return distinguishing_origin(from, twins);
}

bool spells(const Position& position, Action action, const std::string& bare) {
    const bool castles = is_castling(action);
    if (bare.find(castles ? "OO" : square_name(action.to())) == std::string::npos) return false;
    const SanParts parts = san_parts(position, action);
    const std::string from = square_name(action.from());
    // A musketeer enters whether or not the text says so, and Seirawan's king is the usual gate.
    const bool is_forced = position.variant().gating == Gating::musketeer;
    const std::size_t needed = is_forced ? 0 : action.type() == ActionType::castle ? 2 : 4;
    for (const std::string& origin : {parts.origin, from.substr(0, 1), from.substr(1), from}) {
        const std::string move = parts.piece + origin + bare_san(parts.rest);
        if (bare == move + parts.gating || bare == move + parts.gating.substr(0, needed))
            return true;
    }
    return false;
}

template <class Predicate>
std::vector<Action> legal_actions_where(const Position& position, Predicate is_wanted) {
    std::vector<Action> actions = legal_actions(position);
    std::erase_if(actions, [&](Action action) { return !is_wanted(action); });
    return actions;
}

}  // namespace

std::string write_token(const Position& position, Action action) {
    if (position.phase() != Phase::move) return set_up_text(position, action);
    if (action.type() == ActionType::castle_rook_gate) {
        return token_through(position, {action.to(), action.to(), action.type(), action.value()},
                             action.from());
    }
    const bool is_two_steps = is_castling(action) && is_orthodox_castling(position, action);
    return token_through(
        position, action,
        is_two_steps ? castling_squares(action.from(), action.to()).king_to : action.to());
}

std::string write_san(const Position& position, Action action) {
    if (position.phase() != Phase::move) return set_up_text(position, action);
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
    if (position.phase() != Phase::move) return match_token(position, san);
    const std::string bare = bare_san(san);
    return legal_actions_where(position,
                               [&](Action action) { return spells(position, action, bare); });
}

std::string expectation(const Position& position) {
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
