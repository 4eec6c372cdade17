// Internal: a game together with the plies that XBoard has seen of it.
#pragma once

#include <optional>
#include <vector>

#include "engine/records/xboard/canvas.hpp"
#include "movegen/game/game.hpp"

namespace riposte::xboard {

/// Each action after the set-up is a lead and its fix-ups, so XBoard's plies are a full record.
class StrokeLog {
public:
    struct Lead {
        Stroke stroke;
        Action action;
    };

    /// `shown` is XBoard's board, which may differ from `picture_of(game)` on the ledges.
    StrokeLog(Game game, const Canvas& shown);

    const Game& game() const { return game_; }
    int ply_count() const { return static_cast<int>(history_.size()) - 1; }
    const Canvas& canvas() const { return history_.back().canvas; }
    const Canvas& canvas_after(int plies) const { return history_.at(plies).canvas; }

    /// The fix-ups still to come.
    const std::vector<Stroke>& owed() const { return history_.back().owed; }
    bool is_behind() const { return !owed().empty(); }
    /// Whether a pawn stands on its last rank and has yet to be promoted.
    bool is_promoting() const { return history_.back().promoting.has_value(); }

    /// Every stroke that could name the next action. For each action, the engine's own is first.
    std::vector<Lead> leads() const;

    /// Takes a ply as XBoard relays it. Returns false, and changes nothing, if it cannot come next.
    bool receive(const Stroke& relayed);
    void play(const Lead& lead);
    /// A stroke that is no action.
    void draw(const Stroke& stroke);
    void draw_owed();
    /// Takes back one ply, of at least one.
    void undo();

private:
    /// How things stand after one of XBoard's plies.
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
