#include "engine/records/xboard/gui_move_log.hpp"

#include "engine/records/xboard/action_moves.hpp"
#include "engine/records/xboard/gui_position.hpp"

namespace riposte::xboard {

GuiMoveLog::GuiMoveLog(Game game, const GuiBoard& shown)
    : game_(std::move(game)), history_{PlyState{shown, game_.ply_count()}} {}

std::vector<GuiMoveLog::ActionMove> GuiMoveLog::action_moves() const {
    std::vector<ActionMove> all;
    if (is_setup(game_.phase())) return all;
    const auto& promoting = history_.back().promoting;
    for (const Action action : game_.legal_actions()) {
        for (const GuiMove& gui_move : gui_moves_for(game_, action, gui_board())) {
            if (!promoting) {
                all.push_back({gui_move, action});
            } else if (gui_move.from == promoting->from && gui_move.to == promoting->to) {
                // XBoard may drop the letter when it relays this, so the signal number also
                // identifies the piece.
                all.push_back(
                    {signal_move(gui_board(), gui_move.to, static_cast<int>(all.size())), action});
                all.back().gui_move.promotion = gui_move.promotion;
            }
        }
    }
    return all;
}

bool GuiMoveLog::receive(const GuiMove& relayed) {
    if (has_pending_fixups() && history_.back().pending_fixups.front().is_relayed_as(relayed)) {
        apply_next_fixup();
        return true;
    }
    if (relayed.is_pass() && is_duel(game_.phase())) {
        apply_gui_move(relayed);
        return true;
    }
    for (const ActionMove& action_move : action_moves()) {
        GuiMove unpromoted = action_move.gui_move;
        unpromoted.promotion = 0;
        if (action_move.gui_move.is_relayed_as(relayed)) {
            play(action_move);
            return true;
        }
        if (unpromoted.is_relayed_as(relayed)) {
            apply_gui_move(unpromoted);
            history_.back().promoting = unpromoted;
            history_.back().pending_fixups = {GuiMove{}};
            return true;
        }
    }
    return false;
}

void GuiMoveLog::apply_gui_move(const GuiMove& gui_move) {
    PlyState next = history_.back();
    next.gui_board.apply(gui_move);
    history_.push_back(std::move(next));
}

void GuiMoveLog::apply_next_fixup() {
    apply_gui_move(GuiMove(history_.back().pending_fixups.front()));
    history_.back().pending_fixups.erase(history_.back().pending_fixups.begin());
}

void GuiMoveLog::play(const ActionMove& action_move) {
    const ActionView move = game_.describe(action_move.action);
    game_.play(action_move.action);
    apply_gui_move(action_move.gui_move);
    PlyState& state = history_.back();
    state.actions_played = game_.ply_count();
    state.promoting.reset();

    // The board is not updated until the duel is over.
    GuiBoard wanted = is_duel(game_.phase()) ? state.gui_board : gui_board_of(game_);
    wanted.side_to_move = game_.actor();
    state.pending_fixups = fixups_after(move, state.gui_board, wanted);
    if (game_.legal_actions().empty() && has_pending_fixups() &&
        state.pending_fixups.back().is_pass()) {
        state.pending_fixups.pop_back();
    }
}

void GuiMoveLog::undo() {
    history_.pop_back();
    while (game_.ply_count() > history_.back().actions_played) game_.undo();
}

}  // namespace riposte::xboard
