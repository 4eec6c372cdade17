// Internal: what cannot win, and how to drive a king to mate. It all follows from how the pieces
// move, so it holds for a user's pieces too.
#pragma once

#include "eval/board_features.hpp"
#include "eval/chess/piece_values.hpp"
#include "eval/tablebase/probe.hpp"
#include "eval/tunable.hpp"

namespace riposte::chess {

// For each square by which a hunted king is nearer the edge, the right corner or the other king, or
// further from its helper. bench/peers/conversion.py judges them.
RIPOSTE_TUNABLE(edge_drive, 30, 0, 0, 200);
RIPOSTE_TUNABLE(corner_drive, 200, 0, 0, 500);
RIPOSTE_TUNABLE(king_drive, 20, 0, 0, 200);
RIPOSTE_TUNABLE(parting_drive, 10, 0, 0, 200);

class EndingKnowledge {
public:
    /// The share of its lead that a side with every chance keeps.
    static constexpr int whole = 64;

    EndingKnowledge(const PieceValues& values, const Position& position, endings::Oracle& oracle)
        : values_(values), position_(position), oracle_(oracle) {}

    /// For the actor, if a side that can force mate hunts a king with one helper at most. All such
    /// positions look won to the network, so it cannot show the way.
    OptionalScore hunt() {
        if ((position_.pieces(pawn) | position_.gates()) != 0) return std::nullopt;
        const Color hunter = force(white) > force(black) ? white : black;
        if (has_several(officers(~hunter)) || chances(hunter) < whole) return std::nullopt;
        const Score score = force(hunter) - force(~hunter) + drive(hunter);
        return position_.actor() == hunter ? score : -score;
    }

    /// How much of its lead a side can hope to turn into a win.
    int chances(Color us) {
        // Enough to go on trying for a blunder.
        constexpr int slim = 1;
        const Bitboard ours = officers(us);
        if (count(ours) > 2 && position_.pieces(us, pawn) != 0) return whole;
        if ((position_.gates() & position_.pieces(us)) != 0) return whole;
        if (position_.pieces(us, pawn) != 0) return is_held_in_the_corner(us) ? 0 : whole;
        if (!can_force_mate(ours)) {
            // Two pieces may yet mate a king that cannot be stalemated.
            return has_several(ours) && position_.pieces(~us, pawn) != 0 ? whole / 8 : slim;
        }
        const bool is_slight = officers(~us) != 0 && force(us) - force(~us) <= values_[bishop];
        return is_slight && count(ours) <= 2 ? whole / 4 : whole;
    }

    /// Whether no pawn's move and no capture can restart the fifty-move count and leave a win.
    bool has_no_second_chance(Color us) {
        return position_.pieces(pawn) == 0 && officers(~us) == 0 &&
               (count(officers(us)) == 1 ||
                (count(officers(us)) == 2 && !any_mates_alone(officers(us))));
    }

private:
    Bitboard officers(Color color) const { return officers_of(position_, color); }

    Score force(Color color) const {
        Score sum = 0;
        for (const Square square : squares_of(officers(color))) {
            sum += values_[position_.kind_on(square)];
        }
        return sum;
    }

    static Bitboard shade_of(Square square) {
        return has(dark_squares, square) ? dark_squares : ~dark_squares;
    }

    /// From the centre, where each of its moves shows.
    Bitboard pattern_of(Square square) const {
        const Movement& movement = position_.movement_on(square);
        Bitboard pattern = 0;
        for (const Color color : colors) {
            pattern |= movement.moves(color, d4).on_empty_board() |
                       movement.captures(color, d4).on_empty_board();
        }
        return pattern;
    }

    /// One shade for a piece that never leaves it, as a bishop.
    Bitboard domain_of(Square square) const {
        return (pattern_of(square) & ~shade_of(d4)) == 0 ? shade_of(square) : all_squares;
    }

    Bitboard domains_of(Bitboard pieces) const {
        Bitboard reached = 0;
        for (const Square square : squares_of(pieces)) reached |= domain_of(square);
        return reached;
    }

    bool any_mates_alone(Bitboard pieces) {
        bool found = false;
        for (const Square square : squares_of(pieces)) {
            found = found || oracle_.mates_alone(position_.variant(), position_.kind_on(square));
        }
        return found;
    }

    bool can_force_mate(Bitboard pieces) {
        if (domains_of(pieces) != all_squares) return false;
        if (count(pieces) > 2 || any_mates_alone(pieces)) return true;
        // A piece that changes shade with every move cannot lose one, and so only stalemates.
        const auto can_wait = [this](Square square) {
            return (pattern_of(square) & shade_of(d4)) != 0;
        };
        return has_several(pieces) && (can_wait(lowest(pieces)) || can_wait(highest(pieces)));
    }

    /// All pawns are on one edge, and the king is in their corner or at its door, for good.
    bool is_held_in_the_corner(Color us) const {
        const Bitboard pawns = position_.pieces(us, pawn);
        const int file = file_of(lowest(pawns));
        if ((file != 0 && file != 7) || (pawns & ~file_mask(file)) != 0) return false;
        const Square corner = relative(us, make_square(file, 7));
        const Square door = relative(us, make_square(file == 0 ? 1 : 6, 6));
        const bool is_open =
            !has(pawn_attacks(us, pawns) | king_attacks(position_.king_square(us)), door);
        return distance(position_.king_square(~us), is_open ? door : corner) <= 1 &&
               !has(domains_of(officers(us)), corner);
    }

    Score drive(Color hunter) {
        const Square prey = position_.king_square(~hunter);
        Score score = edge_drive * (6 - centrality(prey)) +
                      king_drive * (7 - distance(prey, position_.king_square(hunter)));
        if (const Bitboard helper = officers(~hunter); helper != 0) {
            // Far from its king, it falls to a fork.
            return score + parting_drive * distance(prey, lowest(helper));
        }
        constexpr Score for_bare_king = 1000;
        return score + for_bare_king - corner_drive * way_to_right_corner(hunter);
    }

    /// Weak pieces mate only in a corner that all of them reach. From 0 to 7.
    int way_to_right_corner(Color hunter) {
        Bitboard common = all_squares;
        for (const Square square : squares_of(officers(hunter))) common &= domain_of(square);
        if (common == 0 || common == all_squares || any_mates_alone(officers(hunter))) return 0;
        const Square prey = position_.king_square(~hunter);
        return 7 - std::abs(rank_of(prey) - (has(common, a1) ? 7 - file_of(prey) : file_of(prey)));
    }

    const PieceValues& values_;
    const Position& position_;
    endings::Oracle& oracle_;
};

}  // namespace riposte::chess
