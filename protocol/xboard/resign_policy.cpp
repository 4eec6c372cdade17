#include "protocol/xboard/resign_policy.hpp"

#include <cstdlib>

namespace riposte::xboard {
namespace {

constexpr int moves_before_resigning = 3;
constexpr int moves_before_offering = 10;
constexpr int first_late_move = 40;
/// In centipawns.
constexpr int draw_margin = 15;
constexpr int clear_disadvantage = 100;

}  // namespace

Intent ResignPolicy::on_score(Color side, int move_number, const Assessment& assessment) {
    if (streaks_.side != side) streaks_ = {side};
    const int score = assessment.centipawns;
    streaks_.last_score = score;
    streaks_.is_late = move_number >= first_late_move;
    streaks_.losing_moves = score <= -settings_.resign_score ? streaks_.losing_moves + 1 : 0;
    streaks_.drawn_moves = std::abs(score) <= draw_margin ? streaks_.drawn_moves + 1 : 0;
    if (settings_.resigns && streaks_.losing_moves >= moves_before_resigning) return Intent::resign;
    if (!settings_.offers_draws || !streaks_.is_late ||
        streaks_.drawn_moves < moves_before_offering) {
        return Intent::none;
    }
    // Do not repeat a declined offer on the next move.
    streaks_.drawn_moves = 0;
    return Intent::offer_draw;
}

bool ResignPolicy::accepts_draw() const {
    return settings_.offers_draws && streaks_.last_score &&
           *streaks_.last_score <= (streaks_.is_late ? draw_margin : -clear_disadvantage);
}

}  // namespace riposte::xboard
