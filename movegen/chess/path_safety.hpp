// Internal: king safety against hoppers, lame leapers and riders, which masks cannot express.
#pragma once

#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// The squares that the pieces of `color` attack along paths, given the occupancy `occupied`.
inline Bitboard attacked_along_paths(const Position& position, Color color, Bitboard occupied,
                                     Bitboard among = all_squares) {
    Bitboard attacked = 0;
    for (const Square from : squares_of(position.pieces(color, first_fairy))) {
        const MoveSet& move_set = position.movement_on(from).captures(color, from);
        if ((move_set.path_targets & among) != 0) attacked |= move_set.open_paths(occupied);
    }
    return attacked & among;
}

/// Calls `visit(attacker, path)` for each path to the king of `color`, even if it is blocked.
template <class Visit>
void for_each_path_to_king(const Position& position, Color color, Visit visit) {
    const Square target = position.king_square(color);
    for (const Square from : squares_of(position.pieces(~color, first_fairy))) {
        const MoveSet& move_set = position.movement_on(from).captures(~color, from);
        if (!has(move_set.path_targets, target)) continue;
        for (const MovePath& path : move_set.paths) {
            if (path.to == target) visit(from, path);
        }
    }
}

/// Forwards only the actions that leave no path open to the actor's king. A piece can open one by
/// leaving it, as in a pin, but also by arriving as a hopper's screen.
template <class Sink>
class PathFilter {
public:
    PathFilter(const Position& position, Sink& sink) : position_(position), sink_(sink) {
        for_each_path_to_king(position, us(), [this](Square attacker, const MovePath& path) {
            on_paths_ |= path.clear | path.screens;
            safe_for_others_ &= path.blocking_squares(position_.occupied()) | bit(attacker);
        });
    }

    /// The rare actions that change more than two squares are made on a copy and tested.
    void add(Action action) {
        if (position_.phase() != Phase::move) return sink_.add(action);
        if (action.type() == ActionType::move && !has(safe_for(action.from()), action.to())) return;
        if (action.is_castling() && !is_safe_passage(action)) return;
        const Position next = position_.after(action);
        if (attacked_along_paths(next, ~us(), next.occupied(), next.pieces(us(), king)) == 0) {
            sink_.add(action);
        }
    }

    void add_moves(Square from, Bitboard targets) {
        if (targets == 0) return;
        // A musketeer that enters may be a screen.
        if (has(position_.gates(), from) && (on_paths_ != 0 || position_.kind_on(from) == king)) {
            for (const Square to : squares_of(targets)) add({from, to});
        } else {
            sink_.add_moves(from, targets & safe_for(from));
        }
    }

    void add_steps(Bitboard targets, int step) { sink_.add_steps(safe_steps(targets, step), step); }
    void add_promotions(Bitboard targets, int step, KindSet kinds) {
        sink_.add_promotions(safe_steps(targets, step), step, kinds);
    }

private:
    Color us() const { return position_.actor(); }

    /// Where the piece on `from` may land.
    Bitboard safe_for(Square from) const {
        const Bitboard others = position_.occupied() ^ bit(from);
        if (position_.kind_on(from) == king) {
            return ~attacked_along_paths(position_, ~us(), others, king_attacks(from));
        }
        if (!has(on_paths_, from)) return safe_for_others_;
        Bitboard safe = all_squares;
        for_each_path_to_king(position_, us(), [&](Square attacker, const MovePath& path) {
            safe &= path.blocking_squares(others) | bit(attacker);
        });
        return safe;
    }

    Bitboard safe_steps(Bitboard targets, int step) const {
        const Bitboard from_paths = targets & std::rotl(on_paths_, step);
        Bitboard safe = (targets ^ from_paths) & safe_for_others_;
        for (const Square to : squares_of(from_paths)) {
            safe |= safe_for(shifted(to, -step)) & bit(to);
        }
        return safe;
    }

    bool is_safe_passage(Action castling) const {
        const Square from = castling.from();
        const Square to = castling_squares(from, castling.to()).king_to;
        const Bitboard path = bit(from) | between(from, to) | bit(to);
        return attacked_along_paths(position_, ~us(), position_.occupied(), path) == 0;
    }

    const Position& position_;
    Sink& sink_;
    Bitboard on_paths_ = 0;
    /// The safe destinations of a piece that stands on no path.
    Bitboard safe_for_others_ = all_squares;
};

}  // namespace riposte::chess
