// Internal: a piece's move and attack tables.
//
// Most pieces only leap and slide, and capture as they move. Two masks per square describe them.
// Every other piece has path conditions: it hops, rides, is a lame leaper, or moves and captures
// differently. It has separate tables for moves and captures, and a list of paths for the moves
// that masks cannot express.
#pragma once

#include <memory>
#include <span>

#include "movegen/pieces/move_component.hpp"

namespace riposte {

/// The leaps and slides of a piece from one square, on an empty board.
struct Reach {
    Bitboard leaps = 0;
    /// Along the diagonals, rank and file, up to the piece's range.
    Bitboard slides = 0;

    template <class Cpu>
    Bitboard open(Square from, Bitboard occupied) const {
        return leaps | (slides & queen_attacks<Cpu>(from, occupied));
    }

    bool operator==(const Reach&) const = default;
};

/// The condition under which a hopper, a lame leaper or a rider reaches one square.
struct MovePath {
    Square to;
    /// Squares that must be empty.
    Bitboard clear = 0;
    /// Squares of which exactly one must be occupied, unless there are none.
    Bitboard screens = 0;

    bool is_open(Bitboard occupied) const {
        const Bitboard filled = screens & occupied;
        return ((clear & occupied) | (filled & (filled - 1))) == 0 &&
               (filled == 0) == (screens == 0);
    }

    /// The squares where adding a piece leaves the path closed.
    Bitboard blocking_squares(Bitboard occupied) const {
        const Bitboard filled = screens & occupied;
        if ((clear & occupied) != 0 || has_several(filled)) return all_squares;
        return screens != 0 && filled == 0 ? ~screens : clear | (screens ^ filled);
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm of clang-tidy 14
    auto operator<=>(const MovePath&) const = default;
};

/// The quiet moves, or the captures, of a piece on one square.
struct MoveSet {
    Reach reach;
    std::vector<MovePath> paths;
    Bitboard path_targets = 0;

    Bitboard on_empty_board() const { return reach.leaps | reach.slides | path_targets; }
    Bitboard open_paths(Bitboard occupied) const {
        Bitboard found = 0;
        for (const MovePath& path : paths) found |= Bitboard{path.is_open(occupied)} << path.to;
        return found;
    }
    template <class Cpu>
    Bitboard open(Square from, Bitboard occupied) const {
        return reach.open<Cpu>(from, occupied) | open_paths(occupied);
    }

    bool operator==(const MoveSet&) const = default;
};

class Movement {
public:
    /// A piece that never moves.
    Movement();
    /// `first_squares` are those from which White's piece has its first moves.
    Movement(std::span<const MoveComponent> components, Bitboard first_squares);

    bool has_path_conditions() const { return tables_->has_path_conditions; }
    const MoveSet& moves(Color color, Square from) const { return tables_->moves[color][from]; }
    const MoveSet& captures(Color color, Square from) const {
        return tables_->captures[color][from];
    }
    /// The squares that only a first move leads to.
    Bitboard first_moves(Color color, Square from) const {
        return tables_->first_moves[color][from];
    }
    bool has_first_moves() const;
    /// The mean number of squares that it reaches, times 100. A capture counts twice as much as a
    /// quiet move.
    int average_mobility() const { return tables_->average_mobility; }

    /// The squares that it attacks.
    template <class Cpu>
    Bitboard attacks(Color color, Square from, Bitboard occupied) const {
        return captures(color, from).open<Cpu>(from, occupied);
    }
    /// The empty squares that it can move to, and the occupied ones that it attacks.
    template <class Cpu>
    Bitboard destinations(Color color, Square from, Bitboard occupied) const {
        return (moves(color, from).open<Cpu>(from, occupied) & ~occupied) |
               (attacks<Cpu>(color, from, occupied) & occupied);
    }

    bool operator==(const Movement& other) const {
        return tables_ == other.tables_ || (reach == other.reach && *tables_ == *other.tables_);
    }

    /// The capture masks, stored inline for hot code. Black's are White's rotated by 180 degrees,
    /// so `reach[~color][square]` also gives the squares from which a piece of `color` attacks
    /// `square`.
    std::array<BySquare<Reach>, 2> reach{};

private:
    struct Tables {
        std::array<BySquare<MoveSet>, 2> moves;
        std::array<BySquare<MoveSet>, 2> captures;
        std::array<BySquare<Bitboard>, 2> first_moves{};
        bool has_path_conditions = false;
        int average_mobility = 0;

        bool operator==(const Tables&) const = default;
    };

    std::shared_ptr<const Tables> tables_;
};

}  // namespace riposte
