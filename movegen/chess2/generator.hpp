// Internal: generates the legal moves of a normal turn or a king-turn, into a sink.
#pragma once

#include "movegen/chess2/king_safety.hpp"
#include "movegen/chess2/move.hpp"
#include "movegen/game/rules.hpp"

namespace riposte::chess2 {

/// A move is noisy if it captures an enemy piece, promotes, or advances a king to its fourth or
/// fifth rank. The pass of a king-turn is noisy too, since a position cannot be evaluated before
/// it.
template <class Cpu, class Sink>
class Generator {
public:
    /// Generates moves only for the pieces on `movers`.
    Generator(const Position& position, const KingSafety<Cpu>& safety, Stage stage, Bitboard movers,
              Sink& sink)
        : position_(position),
          safety_(safety),
          sink_(sink),
          us_(position.mover()),
          movers_(movers & position.pieces(us_)),
          occupied_(position.occupied()),
          enemies_(position.pieces(~us_)),
          noisy_(stage != Stage::quiet ? all_squares : 0),
          quiet_(stage != Stage::noisy ? all_squares : 0),
          capturable_(enemies_ & ~ghosts_and_nemesis(position, ~us_) & ~position.pieces(king)),
          enemy_elephants_(position.pieces(~us_, Role::elephant)) {}

    void run() {
        add_kings();
        if (position_.phase() == Phase::king_turn) {
            if (noisy_ != 0 && !safety_.in_check()) sink_.add(Action(ActionType::pass));
            return;
        }
        const Bitboard pawns = own(pawn);
        add_pawns(pawns & ~safety_.restricted(), all_squares);
        for (const Square from : squares_of(pawns & safety_.restricted())) {
            const Bitboard reach = king_attacks(from) | forward(us_, forward(us_, bit(from)));
            add_pawns(bit(from), safety_.allowed(from, reach));
        }
        add_en_passant();
        add_pieces();
    }

private:
    Bitboard own(auto what) const { return position_.pieces(us_, what) & movers_; }
    bool wants(bool is_noisy) const { return (is_noisy ? noisy_ : quiet_) != 0; }
    Bitboard quiet_targets() const { return ~occupied_ & quiet_; }
    Bitboard capturable_from(Square from) const {
        return capturable_ & (~enemy_elephants_ | within_two_squares(from));
    }

    void add_moves(Square from, Bitboard targets) {
        if (targets != 0) sink_.add_moves(from, safety_.allowed(from, targets));
    }

    void add_moves_and_captures(Square from, Bitboard reach) {
        const Bitboard captures =
            has(own(Role::nemesis), from) ? 0 : capturable_from(from) & noisy_;
        add_moves(from, reach & (quiet_targets() | captures));
    }

    void add_if_safe(Action move, Square landing, Bitboard victims) {
        if (wants((victims & enemies_) != 0) && safety_.allows(move.from(), landing, victims)) {
            sink_.add(move);
        }
    }

    void add_pieces() {
        const Attackers ours(position_, us_);
        const Bitboard targets = quiet_targets() | (capturable_ & ~enemy_elephants_ & noisy_);
        const Bitboard near_elephants =
            enemy_elephants_ != 0 ? with_neighbours(with_neighbours(enemy_elephants_)) : 0;
        const Bitboard unusual = safety_.restricted() | own(Role::nemesis) | near_elephants;
        const auto add_all = [&](Bitboard pieces, auto reach_of) {
            for (const Square from : squares_of(pieces & movers_)) {
                if (has(unusual, from)) [[unlikely]] {
                    add_moves_and_captures(from, reach_of(from));
                } else {
                    sink_.add_moves(from, reach_of(from) & targets);
                }
            }
        };
        add_all(ours.leapers, [](Square from) { return knight_attacks(from); });
        add_all(ours.bishops, [this](Square from) { return Cpu::bishop_attacks(from, occupied_); });
        add_all(ours.rooks, [this](Square from) { return Cpu::rook_attacks(from, occupied_); });
        add_all(ours.king_movers, [](Square from) { return king_attacks(from); });
        if (position_.army(us_) == Army::reaper) add_teleports();
        if (position_.army(us_) == Army::animals) add_animals();
    }

    void add_teleports() {
        for (const Square from : squares_of(own(Role::reaper))) {
            add_moves_and_captures(from, ~relative_rank_mask(us_, 7));
        }
        for (const Square from : squares_of(own(Role::ghost))) add_moves(from, quiet_targets());
    }

    /// The Animals' moves that are not plain leaps or slides.
    void add_animals() {
        for (const Square from : squares_of(own(Role::wild_horse))) {
            add_moves(from, knight_attacks(from) & own_capturable() & quiet_);
        }
        for (const Square from : squares_of(own(Role::tiger))) add_tiger(from);
        for (const Square from : squares_of(own(Role::elephant))) add_elephant(from);
    }

    Bitboard own_capturable() const { return position_.pieces(us_) & ~position_.pieces(king); }

    void add_tiger(Square from) {
        const Bitboard reach = tiger_attacks<Cpu>(from, occupied_);
        add_moves(from, reach & quiet_targets());
        for (const Square to : squares_of(reach & capturable_)) {
            add_if_safe(Action(from, to), from, bit(to));
        }
    }

    void add_elephant(Square from) {
        const Bitboard reach = elephant_attacks<Cpu>(from, occupied_);
        add_moves(from, reach & quiet_targets());
        // A rampage is noisy only if it tramples an enemy.
        if (quiet_ == 0 && (elephant_attacks<Cpu>(from, 0) & enemies_) == 0) return;

        const Bitboard far_elephants = position_.pieces(Role::elephant) & ~within_two_squares(from);
        const Bitboard stoppers = ghosts_and_nemesis(position_, ~us_) | far_elephants;
        const Bitboard paths = elephant_attacks<Cpu>(from, stoppers) & ~stoppers;
        for (const Square first : squares_of(reach & occupied_ & paths)) {
            const Bitboard path = paths & ray(from, first);
            if ((path & position_.pieces(king)) != 0) continue;
            const Square to = first > from ? highest(path) : lowest(path);
            add_if_safe(Action(from, to), to, path & occupied_);
        }
    }

    void add_kings() {
        const Bitboard kings = own(king);
        if (kings == 0) return;
        const Bitboard open = ~position_.pieces(us_) & ~position_.pieces(~us_, Role::ghost);
        for (const Square from : squares_of(kings)) {
            const Bitboard noisy_targets = enemies_ | king_run_targets(us_, from);
            const Bitboard wanted = (noisy_targets & noisy_) | (~noisy_targets & quiet_);
            const Bitboard steps = king_attacks(from) & open & wanted;
            if (steps != 0) sink_.add_moves(from, safety_.allowed_for_king(from, steps));
        }
        for (const Square from : squares_of(own(Role::warrior_king))) {
            if ((king_attacks(from) & position_.pieces(king)) != 0) continue;
            add_if_safe(Action(from, from, ActionType::whirlwind), from,
                        whirlwind_victims(position_, from));
        }
        const Bitboard rooks = position_.state.castling_rooks & home_half(us_) & quiet_;
        for (const Square partner : squares_of(safety_.in_check() ? 0 : rooks)) {
            const Action castle(lowest(kings), partner, ActionType::castle);
            if ((between(castle.from(), partner) & occupied_) == 0 && can_castle(castle)) {
                sink_.add(castle);
            }
        }
    }

    /// For a king that is not in check, with nothing between it and the rook.
    bool can_castle(Action castle) const {
        const Square king_to = castled_king(castle);
        const Square rook_to = castled_rook(castle);
        const Bitboard walked = between(castle.from(), king_to) | bit(king_to);
        const Bitboard paths = walked | between(castle.to(), rook_to) | bit(rook_to);
        if ((paths & occupied_ & ~squares_touched(castle)) != 0) return false;
        // In Chess960 a rook on the b-file may be all that guards the king's new square.
        const bool is_shielded_by_rook =
            file_of(castle.to()) == 1 && has(Attackers(position_, ~us_).rooks, relative(us_, a1));
        return (walked & safety_.checked_squares()) == 0 && !is_shielded_by_rook;
    }

    /// The Nemesis pawns that a step in this direction brings closer to an enemy king.
    Bitboard approaching_kings(Bitboard pawns, int files, int ranks) const {
        Bitboard drawn = 0;
        for (const Square square : squares_of(position_.pieces(~us_, king))) {
            const Bitboard left = file_mask(file_of(square)) - file_mask(0);
            const Bitboard below = bit(make_square(0, rank_of(square))) - 1;
            const Bitboard right = ~left & ~file_mask(file_of(square));
            const Bitboard above = ~below & ~rank_mask(rank_of(square));
            drawn |= (files > 0 ? left : all_squares) & (files < 0 ? right : all_squares) &
                     (ranks > 0 ? below : all_squares) & (ranks < 0 ? above : all_squares);
        }
        return pawns & drawn;
    }

    /// Each pawn starts `step` squares before its target.
    void add_pawn_moves(Bitboard targets, int step) {
        const Bitboard last_rank = relative_rank_mask(us_, 7);
        sink_.add_steps(targets & ~last_rank & ((enemies_ & noisy_) | quiet_targets()), step);
        if ((targets & last_rank & noisy_) != 0) {
            sink_.add_promotions(targets & last_rank, step, promotions_of(position_.army(us_)));
        }
    }

    void add_pawns(Bitboard pawns, Bitboard allowed) {
        const int step = pawn_step(us_);
        const Bitboard empty = ~occupied_;
        const Bitboard pushed = forward(us_, pawns) & empty;
        Bitboard eastward = forward(us_, east(pawns)) & capturable_;
        Bitboard westward = forward(us_, west(pawns)) & capturable_;

        if (army_has(position_.army(us_), Role::nemesis_pawn)) {
            const int ahead = step / 8;
            const Bitboard free = empty & ~passed_square();
            eastward |= forward(us_, east(approaching_kings(pawns, 1, ahead))) & free;
            westward |= forward(us_, west(approaching_kings(pawns, -1, ahead))) & free;
            add_sideways_and_back(pawns, allowed & quiet_targets());
        } else {
            const Bitboard doubled = forward(us_, pushed & relative_rank_mask(us_, 2));
            sink_.add_steps(doubled & allowed & quiet_targets(), 2 * step);
        }
        add_pawn_moves(pushed & allowed, step);
        add_pawn_moves(eastward & allowed, step + 1);
        add_pawn_moves(westward & allowed, step - 1);
    }

    void add_sideways_and_back(Bitboard pawns, Bitboard open) {
        const int back = -pawn_step(us_);
        const auto retreat = [&](Bitboard set) { return forward(~us_, set) & open; };
        sink_.add_steps(east(approaching_kings(pawns, 1, 0)) & open, 1);
        sink_.add_steps(west(approaching_kings(pawns, -1, 0)) & open, -1);
        sink_.add_steps(retreat(approaching_kings(pawns, 0, back)), back);
        sink_.add_steps(retreat(east(approaching_kings(pawns, 1, back))), back + 1);
        sink_.add_steps(retreat(west(approaching_kings(pawns, -1, back))), back - 1);
    }

    Bitboard passed_square() const {
        const Square square = position_.state.passed_square;
        return square == no_square ? 0 : bit(square);
    }

    void add_en_passant() {
        const Square to = position_.state.en_passant;
        if (to == no_square) return;
        for (const Square from : squares_of(pawn_attacks_from(~us_, to) & own(pawn))) {
            const Action capture(from, to, ActionType::en_passant);
            add_if_safe(capture, to, victims_of(position_, capture));
        }
    }

    const Position& position_;
    const KingSafety<Cpu>& safety_;
    Sink& sink_;
    Color us_;
    Bitboard movers_;
    Bitboard occupied_;
    Bitboard enemies_;
    /// All squares if the stage includes such moves, and none otherwise.
    Bitboard noisy_;
    Bitboard quiet_;
    /// What a piece other than a king may capture. An elephant must also be within two squares.
    Bitboard capturable_;
    Bitboard enemy_elephants_;
};

}  // namespace riposte::chess2
