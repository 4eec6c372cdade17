// Internal: the engine as one of the two players: its searches, pondering, hints and sealed bids.
#pragma once

#include <functional>
#include <optional>

#include "protocol/console.hpp"
#include "protocol/xboard/board/gui_game.hpp"
#include "protocol/xboard/limit_settings.hpp"
#include "protocol/xboard/resign_policy.hpp"
#include "protocol/xboard/search_driver.hpp"

namespace riposte::xboard {

class EnginePlayer {
public:
    /// `announce` plays an action and sends it to the GUI.
    EnginePlayer(SearchDriver& search, GuiGame& gui, Console& console, const Settings& settings,
                 std::function<void(Action)> announce);

    LimitSettings& limit_settings() { return limit_settings_; }
    ResignPolicy& resign_policy() { return resign_policy_; }

    /// None in force mode, in analysis and after resigning.
    std::optional<Color> side() const { return side_; }
    void set_side(std::optional<Color> side) { side_ = side; }
    bool is_to_act() const { return game().actor() == side_; }
    /// Whether a search is running for an action that the engine has to play.
    bool is_deciding() const;

    void set_pondering(bool pondering);
    /// Does nothing unless pondering is on and a reply is expected.
    void start_pondering(bool show_hint);
    void start_turn();
    /// Takes the result of `start_turn` or `start_sealing_bid`. With `seals_bids`, the engine fixes
    /// its bid for a duel before the opponent is asked for theirs.
    void on_decision(Purpose purpose, const Decision& decision, Milliseconds spent,
                     bool seals_bids);

    /// Starts a search for the engine's bid, if the opponent may challenge in `game` and the engine
    /// would have to answer. Returns whether it did.
    bool start_sealing_bid(Game game);
    /// The bid that the engine has fixed and not yet shown, or none.
    Action sealed_bid() const { return sealed_bid_; }

    /// Sends the best known move for the opponent, or starts a search for one.
    void give_hint();
    void set_hint(Action hint) { hint_ = hint; }

    /// Drops all that was worked out for the current position.
    void forget_position();

private:
    const Game& game() const { return gui_.game(); }
    Limits limits() const;
    /// Offers a draw or resigns, if the policy says so. Returns whether it resigned.
    bool resigns(const Decision& decision);
    /// Returns whether the action has to wait for a bid, the engine's or the opponent's.
    bool hold_for_duel(Action action);
    void play(const Decision& decision);

    SearchDriver& search_;
    GuiGame& gui_;
    Console& console_;
    std::function<void(Action)> announce_;
    LimitSettings limit_settings_;
    ResignPolicy resign_policy_;

    std::optional<Color> side_ = black;
    bool ponders_ = false;
    /// A capture is held back while the engine chooses its bid, so that this uses its own clock.
    Action held_capture_{};
    Action sealed_bid_{};
    Action hint_{};
};

}  // namespace riposte::xboard
