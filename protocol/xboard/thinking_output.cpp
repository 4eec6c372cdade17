#include "protocol/xboard/thinking_output.hpp"

#include <fmt/format.h>

#include "protocol/xboard/board/dialogs.hpp"

namespace riposte::xboard {
namespace {

int score_of(const Assessment& assessment) {
    constexpr int mate = 100000;
    if (!assessment.mate_in) return assessment.centipawns;
    return *assessment.mate_in + (*assessment.mate_in > 0 ? mate : -mate);
}

}  // namespace

std::string thinking_text(const Game& game, const PvLine& line, Color viewer, bool show_bids) {
    const int score = score_of(line.assessment) * (viewer == game.actor() ? 1 : -1);
    std::string text =
        fmt::format("{} {} {} {}", line.depth, score, line.elapsed.count() / 10, line.nodes);
    for (const Ply& ply : game.preview(line.actions)) {
        if (ply.phase == Phase::challenge && !show_bids) break;
        text += ' ' + ply.san;
    }
    if (line.assessment.is_known_draw) text += " {draw}";
    const std::string stones = stones_text(game);
    return stones.empty() ? text : fmt::format("{} {{{}}}", text, stones);
}

std::string status_text(const Game& game, const PvLine& line, Milliseconds elapsed) {
    return fmt::format("stat01: {} {} {} 0 {}", elapsed.count() / 10, line.nodes, line.depth,
                       game.legal_actions().size());
}

}  // namespace riposte::xboard
