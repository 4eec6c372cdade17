// Internal: what search needs to know of the worth of positions and actions.
#pragma once

#include <functional>

#include "eval/score.hpp"
#include "movegen/game/rules.hpp"

namespace riposte {

/// Keys of parts of a position, the pawns first. Search learns how the evaluation errs for each.
using StructureKeys = std::array<Key, 4>;

/// The pawns, each side's other pieces, and how many there are of all these.
template <class Position>
StructureKeys pawn_and_piece_keys(const Position& position) {
    const Bitboard pawns = position.pieces(pawn);
    const Bitboard whites = position.pieces(white);
    const Bitboard blacks = position.pieces(black);
    Key counts = 0;
    for (const Bitboard pieces : {whites, blacks, whites & pawns, pawns}) {
        counts = counts * 64 + count(pieces);
    }
    return {pawns + 3 * (whites & pawns), whites & ~pawns, blacks & ~pawns, counts};
}

/// Most men are still on the board.
template <class Position>
bool is_crowded(const Position& position) {
    return count(position.occupied()) > 20;
}

/// An action that may decide the game gains at least this, so that no margin prunes it.
inline constexpr Score deciding_gain = 3000;

/// Each search thread has its own copy.
template <class Evaluator>
concept GameEvaluator = GameRules<typename Evaluator::Rules> &&
    std::copy_constructible<Evaluator> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             const typename Evaluator::Rules::Turn& generator, Action action, Score threshold,
             int ply) {
    // For the actor. `ply` only tells an incremental evaluation where to look for a close position.
    { evaluator.evaluate(position, ply) } -> std::same_as<Score>;
    // The same. It may tell the position's turn what it finds, to spare that some work.
    { evaluator.evaluate(position, ply, &generator) } -> std::same_as<Score>;
    // The material that an action wins before any reply.
    { evaluator.gain(position, action) } -> std::same_as<Score>;
    // Whether it wins at least `threshold` once the captures on its square have run their course.
    { evaluator.exchange_reaches(position, action, threshold) } -> std::same_as<bool>;
    // A quick sign that a quiet action starts no exchange at all.
    { evaluator.is_out_of_reach(position, generator, action) } -> std::same_as<bool>;
    // How promising each quiet action looks before any history is known, on the scale of histories.
    { evaluator.promises(position, generator)(action) } -> std::same_as<int>;
    { evaluator.structure_keys(position) } -> std::same_as<StructureKeys>;
};

/// For a game that is won by checkmate alone, so that checks deserve a care of their own.
template <class Evaluator>
concept CheckingEvaluator = GameEvaluator<Evaluator> &&
    requires(const typename Evaluator::Rules::Position& position,
             const typename Evaluator::Rules::Turn& generator, Action action, Action* buffer) {
    { Evaluator::gives_check(position, generator, action) } -> std::same_as<bool>;
    // Writes them and returns their end.
    { Evaluator::list_quiet_checks(generator, buffer) } -> std::same_as<Action*>;
    // The actor's king has next to nowhere to go, and that is the opponent's doing.
    { Evaluator::is_cornered(position, generator) } -> std::same_as<bool>;
};

/// For a game whose endings are solved.
template <class Evaluator>
concept TableEvaluator = GameEvaluator<Evaluator> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             std::function<bool()> has_time) {
    // The exact score, counted from the position, were there no fifty-move rule and no repetition.
    { evaluator.look_up(position) } -> std::same_as<OptionalScore>;
    // With that rule.
    { evaluator.is_known_draw(position) } -> std::same_as<bool>;
    // Some tables are solved when first asked for.
    evaluator.wait_for_tables_while(has_time);
};

/// Further hints on what to leave out, for a game whose tree would otherwise grow too wide.
template <class Evaluator>
concept PruningHintEvaluator = GameEvaluator<Evaluator> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             const typename Evaluator::Rules::Turn& generator, Action quiet, Action action) {
    // One of a crowd of quiet actions that are nearly all alike.
    { evaluator.makes_no_progress(position, generator, quiet) } -> std::same_as<bool>;
    // Noisy for what it threatens, as a check would be, and not for what it wins.
    { evaluator.only_threatens(position, action) } -> std::same_as<bool>;
};

/// For a game with duels.
template <class Evaluator>
concept DuelEvaluator = GameEvaluator<Evaluator> && DuelRules<typename Evaluator::Rules> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             Action capture) {
    // What the attacker can expect to lose by a challenge that it is able to match.
    { evaluator.duel_cost(position, capture) } -> std::same_as<Score>;
};

}  // namespace riposte
