// Internal: the concepts that a game's rules satisfy for search, perft and self-play.
//
// Hot code is a template over these. rule_family.hpp has the concept that `Game` uses.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "movegen/board/bitboard.hpp"
#include "movegen/game/action.hpp"
#include "movegen/game/outcome.hpp"

namespace riposte {

/// The stages of move generation. Noisy actions are captures, promotions and the like.
enum class Stage { noisy, quiet, all };

/// Positions use copy-make. They never hold an opponent's sealed choice, so search cannot see one.
template <class Position>
concept GamePosition = requires(const Position& position) {
    { position.actor() } -> std::same_as<Color>;
    { position.phase() } -> std::same_as<Phase>;
    { position.key() } -> std::same_as<Key>;
    // The key computed from scratch, to verify the incremental one.
    { position.compute_key() } -> std::same_as<Key>;
    // The counter of the fifty-move rule.
    { position.halfmove_clock() } -> std::same_as<int>;
    // How many actions back a repetition of this position could be.
    { position.repetition_window() } -> std::same_as<int>;
};

/// Generates the legal actions of one position, which must outlive it.
template <class MoveGenerator>
concept LegalMoveGenerator = requires(const MoveGenerator& generator, Stage stage, Action action,
                                      Action* buffer) {
    // Writes the legal actions of a stage and returns their end.
    { generator.generate(stage, buffer) } -> std::same_as<Action*>;
    { generator.count() } -> std::same_as<int>;
    // Accepts any action, such as one from the transposition table.
    { generator.is_legal(action) } -> std::same_as<bool>;
    // Whether a pass would lose: the actor is in check, or the enemy king is about to invade.
    { generator.is_threatened() } -> std::same_as<bool>;
    // The squares that the opponent attacks.
    { generator.attacked() } -> std::same_as<Bitboard>;
    { generator.result_without_moves() } -> std::same_as<Result>;
};

template <class Rules>
concept GameRules = GamePosition<typename Rules::Position> &&
    LegalMoveGenerator<typename Rules::MoveGenerator> &&
    requires(const typename Rules::Position& position, Action action) {
    typename Rules::Cpu;
    requires std::constructible_from<typename Rules::MoveGenerator, decltype(position)>;
    { Rules::after(position, action) } -> std::same_as<typename Rules::Position>;
    // As `after`, with every duel that follows declined.
    { Rules::after_without_duel(position, action) } -> std::same_as<typename Rules::Position>;
    // A result that can be seen without generating moves and without the game's history.
    { Rules::immediate_result(position) } -> std::same_as<Result>;
    { Rules::is_noisy(position, action) } -> std::same_as<bool>;
    // The index of the piece and its destination in a history table, below `history_size`.
    { Rules::history_index(position, action) } -> std::same_as<int>;
    { Rules::history_size } -> std::convertible_to<int>;
    // Whether null move pruning is sound here: false where zugzwang is likely.
    { Rules::is_null_move_safe(position) } -> std::same_as<bool>;
    { Rules::after_null_move(position) } -> std::same_as<typename Rules::Position>;
};

/// Optional: a player may get a king-turn, a second action in a row, which `ActionType::pass`
/// waives.
template <class Rules>
concept KingTurnRules = GameRules<Rules> && requires(const typename Rules::Position& position) {
    { Rules::is_king_turn(position) } -> std::same_as<bool>;
};

/// Optional: the defender can challenge a capture to a duel, which sealed bids decide.
template <class Rules>
concept DuelRules = GameRules<Rules> &&
    requires(const typename Rules::Position& position, Action action) {
    // Whether the actor picks or bids, instead of moving a piece.
    { Rules::is_pick_or_bid(position) } -> std::same_as<bool>;
    // Whether the opponent has secretly chosen one of `sealed_candidates`. `reveal` then takes the
    // place of `after`.
    { position.answers_sealed_choice() } -> std::same_as<bool>;
    { Rules::sealed_candidates(position) } -> std::same_as<std::vector<Action>>;
    { Rules::reveal(position, action, action) } -> std::same_as<typename Rules::Position>;

    { Rules::can_be_challenged(position, action) } -> std::same_as<bool>;
    // If the defender has a bid that cannot be matched, the position after it.
    {
        Rules::after_outbidding(position, action)
        } -> std::same_as<std::optional<typename Rules::Position>>;
    // The attacker's worst case if it always bids enough to be sure of winning the duel.
    { Rules::after_maximum_bids(position, action) } -> std::same_as<typename Rules::Position>;
};

/// Every legal action, for code that can afford to allocate.
template <GameRules Rules>
std::vector<Action> list_actions(const typename Rules::Position& position) {
    ActionBuffer buffer;
    const typename Rules::MoveGenerator generator(position);
    return {buffer.data(), generator.generate(Stage::all, buffer.data())};
}

}  // namespace riposte
