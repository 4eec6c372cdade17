#include "engine/records/xboard/stroke_log.hpp"

#include "engine/records/xboard/picture.hpp"
#include "engine/records/xboard/strokes.hpp"

namespace riposte::xboard {

StrokeLog::StrokeLog(Game game, const Canvas& shown)
    : game_(std::move(game)), history_{PlyState{shown, game_.ply_count()}} {}

std::vector<StrokeLog::Lead> StrokeLog::leads() const {
    std::vector<Lead> all;
    if (is_setup(game_.phase())) return all;
    const auto& promoting = history_.back().promoting;
    for (const Action action : game_.legal_actions()) {
        for (const Stroke& stroke : leads_of(game_, action, canvas())) {
            if (!promoting) {
                all.push_back({stroke, action});
            } else if (stroke.from == promoting->from && stroke.to == promoting->to) {
                // XBoard may drop the letter when it relays this, so the signal number also
                // identifies the piece.
                all.push_back(
                    {signal_move(canvas(), stroke.to, static_cast<int>(all.size())), action});
                all.back().stroke.promotion = stroke.promotion;
            }
        }
    }
    return all;
}

bool StrokeLog::receive(const Stroke& relayed) {
    if (is_behind() && history_.back().owed.front().is_relayed_as(relayed)) {
        draw_owed();
        return true;
    }
    if (relayed.is_pass() && is_duel(game_.phase())) {
        draw(relayed);
        return true;
    }
    for (const Lead& lead : leads()) {
        Stroke unpromoted = lead.stroke;
        unpromoted.promotion = 0;
        if (lead.stroke.is_relayed_as(relayed)) {
            play(lead);
            return true;
        }
        if (unpromoted.is_relayed_as(relayed)) {
            draw(unpromoted);
            history_.back().promoting = unpromoted;
            history_.back().owed = {Stroke{}};
            return true;
        }
    }
    return false;
}

void StrokeLog::draw(const Stroke& stroke) {
    PlyState next = history_.back();
    next.canvas.apply(stroke);
    history_.push_back(std::move(next));
}

void StrokeLog::draw_owed() {
    draw(Stroke(history_.back().owed.front()));
    history_.back().owed.erase(history_.back().owed.begin());
}

void StrokeLog::play(const Lead& lead) {
    game_.play(lead.action);
    draw(lead.stroke);
    PlyState& state = history_.back();
    state.actions_played = game_.ply_count();
    state.promoting.reset();

    // The board is not updated until the duel is over.
    Canvas wanted = is_duel(game_.phase()) ? state.canvas : picture_of(game_);
    wanted.side_to_move = game_.actor();
    state.owed = fixups(state.canvas, wanted);
    if (game_.legal_actions().empty() && is_behind() && state.owed.back().is_pass()) {
        state.owed.pop_back();
    }
}

void StrokeLog::undo() {
    history_.pop_back();
    while (game_.ply_count() > history_.back().actions_played) game_.undo();
}

}  // namespace riposte::xboard
