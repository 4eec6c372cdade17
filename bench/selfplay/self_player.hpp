// Internal: plays one game of the engine against itself.
#pragma once

#include "bench/selfplay/game_record.hpp"
#include "bench/selfplay/survey_plan.hpp"
#include "engine/game_search.hpp"

namespace riposte::selfplay {

inline constexpr std::int64_t max_nodes = 1'000'000'000;

struct PlaySettings {
    VariantPtr variant;
    NetworkChoice networks = {};
    std::uint64_t nodes = 2000;
    std::uint64_t seed = 1;
    /// The percentage of games that start from a random endgame.
    int endgame_percent = 0;
    std::shared_ptr<const tablebase::TableSet> tables = nullptr;
    /// If set, this replaces the random openings.
    std::function<Game(Random&)> make_start = {};
    /// If set, the games measure the variant's balance. They open with sound moves, and are played
    /// to the end.
    std::optional<SurveyPlan> survey = std::nullopt;
};

/// Each thread needs its own. A game depends only on the settings and its index.
class SelfPlayer {
public:
    explicit SelfPlayer(const PlaySettings& settings);

    GameRecord play(std::int64_t index);

private:
    Game make_opening(std::int64_t index);
    Game make_endgame(std::int64_t index);
    GameRecord play_for_survey(std::int64_t index);
    Game set_up(std::int64_t index);
    Decision decide(const Game& game) { return decide(game, settings_.nodes); }
    Decision decide(const Game& game, std::uint64_t nodes);
    Decision search(const Game& game, const Limits& limits);

    const PlaySettings& settings_;
    std::vector<std::string> setups_;
    Workspace workspace_;
};

}  // namespace riposte::selfplay
