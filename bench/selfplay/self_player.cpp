#include "bench/selfplay/self_player.hpp"

#include <cstdlib>

#include "bench/openings/random_endgames.hpp"
#include "bench/openings/random_openings.hpp"
#include "bench/openings/setups.hpp"

namespace riposte::selfplay {
namespace {

/// Ends games that stay won or level, since their remaining moves add little training data.
class Adjudicator {
public:
    Result adjudicate(Score for_white, const Game& game) {
        constexpr Score win_score = 1800;
        constexpr Score draw_score_limit = 12;
        constexpr std::size_t max_plies = 500;
        const std::size_t ply = game.ply_count();
        // A lead in an endgame may not win, and the network has to learn when it does.
        const bool is_won = is_decisive(for_white) ||
                            (std::abs(for_white) >= win_score && !openings::is_endgame(game));
        const bool has_changed_sign = (for_white > 0) != (last_score_ > 0);
        last_score_ = for_white;
        won_plies_ = is_won && !has_changed_sign ? won_plies_ + 1 : 0;
        level_plies_ = std::abs(for_white) <= draw_score_limit && ply >= 70 ? level_plies_ + 1 : 0;
        if (won_plies_ >= 4) return win_for(for_white > 0 ? white : black);
        return level_plies_ >= 12 || ply >= max_plies ? Result::draw : Result::open;
    }

private:
    Score last_score_ = 0;
    int won_plies_ = 0;
    int level_plies_ = 0;
};

}  // namespace

SelfPlayer::SelfPlayer(const PlaySettings& settings)
    : settings_(settings), setups_(openings::select_setups(*settings.variant)), workspace_(1) {}

Decision SelfPlayer::decide(const Game& game) {
    SearchTask task;
    task.networks = settings_.networks;
    task.tables = settings_.tables;
    task.limits.nodes = 8 * settings_.nodes;
    task.limits.soft_node_limit = settings_.nodes;
    return search_game(game, std::move(task), workspace_);
}

/// Training benefits from unbalanced openings, so only clearly lost ones are rejected.
Game SelfPlayer::make_opening(std::int64_t index) {
    constexpr Score max_opening_score = 600;
    Random& random = workspace_.random;
    for (Score tolerance = max_opening_score;; tolerance += tolerance / 16) {
        Game game = openings::set_up(settings_.variant, setups_[index % setups_.size()], random);
        if (openings::play_random_plies(game, static_cast<int>(4 + random.below(7)), random) &&
            std::abs(decide(game).assessment.centipawns) <= tolerance) {
            return {settings_.variant, game.fen()};
        }
    }
}

/// A random endgame in which the search does not find a mate at once.
Game SelfPlayer::make_endgame(std::int64_t index) {
    for (;;) {
        Game game = openings::random_endgame(settings_.variant, setups_[index % setups_.size()],
                                             workspace_.random);
        if (!decide(game).assessment.mate_in) return game;
    }
}

GameRecord SelfPlayer::play(std::int64_t index) {
    workspace_.clear();
    workspace_.random = Random(derive_seed(settings_.seed, index));
    const bool starts_from_endgame =
        settings_.endgame_percent > 0 &&
        static_cast<int>(workspace_.random.below(100)) < settings_.endgame_percent;
    Game game = settings_.make_start  ? settings_.make_start(workspace_.random)
                : starts_from_endgame ? make_endgame(index)
                                      : make_opening(index);
    GameRecord record{index, game.fen(), {}};
    Adjudicator adjudicator;
    while (record.result == Result::open) {
        const Decision decision = decide(game);
        const Score score = decision.assessment.centipawns;
        record.actions.push_back({decision.action, score});
        const Result adjudicated =
            adjudicator.adjudicate(game.actor() == white ? score : -score, game);
        game.play(decision.action);
        const Outcome outcome = game.outcome();
        record.result = outcome.is_over() ? outcome.result : adjudicated;
    }
    return record;
}

}  // namespace riposte::selfplay
