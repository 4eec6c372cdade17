// Internal: what `Game` needs from a rule family: FEN, SAN, the set-up and the position editor.
//
// This is the cold side of "a game is a type". rules.hpp has the hot side, for search and perft.
// families.hpp lists the types that fit.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/draft.hpp"
#include "movegen/game/outcome.hpp"
#include "movegen/game/rules.hpp"
#include "movegen/game/view.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

/// The questions about one position are free functions in the family's namespace.
template <class Position>
concept DescribedPosition = GamePosition<Position> &&
    requires(const Position& position, Action action, Color color, std::string_view text) {
    { legal_actions(position) } -> std::same_as<std::vector<Action>>;
    { after(position, action) } -> std::same_as<Position>;
    // Without repetition and the fifty-move rule, which `Game` adds.
    { outcome(position) } -> std::same_as<Outcome>;
    // False only if the side's material rules out every win.
    { has_winning_material(position, color) } -> std::same_as<bool>;
    // The letters of the two picks, White's first. Empty until both are made, or if there are none.
    { setup_letters(position) } -> std::same_as<std::string>;

    { view(position) } -> std::same_as<BoardView>;
    { describe(position, action) } -> std::same_as<ActionView>;
    { draft_of(position) } -> std::same_as<PositionDraft>;

    { write_fen(position) } -> std::same_as<std::string>;
    { write_token(position, action) } -> std::same_as<std::string>;
    { write_san(position, action) } -> std::same_as<std::string>;
    // The legal actions that the text could mean.
    { match_token(position, text) } -> std::same_as<std::vector<Action>>;
    { match_san(position, text) } -> std::same_as<std::vector<Action>>;
    // What the actor must do, for the message that refuses an action.
    { expected_action(position) } -> std::same_as<std::string>;
};

/// Optional: a family in which a player answers a choice without seeing it.
template <class Position>
concept SealedChoicePosition = requires(const Position& position, Action action) {
    { can_seal(position) } -> std::same_as<bool>;
    { position.answers_sealed_choice() } -> std::same_as<bool>;
    // Takes the place of `after` for the answer, and is given both choices.
    { reveal(position, action, action) } -> std::same_as<Position>;
};

/// The questions about a variant are static members. Readers throw InputError.
template <class Type>
concept RuleFamily = DescribedPosition<typename Type::Position> &&
    requires(const Variant& variant, std::string_view fen, std::vector<std::string>& assumptions,
             const PositionDraft& draft) {
    { Type::id } -> std::convertible_to<Family>;
    { Type::traits(variant) } -> std::same_as<VariantTraits>;
    // Before any pick.
    { Type::start_position(variant) } -> std::same_as<typename Type::Position>;
    { Type::read_fen(variant, fen, assumptions) } -> std::same_as<typename Type::Position>;
    // Whether the FEN's castling rights are valid only in Chess960, which the variant is not.
    { Type::needs_chess960(variant, fen) } -> std::same_as<bool>;
    // `read_fen` then validates it.
    { Type::write_draft(variant, draft) } -> std::same_as<std::string>;
};

}  // namespace riposte
