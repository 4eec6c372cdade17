// Internal: a game as the GUI holds it, and the lines that keep the two in step.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"

namespace riposte::xboard {

using Lines = std::vector<std::string>;

/// The methods with a body are what suits a GUI that knows the rules.
class Board {
public:
    virtual ~Board() = default;

    virtual const Game& game() const = 0;
    /// These two are as the GUI counts, which may be more plies than the game has had.
    virtual Color side_to_move() const { return game().actor(); }
    virtual int ply_count() const = 0;

    /// What the GUI must be told of a new game.
    virtual Lines setup_commands() = 0;
    /// Throws an InputError for a bad FEN.
    virtual Lines set_position(std::string_view fen) = 0;
    /// Plays a move that the GUI sent. Returns false, and changes nothing, if it is illegal.
    virtual bool receive(std::string_view move) = 0;
    /// Plays an action that the GUI has yet to hear of.
    virtual Lines announce(Action action) = 0;
    /// Takes back one of the GUI's plies, of at least one.
    virtual void undo() = 0;

    /// A legal action as the GUI reads it.
    virtual std::string move_text(Action action) const = 0;
    /// The action that the GUI means by `move`, or none.
    virtual Action find_action(std::string_view move) const = 0;
    /// Whether the GUI would uphold a claim of `game().outcome()`.
    virtual bool may_claim_result() const = 0;

    /// Whether the GUI has yet to see the whole effect of the last action.
    virtual bool is_behind() const { return false; }
    virtual Lines catch_up() { return {}; }
    /// Takes back further plies, if need be, until `color` is about to begin a turn.
    virtual Lines retract_to_turn_of(Color /*color*/) { return {}; }
    /// Starts the clock of `color` during a duel.
    virtual Lines pass_move_to(Color /*color*/) { return {}; }
    /// The actions to choose from, if they cannot be told apart by clicks.
    virtual std::vector<Action> dialog_choices() const { return {}; }

    /// A person picks up the piece on a square, or puts it down there.
    virtual Lines lift(std::string_view /*square*/, bool /*may_move*/) { return {}; }
    virtual Lines put(std::string_view /*square*/) { return {}; }
    /// The GUI has refused a move or a claim.
    virtual Lines on_rejection() const { return {}; }
};

}  // namespace riposte::xboard
