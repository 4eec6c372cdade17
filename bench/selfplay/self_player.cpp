#include "bench/selfplay/self_player.hpp"

#include <cstdlib>

#include "bench/openings/random_endings.hpp"
#include "bench/openings/random_openings.hpp"
#include "bench/openings/setups.hpp"

namespace riposte::selfplay {
namespace {

/// Ends games whose remaining moves would teach little.
class EarlyEnd {
public:
    Result judge(Score for_white, const Game& game) {
        constexpr Score won = 1800;
        constexpr Score level = 12;
        constexpr std::size_t longest_game = 500;
        const std::size_t ply = game.ply_count();
        // A lead in an ending may be no win, which is just what there is to learn.
        const bool is_won =
            is_decisive(for_white) || (std::abs(for_white) >= won && !openings::is_ending(game));
        const bool has_turned = (for_white > 0) != (last_ > 0);
        last_ = for_white;
        decided_plies_ = is_won && !has_turned ? decided_plies_ + 1 : 0;
        level_plies_ = std::abs(for_white) <= level && ply >= 70 ? level_plies_ + 1 : 0;
        if (decided_plies_ >= 4) return win_for(for_white > 0 ? white : black);
        return level_plies_ >= 12 || ply >= longest_game ? Result::draw : Result::open;
    }

private:
    Score last_ = 0;
    int decided_plies_ = 0;
    int level_plies_ = 0;
};

}  // namespace

SelfPlayer::SelfPlayer(const PlaySettings& settings)
    : settings_(settings), setups_(openings::select_setups(*settings.variant)), workspace_(1) {}

Decision SelfPlayer::decide(const Game& game) {
    Task task;
    task.networks = settings_.networks;
    task.tables = settings_.tables;
    task.limits.nodes = 8 * settings_.nodes;
    task.limits.enough_nodes = settings_.nodes;
    return search_game(game, std::move(task), workspace_);
}

/// Unlike a match, training wants some lopsided starts: only the clearly lost ones are redrawn.
Game SelfPlayer::make_opening(std::int64_t index) {
    constexpr Score most_lopsided = 600;
    Random& random = workspace_.random;
    for (Score tolerance = most_lopsided;; tolerance += tolerance / 16) {
        Game game = openings::set_up(settings_.variant, setups_[index % setups_.size()], random);
        if (openings::play_random_plies(game, static_cast<int>(4 + random.below(7)), random) &&
            std::abs(decide(game).assessment.centipawns) <= tolerance) {
            return {settings_.variant, game.fen()};
        }
    }
}

/// One whose result is not plain at once.
Game SelfPlayer::make_ending(std::int64_t index) {
    for (;;) {
        Game game = openings::random_ending(settings_.variant, setups_[index % setups_.size()],
                                            workspace_.random);
        if (!decide(game).assessment.mate_in) return game;
    }
}

GameRecord SelfPlayer::play(std::int64_t index) {
    workspace_.clear();
    workspace_.random = Random(derive_seed(settings_.seed, index));
    const bool starts_late =
        settings_.ending_percent > 0 &&
        static_cast<int>(workspace_.random.below(100)) < settings_.ending_percent;
    Game game = settings_.make_start ? settings_.make_start(workspace_.random)
                : starts_late        ? make_ending(index)
                                     : make_opening(index);
    GameRecord record{index, game.fen(), {}};
    EarlyEnd early_end;
    while (record.result == Result::open) {
        const Decision decision = decide(game);
        const Score score = decision.assessment.centipawns;
        record.actions.push_back({decision.action, score});
        const Result judged = early_end.judge(game.actor() == white ? score : -score, game);
        game.play(decision.action);
        const Outcome outcome = game.outcome();
        record.result = outcome.is_over() ? outcome.result : judged;
    }
    return record;
}

}  // namespace riposte::selfplay
