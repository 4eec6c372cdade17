// Internal: the evaluator of Chess 2.
#pragma once

#include "eval/chess2/checking_squares.hpp"
#include "eval/chess2/duel_forecast.hpp"
#include "eval/chess2/hand_evaluation.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "eval/evaluator.hpp"
#include "eval/nnue/accumulators.hpp"
#include "eval/quiet_move_scorer.hpp"
#include "eval/tunable.hpp"
#include "movegen/chess2/rules.hpp"

namespace riposte::chess2 {

/// The material value that a king's step towards the midline has for ordering and pruning.
RIPOSTE_TUNABLE(run_value, 120, 80, 1, 1000);

template <class Cpu>
class Evaluator {
public:
    using Rules = chess2::Rules<Cpu>;

    /// With no network, it uses the hand-crafted evaluation.
    explicit Evaluator(const Network* network) {
        if (network != nullptr) accumulators_.emplace(*network);
    }

    /// The search never evaluates during a duel or a king-turn, so the mover is the actor.
    Score evaluate(const Position& position, int ply,
                   const MoveGenerator<Cpu>* generator = nullptr) {
        if (!accumulators_) return HandEvaluation<Cpu>(position).score();
        const auto run_network = [this, ply](const Position* at, const MoveGenerator<Cpu>* cached) {
            const AttackMaps maps = attack_maps_of<Cpu>(*at);
            if (cached != nullptr) cached->cache_attacks(maps.sides[~at->mover()].attacks);
            return accumulators_->evaluate(ply, active_inputs_of<Cpu>(*at, maps), at->actor());
        };
        return Cpu::run(run_network, &position, generator);
    }

    bool has_network() const { return accumulators_.has_value(); }

    /// A king's step towards the midline counts as material, so that it is not pruned.
    static Score gain(const Position& position, Action action) {
        if (!moves_a_piece(action)) return 0;
        return material_gain(position, action) + run_gain(position, action);
    }

    static bool see_ge(const Position& position, Action action, Score threshold) {
        if (!moves_a_piece(action)) return threshold <= 0;
        return Cpu::run(
            [](const Position* pos, Action move, Score least) {
                return chess2::see_ge<Cpu>(*pos, move, least - run_gain(*pos, move));
            },
            &position, action, threshold);
    }
    static bool is_safe_from_capture(const Position& position, const MoveGenerator<Cpu>& generator,
                                     Action action) {
        return (generator.attacked() & squares_touched(action)) == 0 &&
               position.pieces(~position.mover(), Role::reaper) == 0 &&
               !has(position.occupied(), action.to());
    }

    /// Orders safe checks early, and most teleports late.
    static QuietMoveScorer<Position> quiet_move_scorer(const Position& position,
                                                       const MoveGenerator<Cpu>& generator) {
        QuietMoveScorer scorer(Cpu{}, position, generator.attacked(),
                               ghosts_and_nemesis(position, ~position.mover()));
        scorer.set(no_kind, {});
        const auto checks = checking_squares<Cpu>(position);
        for (const Kind kind : {pawn, knight, bishop, rook, queen, king}) {
            const Role role = role_of(position.army(position.mover()), kind);
            scorer.set(kind, quiet_move_terms(role, position, checks[kind], generator.attacked()));
        }
        return scorer;
    }

    static bool only_threatens(const Position& position, Action action) {
        return run_gain(position, action) == run_value && victims_of(position, action) == 0;
    }

    static StructureKeys structure_keys(const Position& position) {
        return pawn_and_piece_keys(position);
    }

    static Score duel_cost(const Position& position, Action capture) {
        const Square victim = first_enemy_victim(position, capture);
        const DuelTerms terms = duel_terms(position, capture, victim);
        if (std::min(terms.attacker_limit, terms.defender_limit) <= 0) return 0;
        return forecast_duel_cost(duel_stakes<Cpu>(position, capture, victim, terms.fee));
    }

private:
    static QuietMoveTerms quiet_move_terms(Role role, const Position& position, Bitboard checks,
                                           Bitboard attacked) {
        constexpr int safe_check_bonus = 10000;
        constexpr int teleport_penalty = 6000;
        switch (role) {
            case Role::none: return {};
            case Role::nemesis: return {checks, safe_check_bonus};
            case Role::ghost:
                return {.bonus_squares = with_neighbours(position.pieces(king)),
                        .bonus = teleport_penalty,
                        .base = -teleport_penalty};
            // The value is doubled, so that an escape makes up for the negative base.
            case Role::reaper:
                return {.value_at_risk = 2 * value_of(role), .base = -teleport_penalty};
            default: return {checks & ~attacked, safe_check_bonus, value_of(role), true};
        }
    }

    static Score run_gain(const Position& position, Action move) {
        if (!is_king_run(position, move)) return 0;
        const Color us = position.mover();
        const Bitboard at_home = position.pieces(us, king) & home_half(us);
        const bool wins = at_home == bit(move.from()) && has(home_half(~us), move.to());
        return wins ? 2 * win_score : run_value;
    }

    std::optional<AccumulatorStack> accumulators_;
};

static_assert(DuelEvaluator<Evaluator<PortableCpu>> &&
              NoisyThreatEvaluator<Evaluator<PortableCpu>>);

}  // namespace riposte::chess2
