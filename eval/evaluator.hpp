// Internal: the concepts that an evaluator must satisfy for the search.
#pragma once

#include <functional>

#include "eval/score.hpp"
#include "movegen/game/rules.hpp"

namespace riposte {

/// Keys of parts of a position, for correction history. The first is the pawn key.
using StructureKeys = std::array<Key, 4>;

/// The keys are the pawns, White's other pieces, Black's other pieces, and the piece counts.
template <class Position>
StructureKeys pawn_and_piece_keys(const Position& position) {
    const Bitboard pawns = position.pieces(pawn);
    const Bitboard whites = position.pieces(white);
    const Bitboard blacks = position.pieces(black);
    Key counts = 0;
#pragma GCC unroll 4
    for (const Bitboard pieces : {whites, blacks, whites & pawns, pawns}) {
        counts = counts * 64 + count(pieces);
    }
    return {pawns + 3 * (whites & pawns), whites & ~pawns, blacks & ~pawns, counts};
}

/// Most pieces are still on the board.
template <class Position>
bool is_crowded(const Position& position) {
    return count(position.occupied()) > 20;
}

/// The least `gain` of a move that may decide the game. No pruning margin is this large.
inline constexpr Score decisive_gain = 3000;

/// Each search thread has its own copy.
template <class Evaluator>
concept GameEvaluator = GameRules<typename Evaluator::Rules> &&
    std::copy_constructible<Evaluator> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             const typename Evaluator::Rules::MoveGenerator& generator, Action action,
             Score threshold, int ply) {
    // The static evaluation for the side to move. `ply` selects the NNUE accumulator.
    { evaluator.evaluate(position, ply) } -> std::same_as<Score>;
    // The same, but it may pass the attacks that it computes on to the move generator.
    { evaluator.evaluate(position, ply, &generator) } -> std::same_as<Score>;
    // The material that a move wins before any reply.
    { evaluator.gain(position, action) } -> std::same_as<Score>;
    // Whether the move's static exchange evaluation (SEE) is at least `threshold`.
    { evaluator.see_ge(position, action, threshold) } -> std::same_as<bool>;
    // A fast test that a quiet move cannot lose material, which makes SEE unnecessary.
    { evaluator.is_safe_from_capture(position, generator, action) } -> std::same_as<bool>;
    // A static ordering score for quiet moves, on the scale of history values.
    { evaluator.quiet_move_scorer(position, generator)(action) } -> std::same_as<int>;
    { evaluator.structure_keys(position) } -> std::same_as<StructureKeys>;
};

/// For a game that is won only by checkmate. The search then treats checks specially.
template <class Evaluator>
concept CheckAwareEvaluator = GameEvaluator<Evaluator> &&
    requires(const typename Evaluator::Rules::Position& position,
             const typename Evaluator::Rules::MoveGenerator& generator, Action action,
             Action* buffer) {
    { Evaluator::gives_check(position, generator, action) } -> std::same_as<bool>;
    // Writes the moves and returns their end.
    { Evaluator::list_quiet_checks(generator, buffer) } -> std::same_as<Action*>;
    // The opponent's attacks leave the king of the side to move almost no squares.
    { Evaluator::is_king_confined(position, generator) } -> std::same_as<bool>;
};

/// For a game with endgame tablebases.
template <class Evaluator>
concept TablebaseEvaluator = GameEvaluator<Evaluator> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             std::function<bool()> has_time) {
    // The distance-to-mate score, ignoring the fifty-move rule and repetition.
    { evaluator.probe_tablebase(position) } -> std::same_as<OptionalScore>;
    // Takes the fifty-move rule into account.
    { evaluator.is_known_draw(position) } -> std::same_as<bool>;
    // Small tablebases are generated when they are first probed. A probe waits for that only
    // while `has_time()` is true.
    evaluator.wait_for_tablebases_while(has_time);
};

/// For a game in which a move can be noisy without winning material.
template <class Evaluator>
concept NoisyThreatEvaluator = GameEvaluator<Evaluator> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             Action action) {
    // The move is noisy because of a threat, and wins no material.
    { evaluator.only_threatens(position, action) } -> std::same_as<bool>;
};

/// For a game with duels.
template <class Evaluator>
concept DuelEvaluator = GameEvaluator<Evaluator> && DuelRules<typename Evaluator::Rules> &&
    requires(Evaluator evaluator, const typename Evaluator::Rules::Position& position,
             Action capture) {
    // The attacker's expected loss from a duel, leaving out the defender's bids that it cannot
    // match.
    { evaluator.duel_cost(position, capture) } -> std::same_as<Score>;
};

}  // namespace riposte
