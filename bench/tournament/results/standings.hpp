// Internal: the running totals of a match.
#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "bench/support/color_results.hpp"
#include "bench/tournament/results/manifest.hpp"
#include "movegen/game/outcome.hpp"

namespace riposte::tournament {

struct GameResult {
    GameIndex index = 0;
    Result result = Result::draw;
    bool is_forfeit = false;
    /// The piece pair or the match-up, if any.
    std::string setup = {};
    /// A hash of the start position, the moves and the result. By default it is unique to the game,
    /// which then counts as no repeat.
    std::uint64_t moves = static_cast<std::uint64_t>(index);
};

struct GameCounts {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    void add(int half_points) { ++(half_points == 2 ? wins : half_points == 1 ? draws : losses); }
    std::int64_t games() const { return wins + draws + losses; }
    /// The score in percent.
    double percent() const;
};

/// One engine against all the others.
struct EngineTotals {
    GameCounts score;
    Pentanomial pairs{};
    Repetition repetition;
    std::int64_t forfeits = 0;
};

/// One engine against one other.
struct HeadToHead {
    GameCounts counts;
    Pentanomial pairs{};
    Repetition repetition;
};

struct SetupTotals {
    GameCounts first_engine;
    GameCounts white;
};

/// The first engine's Elo after this number of its games.
struct EloSample {
    std::int64_t games;
    EloEstimate estimate;
};

class Standings {
public:
    explicit Standings(Manifest manifest);

    /// Games may be added in any order, but each only once.
    void add(const GameResult& game);

    const Manifest& manifest() const { return manifest_; }
    const Schedule& schedule() const { return schedule_; }
    bool has(GameIndex game) const;
    std::int64_t game_count() const { return game_count_; }
    /// Whether every game has been played, or the SPRT has decided.
    bool is_finished() const {
        return game_count_ == schedule_.game_count() || verdict_ != Verdict::open;
    }

    const std::vector<EngineTotals>& engines() const { return engines_; }
    HeadToHead head_to_head(int engine, int opponent) const;
    /// The engines' indexes, best score first.
    std::vector<int> ranking() const;
    const std::map<std::string, SetupTotals>& setups() const { return setups_; }
    ColorResults::Summary color_results() const { return color_results_.summary(); }
    /// The games of complete pairs that the same two engines had already played, with the same
    /// colours.
    std::int64_t repeated_games() const { return repeated_games_; }
    /// The first engine's Elo over the match, in at most 400 evenly spaced samples.
    std::vector<EloSample> history() const;

    /// Both are frozen when the SPRT first reaches a bound.
    Verdict verdict() const { return verdict_; }
    double log_likelihood_ratio() const { return ratio_; }

private:
    void count_copies(const GameResult& game);
    void add_pair(const Pairing& pairing, int white_half_points);
    std::optional<EloSample> latest_sample() const;

    Manifest manifest_;
    Schedule schedule_;
    std::vector<bool> played_;
    std::int64_t game_count_ = 0;
    std::vector<EngineTotals> engines_;
    std::map<std::array<int, 2>, HeadToHead> head_to_heads_;
    std::map<std::string, SetupTotals> setups_;
    /// The games whose pair is not yet complete.
    std::map<GameIndex, GameResult> unpaired_;
    /// By a hash of the engines and the moves.
    std::unordered_map<std::uint64_t, std::int64_t> copies_;
    std::int64_t repeated_games_ = 0;
    ColorResults color_results_;

    std::vector<EloSample> history_;
    std::int64_t games_per_sample_ = 2;
    Verdict verdict_ = Verdict::open;
    double ratio_ = 0;
};

}  // namespace riposte::tournament
