// Internal: Chess 2 as the type that search, perft and self-play take.
#pragma once

#include <algorithm>

#include "movegen/chess2/choices.hpp"
#include "movegen/chess2/dead_position.hpp"
#include "movegen/chess2/duel.hpp"
#include "movegen/chess2/generator.hpp"
#include "movegen/game/sinks.hpp"

namespace riposte::chess2 {

/// Whether `color` could carry its last king over the midline if it were to move now.
template <class Cpu>
bool is_about_to_invade(const Position& position, Color color) {
    const Bitboard kings = position.pieces(color, king);
    const Bitboard at_home = kings & home_half(color);
    // Once one of two kings is over, the other has the king-turn for a second step.
    const bool steps_twice = at_home != kings;
    const Bitboard near =
        relative_rank_mask(color, 3) | (steps_twice ? relative_rank_mask(color, 2) : 0);
    if ((at_home & ~near) != 0) return false;

    const Bitboard checked =
        Attackers(position, ~color)
            .checked_squares<Cpu>(position.occupied() ^ kings, elephant_blockers(position, color));
    const Bitboard open = ~checked & ~position.pieces(color) & ~position.pieces(Role::ghost);
    bool all_can_cross = true;
    for (const Square from : squares_of(at_home)) {
        Bitboard reached = king_attacks(from) & open;
        if (steps_twice) reached = with_neighbours(reached) & open;
        all_can_cross &= (reached & home_half(~color)) != 0;
    }
    return all_can_cross;
}

template <class Cpu>
class MoveGenerator {
public:
    explicit MoveGenerator(const Position& position) : position_(position), safety_(position) {}

    Action* generate(Stage stage, Action* buffer) const {
        if (!position_.is_on_the_board()) {
            return stage == Stage::noisy ? buffer : choices(position_, buffer);
        }
        if (stage == Stage::all) return list<Stage::all>(buffer);
        return stage == Stage::noisy ? list<Stage::noisy>(buffer) : list<Stage::quiet>(buffer);
    }

    int count() const {
        if (position_.is_on_the_board())
            return generate_into(CountSink{}, Stage::all, all_squares).total();
        std::array<Action, all_armies.size()> buffer;
        return static_cast<int>(choices(position_, buffer.data()) - buffer.data());
    }

    bool is_legal(Action wanted) const {
        if (position_.is_on_the_board()) {
            return Cpu::run([this, wanted] {
                bool found = false;
                generate_into(EachSink([&](Action action) { found |= action == wanted; }),
                              Stage::all, bit(wanted.from()));
                return found;
            });
        }
        std::array<Action, all_armies.size()> buffer;
        Action* const end = choices(position_, buffer.data());
        return std::find(buffer.data(), end, wanted) != end;
    }

    bool in_check() const { return safety_.in_check(); }
    Bitboard attacked() const { return safety_.checked_squares(); }
    void cache_attacks(Bitboard attacks) const { safety_.cache_attacks(attacks); }

    bool is_threatened() const {
        return position_.is_on_the_board() &&
               (in_check() || is_about_to_invade<Cpu>(position_, ~position_.mover()));
    }

    Result result_without_moves() const {
        const Result result = position_.state.result;
        return result != Result::open ? result : win_for(~position_.mover());
    }

private:
    template <Stage stage>
    Action* list(Action* buffer) const {
        const auto fill = [this](Action* start) {
            // Most pieces have one capture at most.
            using Sink = ListSink<stage == Stage::noisy ? 1 : max_spill>;
            return generate_into(Sink(start), stage, all_squares).end();
        };
        return Cpu::run(fill, buffer);
    }

    template <class Sink>
    Sink generate_into(Sink sink, Stage stage, Bitboard movers) const {
        if (position_.state.result == Result::open) {
            Generator<Cpu, Sink>(position_, safety_, stage, movers, sink).run();
        }
        return sink;
    }

    const Position& position_;
    KingSafety<Cpu> safety_;
};

template <class CpuType>
struct Rules {
    using Cpu = CpuType;
    using Position = chess2::Position;
    using MoveGenerator = chess2::MoveGenerator<Cpu>;

    /// For each colour, six rows for the kinds and one for actions that move no piece.
    static constexpr int history_size = 2 * 8 * 64;

    static Position after(const Position& position, Action action) {
        if (!position.is_on_the_board()) return after_choice(position, action);
        const bool may_be_disputed =
            position.phase() == Phase::move && victims_of(position, action) != 0;
        return may_be_disputed ? after_capture(position, action)
                               : after_without_duel(position, action);
    }

    static Position after_without_duel(const Position& position, Action action) {
        // One named object on every path lets the compiler elide the copy on return.
        Position next = position;
        if (!position.is_on_the_board()) [[unlikely]] {
            next = after_choice(position, action);
            return next;
        }
        if (action.type() == ActionType::pass) {
            ++next.state.repetition_window;
        } else {
            const Bitboard victims = victims_of(position, action);
            collect_stones(next, victims);
            move_pieces(next, action, victims);
        }
        end_turn(next);
        return next;
    }

    static Result immediate_result(const Position& position) {
        const Result result = position.state.result;
        return result == Result::open && is_dead(position) ? Result::draw : result;
    }

    static bool is_noisy(const Position& position, Action action) {
        if (!moves_a_piece(action)) return action.type() == ActionType::pass;
        return action.type() == ActionType::promotion || is_king_run(position, action) ||
               first_enemy_victim(position, action) != no_square;
    }

    static int history_index(const Position& position, Action action) {
        const Kind row = moves_a_piece(action) ? position.kind_on(action.from()) : first_fairy;
        return (position.mover() * 8 + row) * 64 + action.to();
    }

    /// With only kings and pawns, having to move often loses the race.
    static bool is_null_move_safe(const Position& position) {
        return position.phase() == Phase::move &&
               non_pawn_pieces_of(position, position.mover()) != 0;
    }

    static Position after_null_move(const Position& position) {
        Position next = position;
        next.state.passed_square = next.state.en_passant = no_square;
        next.state.repetition_window = 0;
        give_turn_to_opponent(next.state);
        return next;
    }

    static bool is_king_turn(const Position& position) {
        return position.phase() == Phase::king_turn;
    }

    static bool is_pick_or_bid(const Position& position) { return !position.is_on_the_board(); }
    static constexpr auto sealed_candidates = chess2::sealed_candidates;
    static constexpr auto reveal = chess2::reveal;

    static bool can_be_challenged(const Position& position, Action action) {
        const Square victim = first_enemy_victim(position, action);
        if (victim == no_square) return false;
        // A rampage may come to its first duel at a later victim.
        return duel_terms(position, action, victim).can_be_challenged ||
               (has_several(victims_of(position, action)) &&
                after_capture(position, action).is_in_duel());
    }

    static std::optional<Position> after_outbidding(const Position& position, Action capture) {
        // The usual case, decided without playing the capture.
        if (position.stones(position.mover()) >= max_bid) return std::nullopt;
        return chess2::after_outbidding(position, capture);
    }

    static constexpr auto after_maximum_bids = chess2::after_maximum_bids;
};

static_assert(DuelRules<Rules<PortableCpu>> && KingTurnRules<Rules<PortableCpu>>);

}  // namespace riposte::chess2
