#include "movegen/chess2/notation.hpp"

#include <fmt/format.h>

#include "movegen/chess2/move.hpp"
#include "movegen/chess2/queries.hpp"
#include "movegen/game/san.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess2 {
namespace {

char kind_letter(Kind kind) { return "PNBRQK"[kind]; }

/// The parts of a SAN move. Only the origin can be written in several ways.
struct SanParts {
    std::string piece;
    std::string origin;
    std::string rest;
};

SanParts san_parts(const Position& position, Action move) {
    const Square from = move.from();
    const Square to = move.to();
    if (move.type() == ActionType::castle) return {"", "", to > from ? "O-O" : "O-O-O"};
    if (move.type() == ActionType::whirlwind) return {"K", "", square_name(from) + '~'};

    const bool captures = victims_of(position, move) != 0;
    SanParts parts{"", "", (captures ? "x" : "") + square_name(to)};
    if (move.type() == ActionType::promotion) parts.rest += {'=', kind_letter(move.kind())};
    if (position.kind_on(from) != pawn) {
        parts.piece = kind_letter(position.kind_on(from));
    } else if (captures) {
        parts.origin = file_letter(from);
    } else if (file_of(from) != file_of(to) || (to > from) != (position.mover() == white)) {
        // Several Nemesis pawns may reach one square, but only one by a push.
        parts.origin = square_name(from);
    }
    return parts;
}

Bitboard ambiguous_origins(const Position& position, Action move) {
    Bitboard rivals = 0;
    for (const Action other : legal_actions(position)) {
        if (other.type() == move.type() && other.to() == move.to() &&
            position.piece_on(other.from()) == position.piece_on(move.from())) {
            rivals |= bit(other.from());
        }
    }
    return rivals & ~bit(move.from());
}

/// A capture that can be challenged is never marked as mate.
std::string_view check_mark(const Position& position, Action move) {
    Position moved = position;
    move_pieces(moved, move, victims_of(position, move));
    if (checked_kings<PortableCpu>(moved, ~position.mover()) == 0) return "";
    return outcome(after(position, move)).termination == Termination::checkmate ? "#" : "+";
}

bool matches_san(const Position& position, Action action, const std::string& bare) {
    if (!moves_a_piece(action)) return false;
    const SanParts parts = san_parts(position, action);
    const std::string rest = bare_san(parts.rest);
    if (!bare.ends_with(rest)) return false;
    const std::string from = square_name(action.from());
    for (const std::string& origin : {parts.origin, from.substr(0, 1), from.substr(1), from}) {
        if (bare == fmt::format("{}{}{}", parts.piece, origin, rest)) return true;
    }
    return false;
}

/// Castling is written as the king's move. In Chess960, or where that would read as an ordinary
/// step, the king takes its rook instead.
Square written_target(const Position& position, Action castle) {
    const bool is_step = has(king_attacks(castle.from()), castled_king(castle));
    return position.state.rules.chess960 || is_step ? castle.to() : castled_king(castle);
}

/// Both forms of castling are read, except one that is an ordinary step of the king.
bool is_castling_token(Action castle, std::string_view token) {
    const std::string from = square_name(castle.from());
    return token == from + square_name(castle.to()) ||
           (token == from + square_name(castled_king(castle)) &&
            !has(king_attacks(castle.from()), castled_king(castle)));
}

std::string legal_tokens(const Position& position) {
    std::vector<std::string> tokens;
    for (const Action action : legal_actions(position)) {
        tokens.push_back(write_token(position, action));
    }
    return join(tokens);
}

}  // namespace

std::string write_token(const Position& position, Action action) {
    const std::string from = square_name(action.from());
    switch (action.type()) {
        case ActionType::army: return std::string(army_token(static_cast<Army>(action.value())));
        case ActionType::sealed: return position.phase() == Phase::army ? "army?" : "bid?";
        case ActionType::pass: return "0000";
        case ActionType::decline: return "decline";
        case ActionType::bid: return fmt::format("bid{}", action.value());
        case ActionType::gain: return "gain";
        case ActionType::drain: return "drain";
        case ActionType::castle: return from + square_name(written_target(position, action));
        case ActionType::promotion:
            return from + square_name(action.to()) + to_lower(kind_letter(action.kind()));
        default: return from + square_name(action.to());
    }
}

std::string write_san(const Position& position, Action action) {
    if (action.type() == ActionType::pass) return "--";
    if (!moves_a_piece(action)) return write_token(position, action);
    SanParts parts = san_parts(position, action);
    if (!parts.piece.empty()) {
        parts.origin = distinguishing_origin(action.from(), ambiguous_origins(position, action));
    }
    return (parts.piece + parts.origin + parts.rest).append(check_mark(position, action));
}

std::vector<Action> match_token(const Position& position, std::string_view token) {
    const std::string lower = lowercase(token);
    std::vector<Action> actions = legal_actions(position);
    const Action sealed(ActionType::sealed);
    if (lower == write_token(position, sealed) && can_seal(position)) return {sealed};
    std::erase_if(actions, [&](Action action) {
        if (!may_be_token_of(action, lower)) return true;
        if (action.type() == ActionType::castle) return !is_castling_token(action, lower);
        return write_token(position, action) != lower;
    });
    return actions;
}

std::vector<Action> match_san(const Position& position, std::string_view san) {
    if (san == "--") return match_token(position, "0000");
    std::vector<Action> actions = legal_actions(position);
    const std::string bare = bare_san(san);
    std::erase_if(actions, [&](Action action) { return !matches_san(position, action, bare); });
    return actions;
}

std::string expected_action(const Position& position) {
    const std::string_view actor = color_name(position.actor());
    const auto choose = [&](std::string_view duty) {
        return fmt::format("{} is to {}, with one of {}", actor, duty, legal_tokens(position));
    };
    switch (position.phase()) {
        case Phase::army: return choose("pick an army");
        case Phase::king_turn: return choose("take a king-turn");
        case Phase::challenge: return choose("decline a duel or bid");
        case Phase::answer: return choose("answer a bid");
        case Phase::bluff: return choose("settle a called bluff");
        default: break;
    }
    const bool in_check = checked_kings<PortableCpu>(position, position.actor()) != 0;
    return fmt::format("{} is to move{}", actor, in_check ? " and in check" : "");
}

}  // namespace riposte::chess2
