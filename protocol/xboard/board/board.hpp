// Internal: translates between a game's actions and the moves on the GUI's board.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"

namespace riposte::xboard {

using Lines = std::vector<std::string>;

/// A method that returns Lines returns what must be sent to the GUI. The default implementations
/// suit a GUI that knows the rules.
class Board {
public:
    virtual ~Board() = default;

    virtual const Game& game() const = 0;
    /// These two follow the GUI, which may need several plies to show one action.
    virtual Color side_to_move() const { return game().actor(); }
    virtual int ply_count() const = 0;

    /// The `setup` and `piece` commands that describe the variant to the GUI.
    virtual Lines setup_commands() = 0;
    /// Throws an InputError for a bad FEN.
    virtual Lines set_position(std::string_view fen) = 0;
    /// Plays a move that the GUI sent. Returns false, and changes nothing, if it is illegal.
    virtual bool receive(std::string_view move) = 0;
    /// Plays an action that did not come from the GUI.
    virtual Lines announce(Action action) = 0;
    /// Takes back one of the GUI's plies. There must be one.
    virtual void undo() = 0;

    /// A legal action in the GUI's notation.
    virtual std::string move_text(Action action) const = 0;
    /// The action that the GUI means by `move`, or none.
    virtual Action find_action(std::string_view move) const = 0;
    /// Whether the GUI would accept a claim of `game().outcome()`.
    virtual bool may_claim_result() const = 0;

    /// Whether fix-up moves are still needed to show the last action. `sync_gui` sends them.
    virtual bool has_pending_fixups() const { return false; }
    virtual Lines sync_gui() { return {}; }
    /// Takes back further plies, if need be, until `color` is about to begin a turn.
    virtual Lines retract_to_turn_of(Color /*color*/) { return {}; }
    /// During a duel, sends a null move if needed, so that the clock of `color` runs.
    virtual Lines start_clock_of(Color /*color*/) { return {}; }
    /// The actions to offer in a dialog. Empty if the next action is made by clicking.
    virtual std::vector<Action> dialog_choices() const { return {}; }

    /// A human picks up the piece on a square, or puts it down there.
    virtual Lines lift(std::string_view /*square*/, bool /*may_move*/) { return {}; }
    virtual Lines put(std::string_view /*square*/) { return {}; }
    /// Called when the GUI has rejected a move or a claim.
    virtual Lines on_rejection() const { return {}; }
};

}  // namespace riposte::xboard
