// Internal: a game together with the GUI moves that XBoard has seen of it.
#pragma once

#include <optional>
#include <vector>

#include "engine/records/xboard/canvas.hpp"
#include "movegen/game/game.hpp"

namespace riposte::xboard {

/// Each action after the set-up is shown as an action move and then its fix-ups (see
/// action_moves.hpp), so XBoard's plies determine the whole game.
class StrokeLog {
public:
    struct Lead {
        Stroke stroke;
        Action action;
    };

    /// `shown` is XBoard's board. Its outer ranks may differ from those of `gui_board_of(game)`.
    StrokeLog(Game game, const Canvas& shown);

    const Game& game() const { return game_; }
    int ply_count() const { return static_cast<int>(history_.size()) - 1; }
    const Canvas& canvas() const { return history_.back().canvas; }
    const Canvas& canvas_after(int plies) const { return history_.at(plies).canvas; }

    const std::vector<Stroke>& owed() const { return history_.back().owed; }
    bool is_behind() const { return !owed().empty(); }
    /// Whether a pawn stands on its last rank and has yet to be promoted.
    bool is_promoting() const { return history_.back().promoting.has_value(); }

    /// Returns every GUI move that could identify the next action. For each action, the form that
    /// the engine sends comes first.
    std::vector<Lead> leads() const;

    /// Applies a ply that XBoard relayed. Returns false, and changes nothing, if it cannot come
    /// next.
    bool receive(const Stroke& relayed);
    void play(const Lead& lead);
    /// Applies a GUI move that stands for no action.
    void draw(const Stroke& stroke);
    void draw_owed();
    /// Takes back one ply. The log must not be empty.
    void undo();

private:
    /// The state after one of XBoard's plies.
    struct PlyState {
        Canvas canvas;
        std::size_t actions_played = 0;
        std::vector<Stroke> owed = {};
        std::optional<Stroke> promoting = {};
    };

    Game game_;
    std::vector<PlyState> history_;
};

}  // namespace riposte::xboard
