// Internal: endgame knowledge: scale factors for drawn material, and the mop-up evaluation.
//
// What holds for the orthodox pieces often fails for fairy pieces. A rule covers those only if it
// is proven, or if tests/eval/chess/endgame_test.cpp checks it against the tablebase generator.
#pragma once

#include "eval/board_features.hpp"
#include "eval/chess/piece_values.hpp"
#include "eval/tablebase/probe.hpp"
#include "eval/tunable.hpp"

namespace riposte::chess {

// Mop-up weights, per square of distance. bench/peers/conversion.py measures their effect.
RIPOSTE_TUNABLE(push_to_edge, 30, 0, 0, 200);
RIPOSTE_TUNABLE(push_to_corner, 200, 0, 0, 500);
RIPOSTE_TUNABLE(push_close, 20, 0, 0, 200);
RIPOSTE_TUNABLE(push_away, 10, 0, 0, 200);

/// The kinds whose every move and capture, from any square, stays on one square colour.
inline KindSet colorbound_kinds(const Variant& variant) {
    const auto is_colorbound = [](const Movement& movement) {
        for (const Square from : squares_of(all_squares)) {
            const Bitboard targets = movement.moves(white, from).on_empty_board() |
                                     movement.captures(white, from).on_empty_board();
            if ((targets & ~squares_of_same_color(from)) != 0) return false;
        }
        return true;
    };
    KindSet kinds = kind_bit(bishop);
    for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
        if (is_colorbound(variant.pieces[kind].movement))
            kinds |= kind_bit(static_cast<Kind>(kind));
    }
    return kinds;
}

/// The endgame knowledge for one position.
class Endgame {
public:
    /// The scale factor that leaves an evaluation unchanged.
    static constexpr int normal_scale = 64;
    /// For material that cannot force a win. It is above 0 so that the engine still sets traps.
    static constexpr int drawn_scale = 1;

    Endgame(const Position& position, const PieceValues& values, KindSet colorbound,
            tablebase::Prober& prober)
        : position_(position), values_(values), colorbound_(colorbound), prober_(prober) {}

    /// The score for the actor of a pawnless endgame in which the weak side has at most one piece.
    /// The network rates all of these as won, so it cannot show the way to mate.
    OptionalScore mop_up() {
        if ((position_.pieces(pawn) | position_.gates()) != 0) return std::nullopt;
        const Color strong = material(white) > material(black) ? white : black;
        if (has_several(pieces(~strong)) || mating_force(strong) != Force::may_mate ||
            has_small_lead(strong)) {
            return std::nullopt;
        }
        const Score score = material(strong) - material(~strong) + progress(strong);
        return position_.actor() == strong ? score : -score;
    }

    /// The share of its advantage that `us` keeps, out of `normal_scale`.
    int scale_factor(Color us) {
        if (count(pieces(us)) > 2 && position_.pieces(us, pawn) != 0) return normal_scale;
        if ((position_.gates() & position_.pieces(us)) != 0) return normal_scale;
        if (position_.pieces(us, pawn) != 0) return is_rook_pawn_fortress(us) ? 0 : normal_scale;
        switch (mating_force(us)) {
            case Force::cannot_mate: return drawn_scale;
            case Force::cannot_force_mate:
                // A defender with spare moves cannot be stalemated, and may be mated after all.
                if (position_.pieces(~us, first_fairy) != 0) return normal_scale;
                return position_.pieces(~us, pawn) != 0 ? normal_scale / 8 : drawn_scale;
            case Force::may_mate: break;
        }
        // Not for fairy pieces: a leopard, for example, beats a knight.
        const bool is_drawish = position_.pieces(first_fairy) == 0 && has_small_lead(us);
        return is_drawish ? normal_scale / 4 : normal_scale;
    }

    /// Whether the pieces of `us` are known to force mate on a bare king.
    bool is_known_to_mate(Color us) {
        for (const Square square : squares_of(pieces(us))) {
            if (mating_power(square) == tablebase::MatingPower::full) return true;
        }
        const Bitboard knights = position_.pieces(us, knight);
        const Bitboard minors = knights | position_.pieces(us, bishop);
        return count(minors) > (minors == knights ? 2 : 1) && !share_square_color(minors);
    }

    /// Whether a win for `us` must come before the fifty-move counter runs out, because no pawn
    /// move or capture can reset the counter and leave a win.
    bool cannot_reset_fifty_move_counter(Color us) {
        if (position_.pieces(pawn) != 0 || pieces(~us) != 0 || count(pieces(us)) > 2) return false;
        return !has_several(pieces(us)) ||
               (mating_power(lowest(pieces(us))) == tablebase::MatingPower::none &&
                mating_power(highest(pieces(us))) == tablebase::MatingPower::none);
    }

private:
    /// What a side without pawns can do to a bare king.
    enum class Force { cannot_mate, cannot_force_mate, may_mate };

    /// All but the king and the pawns.
    Bitboard pieces(Color color) const { return non_pawn_pieces_of(position_, color); }

    Score material(Color color) const {
        Score sum = 0;
        for (const Square square : squares_of(pieces(color))) {
            sum += values_[position_.kind_on(square)];
        }
        return sum;
    }

    /// One or two pieces that are ahead by a minor piece or less.
    bool has_small_lead(Color us) const {
        return pieces(~us) != 0 && count(pieces(us)) <= 2 &&
               material(us) - material(~us) <= values_[bishop];
    }

    /// The square colours that the pieces can ever stand on or attack.
    Bitboard reachable_squares(Bitboard pieces) const {
        Bitboard reachable = 0;
        for (const Square square : squares_of(pieces)) {
            // Castling can move a piece to the other colour.
            const bool is_colorbound = (colorbound_ & kind_bit(position_.kind_on(square))) != 0 &&
                                       !has(position_.castling_rooks(), square);
            reachable |= is_colorbound ? squares_of_same_color(square) : all_squares;
        }
        return reachable;
    }

    bool share_square_color(Bitboard pieces) const {
        return reachable_squares(pieces) != all_squares;
    }

    tablebase::MatingPower mating_power(Square square) {
        const Kind kind = position_.kind_on(square);
        if (kind >= first_fairy) return prober_.mating_power(position_.variant(), kind);
        return kind >= rook ? tablebase::MatingPower::full : tablebase::MatingPower::none;
    }

    Force mating_force(Color us) {
        const Bitboard ours = pieces(us);
        // A king in check has at least two neighbouring squares of the other colour, and the
        // attacking king cannot guard them all.
        if (share_square_color(ours)) {
            return has_several(ours) ? Force::cannot_force_mate : Force::cannot_mate;
        }
        if (has_several(ours)) {
            const bool is_two_knights = count(ours) == 2 && ours == position_.pieces(us, knight);
            return is_two_knights ? Force::cannot_force_mate : Force::may_mate;
        }
        const tablebase::MatingPower power = mating_power(lowest(ours));
        if (power == tablebase::MatingPower::none) return Force::cannot_mate;
        return power == tablebase::MatingPower::rare ? Force::cannot_force_mate : Force::may_mate;
    }

    /// The "wrong bishop" draw: all pawns are on one rook file, no piece can attack the promotion
    /// square, and the defending king cannot be kept from it.
    bool is_rook_pawn_fortress(Color us) const {
        const Bitboard pawns = position_.pieces(us, pawn);
        const int file = file_of(lowest(pawns));
        if ((file != 0 && file != 7) || (pawns & ~file_mask(file)) != 0) return false;
        const Square corner = relative(us, make_square(file, 7));
        if (has(reachable_squares(pieces(us)), corner)) return false;
        if (position_.pieces(first_fairy) != 0 && has_several(position_.pieces(~us))) return false;
        const Square defender = position_.king_square(~us);
        const Square entrance = relative(us, make_square(file == 0 ? 1 : 6, 6));
        return distance(defender, corner) <= 1 ||
               (distance(defender, entrance) <= 1 && !can_guard_in_time(us, entrance));
    }

    /// Whether the king or a pawn of `us` attacks the square when the defender next moves.
    bool can_guard_in_time(Color us, Square square) const {
        Bitboard pawns = position_.pieces(us, pawn);
        const bool moves_first = position_.actor() == us;
        if (moves_first) {
            // A pawn on the square's rank promotes.
            if ((pawns & rank_mask(rank_of(square))) != 0) return true;
            pawns |= forward(us, pawns | forward(us, pawns & position_.variant().double_steps[us]));
        }
        return has(pawn_attacks(us, pawns), square) ||
               distance(position_.king_square(us), square) <= (moves_first ? 2 : 1);
    }

    /// Rewards the steps towards mate.
    Score progress(Color strong) {
        const Square weak_king = position_.king_square(~strong);
        const Score score = push_to_edge * (6 - centrality(weak_king)) +
                            push_close * (7 - distance(weak_king, position_.king_square(strong)));
        if (const Bitboard defender = pieces(~strong); defender != 0) {
            // Far from its king, the piece falls to a fork.
            return score + push_away * distance(weak_king, lowest(defender));
        }
        constexpr Score known_win = 1000;
        if (!is_known_to_mate(strong)) return score;
        return score + known_win - push_to_corner * distance_to_mating_corner(strong);
    }

    /// From 0 to 7. Knights and bishops of one square colour force mate only in a corner of that
    /// colour. With any other pieces it is 0.
    int distance_to_mating_corner(Color strong) const {
        const Bitboard bishops = position_.pieces(strong, bishop);
        if (bishops == 0 || !share_square_color(bishops) ||
            pieces(strong) != (bishops | position_.pieces(strong, knight))) {
            return 0;
        }
        const Square weak_king = position_.king_square(~strong);
        const int file =
            has(reachable_squares(bishops), a1) ? 7 - file_of(weak_king) : file_of(weak_king);
        return 7 - std::abs(rank_of(weak_king) - file);
    }

    const Position& position_;
    const PieceValues& values_;
    KindSet colorbound_;
    tablebase::Prober& prober_;
};

}  // namespace riposte::chess
