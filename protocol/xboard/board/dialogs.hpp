// Internal: the text of the dialogs in which a human picks, places, bids and promotes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"

namespace riposte::xboard {

inline constexpr std::string_view king_turn_help =
    "King-turn: move a king, or click your opponent's clock to pass. For a whirlwind, click the "
    "king, the cyan dot and the king again.";

struct Dialog {
    /// The human may type either the key or the name.
    struct Choice {
        std::string key;
        std::string name;
        Action action;
    };

    std::string text;
    std::vector<Choice> choices;

    /// The action that `answer` names, or none. An empty answer declines a duel.
    Action find(std::string_view answer) const;
};

/// Asks the actor to choose among legal actions. The text never reveals a sealed choice.
Dialog dialog_for(const Game& game, const std::vector<Action>& actions);

/// The result of the duel that the last action ended, if it ended one.
std::optional<std::string> duel_report(const Game& game);

/// Both sides' stones in a few words; empty in a game without duels.
std::string stones_text(const Game& game);

}  // namespace riposte::xboard
