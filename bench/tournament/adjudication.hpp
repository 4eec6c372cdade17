// Internal: adjudicates a game by the engines' scores or by its length.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bench/tournament/players/player.hpp"

namespace riposte::tournament {

/// Applies when both engines' scores have met the threshold for `move_count` moves each.
struct ScoreRule {
    int move_count = 0;
    int centipawns = 0;
    int from_move = 0;

    /// Parses "movecount=N,score=CP[,movenumber=N]". Throws an InputError that names `flag`.
    static ScoreRule parse(std::string_view text, std::string_view flag);
    std::string text() const;
};

struct Adjudication {
    /// Nemesis pawns can delay the fifty-move rule indefinitely, so there is always a limit.
    static constexpr int default_max_moves = 1000;

    std::optional<ScoreRule> resign;
    std::optional<ScoreRule> draw;
    int max_moves = default_max_moves;
};

/// Tracks the scores of one game, starting after its opening.
class Adjudicator {
public:
    explicit Adjudicator(const Adjudication& rules) : rules_(rules) {}

    /// Call this for each normal turn, but not for a pick, a bid or a king-turn.
    void add_move(Color mover, const std::optional<ReportedScore>& reported);
    Outcome verdict(int move_number) const;

private:
    Adjudication rules_;
    int plies_ = 0;
    int drawn_plies_ = 0;
    /// By colour: the number of consecutive plies whose score has that side winning.
    std::array<int, 2> winning_plies_{};
};

}  // namespace riposte::tournament
