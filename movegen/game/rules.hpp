// Internal: what search, perft and self-play need to know of a game. A game is a type that fits.
#pragma once

#include <concepts>
#include <optional>
#include <vector>

#include "movegen/board/bitboard.hpp"
#include "movegen/game/action.hpp"
#include "movegen/game/outcome.hpp"

namespace riposte {

/// Search tries noisy actions first, and in quiescence no others.
enum class Stage { noisy, quiet, all };

/// A small value that is copied, never unmade. It has no room for an opponent's sealed choice.
template <class Position>
concept GamePosition = requires(const Position& position) {
    { position.actor() } -> std::same_as<Color>;
    { position.phase() } -> std::same_as<Phase>;
    { position.key() } -> std::same_as<Key>;
    // The same from scratch, to check it by.
    { position.fresh_key() } -> std::same_as<Key>;
    // Turns without progress: 100 draw.
    { position.halfmove_clock() } -> std::same_as<int>;
    // How many actions back an equal position could lie.
    { position.repetition_window() } -> std::same_as<int>;
};

/// The actor's options in one position, worked out once. It refers to that position.
template <class Turn>
concept LegalMoveGenerator = requires(const Turn& turn, Stage stage, Action action,
                                      Action* buffer) {
    // Writes the legal actions of a stage and returns their end.
    { turn.generate(stage, buffer) } -> std::same_as<Action*>;
    { turn.count() } -> std::same_as<int>;
    // For any action at all, as the hash table may return.
    { turn.is_legal(action) } -> std::same_as<bool>;
    // Doing nothing would lose: check, or a king about to invade.
    { turn.is_threatened() } -> std::same_as<bool>;
    // The squares that the opponent attacks.
    { turn.attacked() } -> std::same_as<Bitboard>;
    // The result if there is no legal action.
    { turn.result_if_stuck() } -> std::same_as<Result>;
};

template <class Rules>
concept GameRules = GamePosition<typename Rules::Position> &&
    LegalMoveGenerator<typename Rules::Turn> &&
    requires(const typename Rules::Position& position, Action action) {
    typename Rules::Cpu;
    requires std::constructible_from<typename Rules::Turn, decltype(position)>;
    { Rules::after(position, action) } -> std::same_as<typename Rules::Position>;
    // As `after`, with every duel that follows declined.
    { Rules::after_undisputed(position, action) } -> std::same_as<typename Rules::Position>;
    // A result that shows without generating actions and without the history.
    { Rules::evident_result(position) } -> std::same_as<Result>;
    { Rules::is_noisy(position, action) } -> std::same_as<bool>;
    // What moves and where to, below `history_size`.
    { Rules::history_index(position, action) } -> std::same_as<int>;
    { Rules::history_size } -> std::convertible_to<int>;
    // Whether passing is a safe lower bound on the actor's best, for null-move pruning.
    { Rules::may_pass(position) } -> std::same_as<bool>;
    { Rules::after_pass(position) } -> std::same_as<typename Rules::Position>;
};

/// A game may give a player a second action in a row, which `ActionType::pass` waives.
template <class Rules>
concept ExtraTurnRules = GameRules<Rules> && requires(const typename Rules::Position& position) {
    { Rules::is_extra_turn(position) } -> std::same_as<bool>;
};

/// A game may have sealed choices, and captures that the defender can challenge to a duel of them.
template <class Rules>
concept DuelRules = GameRules<Rules> &&
    requires(const typename Rules::Position& position, Action action) {
    // The actor decides something off the board.
    { Rules::is_choice(position) } -> std::same_as<bool>;
    // The opponent has sealed one of the candidates. `reveal` then takes the place of `after`.
    { position.answers_sealed_choice() } -> std::same_as<bool>;
    { Rules::sealed_candidates(position) } -> std::same_as<std::vector<Action>>;
    { Rules::reveal(position, action, action) } -> std::same_as<typename Rules::Position>;

    { Rules::can_be_challenged(position, action) } -> std::same_as<bool>;
    // If the defender has a bid that cannot be matched, the position after it.
    {
        Rules::after_outbidding(position, action)
        } -> std::same_as<std::optional<typename Rules::Position>>;
    // The worst that can follow if the attacker bids enough to be safe.
    { Rules::after_insuring(position, action) } -> std::same_as<typename Rules::Position>;
};

/// Every legal action, for code that can afford to allocate.
template <GameRules Rules>
std::vector<Action> list_actions(const typename Rules::Position& position) {
    ActionBuffer buffer;
    const typename Rules::Turn turn(position);
    return {buffer.data(), turn.generate(Stage::all, buffer.data())};
}

}  // namespace riposte
