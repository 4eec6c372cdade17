// Internal: ends games early on the engines' scores, or on their length.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bench/tournament/players/player.hpp"

namespace riposte::tournament {

/// Holds once both engines' scores have met it for `move_count` moves each.
struct ScoreRule {
    int move_count = 0;
    int centipawns = 0;
    int from_move = 0;

    /// "movecount=N,score=CP[,movenumber=N]". Throws an InputError that names `flag`.
    static ScoreRule parse(std::string_view text, std::string_view flag);
    std::string text() const;
};

struct Adjudication {
    /// Nemesis pawns can put off the fifty-move rule for ever, so there is always some limit.
    static constexpr int default_max_moves = 1000;

    std::optional<ScoreRule> resign;
    std::optional<ScoreRule> draw;
    int max_moves = default_max_moves;
};

/// Follows one game from the end of its opening.
class Adjudicator {
public:
    explicit Adjudicator(const Adjudication& rules) : rules_(rules) {}

    /// For each normal turn.
    void add_move(Color mover, const std::optional<ReportedScore>& reported);
    Outcome verdict(int move_number) const;

private:
    Adjudication rules_;
    int plies_ = 0;
    int drawn_plies_ = 0;
    /// For each colour, how many plies in a row have seen it winning.
    std::array<int, 2> winning_plies_{};
};

}  // namespace riposte::tournament
