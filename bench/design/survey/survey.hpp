// Internal: collects the games of a survey.
#pragma once

#include <filesystem>

#include "bench/design/survey/game_facts.hpp"
#include "bench/design/survey/score_models.hpp"
#include "bench/selfplay/stored_games.hpp"

namespace riposte::survey {

class Survey {
public:
    /// Skips a game that was added before. Throws an InputError if the game has other rules than
    /// the earlier ones.
    void add(const VariantPtr& variant, const selfplay::GameRecord& record,
             const GameOrigin& origin = {});
    /// Adds a self-play file, or every one under a folder.
    void add_stored_games(const std::filesystem::path& path);

    /// Null until a game is added.
    const VariantPtr& variant() const { return variant_; }
    const std::vector<GameFacts>& games() const { return games_; }
    /// The number of set-ups that the games are meant to cover.
    std::size_t setup_count() const { return setup_count_; }
    const ScoreModels& score_models() const { return score_models_; }
    std::size_t duplicates() const { return filter_.duplicates(); }

private:
    void check_rules(const VariantPtr& variant);

    VariantPtr variant_;
    /// Of the variant: the number of set-ups, and the move number of the start position.
    std::size_t all_setups_ = 0;
    int first_move_number_ = 1;

    selfplay::DuplicateFilter filter_;
    std::vector<GameFacts> games_;
    std::size_t setup_count_ = 0;
    ScoreModels score_models_;
};

}  // namespace riposte::survey
