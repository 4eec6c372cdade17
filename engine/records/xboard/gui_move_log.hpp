// Internal: a game, and the moves that were sent to or from XBoard to display it.
#pragma once

#include <optional>
#include <vector>

#include "engine/records/xboard/gui_board.hpp"
#include "movegen/game/game.hpp"

namespace riposte::xboard {

/// Each action after the set-up is shown as an action move and then its fix-ups (see
/// action_moves.hpp), so XBoard's plies determine the whole game.
class GuiMoveLog {
public:
    struct ActionMove {
        GuiMove gui_move;
        Action action;
    };

    /// `shown` is XBoard's board. Its outer ranks may differ from those of `gui_board_of(game)`.
    GuiMoveLog(Game game, const GuiBoard& shown);

    const Game& game() const { return game_; }
    int ply_count() const { return static_cast<int>(history_.size()) - 1; }
    const GuiBoard& gui_board() const { return history_.back().gui_board; }
    const GuiBoard& gui_board_after(int plies) const { return history_.at(plies).gui_board; }

    const std::vector<GuiMove>& pending_fixups() const { return history_.back().pending_fixups; }
    bool has_pending_fixups() const { return !pending_fixups().empty(); }
    /// Whether a pawn stands on its last rank and has yet to be promoted.
    bool is_promoting() const { return history_.back().promoting.has_value(); }

    /// Returns every GUI move that could identify the next action. For each action, the form that
    /// the engine sends comes first.
    std::vector<ActionMove> action_moves() const;

    /// Applies a ply that XBoard relayed. Returns false, and changes nothing, if it cannot come
    /// next.
    bool receive(const GuiMove& relayed);
    void play(const ActionMove& action_move);
    /// Applies a GUI move that stands for no action.
    void apply_gui_move(const GuiMove& gui_move);
    void apply_next_fixup();
    /// Takes back one ply. The log must not be empty.
    void undo();

private:
    /// The state after one of XBoard's plies.
    struct PlyState {
        GuiBoard gui_board;
        std::size_t actions_played = 0;
        std::vector<GuiMove> pending_fixups = {};
        std::optional<GuiMove> promoting = {};
    };

    Game game_;
    std::vector<PlyState> history_;
};

}  // namespace riposte::xboard
