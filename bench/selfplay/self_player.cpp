#include "bench/selfplay/self_player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "bench/openings/random_endgames.hpp"
#include "bench/openings/random_openings.hpp"
#include "bench/openings/setups.hpp"
#include "bench/openings/sound_moves.hpp"
#include "movegen/support/error.hpp"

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
    : settings_(settings),
      setups_(settings.survey ? openings::shuffled(settings.survey->setups, settings.seed)
                              : openings::select_setups(*settings.variant)),
      workspace_(1) {}

Decision SelfPlayer::search(const Game& game, const Limits& limits) {
    return search_game(game, {limits, settings_.networks, settings_.tables}, workspace_);
}

Decision SelfPlayer::decide(const Game& game, std::uint64_t nodes) {
    Limits limits;
    limits.nodes = 8 * nodes;
    limits.soft_node_limit = nodes;
    return search(game, limits);
}

Game SelfPlayer::set_up(std::int64_t index) {
    return openings::set_up(settings_.variant, setups_[index % setups_.size()], workspace_.random);
}

/// Training benefits from unbalanced openings, so only those that lose much are rejected. The loss
/// is counted from the score of the start, so that a handicap stays.
Game SelfPlayer::make_opening(std::int64_t index) {
    constexpr Score max_opening_loss = 600;
    Random& random = workspace_.random;
    const Game start = set_up(index);
    const Score handicap = openings::score_for_white(start, decide(start));
    Score tolerance = max_opening_loss;
    for (int tries = 0; tries < openings::max_opening_tries; ++tries) {
        Game game = start;
        if (openings::play_random_plies(game, static_cast<int>(4 + random.below(7)), random) &&
            std::abs(openings::score_for_white(game, decide(game)) - handicap) <= tolerance) {
            return {settings_.variant, game.fen()};
        }
        tolerance = std::min(tolerance + tolerance / 16, 2 * max_evaluation);
    }
    throw InputError(
        fmt::format("every game of {} ends within a few random plies", settings_.variant->name));
}

/// A random endgame in which the search does not find a mate at once.
Game SelfPlayer::make_endgame(std::int64_t index) {
    for (;;) {
        Game game = openings::random_endgame(settings_.variant, setups_[index % setups_.size()],
                                             workspace_.random);
        if (!decide(game).assessment.mate_in) return game;
    }
}

GameRecord SelfPlayer::play_for_survey(std::int64_t index) {
    // Games hardly ever get this long, but a variant's rules may not prevent it.
    constexpr std::size_t max_actions_played = 2000;
    const SurveyPlan& plan = *settings_.survey;
    const std::uint64_t nodes = plan.is_deep(index) ? plan.deep_nodes : settings_.nodes;
    Game game(settings_.variant, set_up(index).fen());
    const auto search_position = [&](const Limits& limits) { return search(game, limits); };
    GameRecord record{index, game.fen(), {}};
    for (int random_plies = plan.plies; record.result == Result::open;) {
        // King-turns and duels are not random, or the armies with more of them would lose more.
        const Decision decision =
            game.phase() == Phase::move && random_plies-- > 0
                ? openings::random_sound_move(game, search_position, workspace_.random)
                : decide(game, nodes);
        record.actions.push_back({decision.action, decision.assessment.centipawns});
        game.play(decision.action);
        record.result = game.outcome().result;
        if (record.result == Result::open && game.ply_count() >= max_actions_played) {
            record.result = Result::draw;
        }
    }
    return record;
}

GameRecord SelfPlayer::play(std::int64_t index) {
    workspace_.clear();
    workspace_.random = Random(derive_seed(settings_.seed, index));
    if (settings_.survey) return play_for_survey(index);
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
