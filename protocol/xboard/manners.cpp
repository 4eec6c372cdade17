#include "protocol/xboard/manners.hpp"

#include <cstdlib>

namespace riposte::xboard {
namespace {

constexpr int moves_before_resigning = 3;
constexpr int moves_before_offering = 10;
constexpr int first_late_move = 40;
/// In centipawns.
constexpr int level_margin = 15;
constexpr int clear_disadvantage = 100;

}  // namespace

Gesture Manners::judge(Color side, int move_number, const Assessment& assessment) {
    if (streaks_.side != side) streaks_ = {side};
    const int score = assessment.centipawns;
    streaks_.last_score = score;
    streaks_.is_late = move_number >= first_late_move;
    streaks_.lost_moves = score <= -settings_.resign_score ? streaks_.lost_moves + 1 : 0;
    streaks_.level_moves = std::abs(score) <= level_margin ? streaks_.level_moves + 1 : 0;
    if (settings_.resigns && streaks_.lost_moves >= moves_before_resigning) return Gesture::resign;
    if (!settings_.offers_draws || !streaks_.is_late ||
        streaks_.level_moves < moves_before_offering) {
        return Gesture::none;
    }
    // An offer that was turned down is not made again at once.
    streaks_.level_moves = 0;
    return Gesture::offer_draw;
}

bool Manners::accepts_draw() const {
    return settings_.offers_draws && streaks_.last_score &&
           *streaks_.last_score <= (streaks_.is_late ? level_margin : -clear_disadvantage);
}

}  // namespace riposte::xboard
