#include "bench/design/survey/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/openings/random_endgames.hpp"
#include "bench/openings/setups.hpp"
#include "bench/selfplay/run_settings.hpp"
#include "bench/selfplay/self_player.hpp"
#include "bench/support/content_hash.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::survey {
namespace {

/// Counts a duel that the last action decided, and one that the next action may begin.
void count_duels(const Game& game, DuelCounts& duels) {
    if (const std::optional<DuelResult> duel = game.last_duel()) {
        ++duels.fought;
        if (duel->attacker_fell) ++duels.won_by_defender;
    }
    if (game.phase() == Phase::challenge) ++duels.offered;
}

}  // namespace

void Survey::check_rules(const VariantPtr& variant) {
    if (!variant_) {
        variant_ = variant;
        all_setups_ = openings::select_setups(*variant).size();
        first_move_number_ = Game(variant).move_number();
    }
    if (variant_->name != variant->name) {
        throw InputError(fmt::format("games of {} cannot be surveyed with those of {}",
                                     variant->name, variant_->name));
    }
    if (variant_->definition != variant->definition ||
        variant_->check_forfeits_gate != variant->check_forfeits_gate) {
        throw InputError(fmt::format("the games are of two variants named {}, with different rules",
                                     variant->name));
    }
}

void Survey::add(const VariantPtr& variant, const selfplay::GameRecord& record,
                 const GameOrigin& origin) {
    check_rules(variant);
    if (!filter_.is_new(*variant, record)) return;
    setup_count_ =
        std::max(setup_count_, origin.setup_count > 0 ? origin.setup_count : all_setups_);

    const Game start(variant, record.start_fen);
    const std::uint64_t moves = selfplay::hash_moves(record);
    GameFacts facts{.keys = {moves, moves},
                    .nodes = origin.nodes,
                    .result = record.result,
                    .setup = openings::setup_of(start),
                    .gates = start.view().waiting,
                    .is_endgame = origin.has_endgames && openings::is_endgame(start)};
    std::erase_if(facts.gates, [](const WaitingPiece& piece) { return piece.gate == no_square; });

    score_models_.begin_game(*variant, record.result, derive_seed(moves, record.index));
    int plies = 0;
    const Game end =
        selfplay::replay(variant, record, [&](const Game& game, selfplay::ScoredAction step) {
            score_models_.add_position(game, step.score);
            count_duels(game, facts.duels);
            if (game.phase() != Phase::move) return;
            facts.turns = std::max(game.move_number() - first_move_number_, 0) + 1;
            if (plies++ == origin.opening_plies) {
                facts.keys.opening = hash_bytes(game.fen() + ' ' + origin.round);
            }
        });
    score_models_.end_game();
    count_duels(end, facts.duels);
    if (const Outcome outcome = end.outcome(); outcome.is_over())
        facts.ending = outcome.termination;
    games_.push_back(std::move(facts));
}

void Survey::add_stored_games(const std::filesystem::path& path) {
    selfplay::for_each_games_file(
        path, [&](const VariantPtr& variant, selfplay::RecordReader& reader) {
            const selfplay::FileHeader& header = reader.header();
            const std::optional<selfplay::SurveyPlan> plan = selfplay::SurveyPlan::read(header);
            const auto nodes = static_cast<std::uint64_t>(parse_integer(
                find_setting(header, "nodes").value_or("0"), "nodes", 0, selfplay::max_nodes));
            GameOrigin origin{.opening_plies = plan ? plan->plies : 0,
                              .setup_count = plan ? plan->setups.size() : 0,
                              .has_endgames = find_setting(header, "endings").has_value()};
            for (selfplay::GameRecord record; reader.next(record);) {
                origin.nodes = plan && plan->is_deep(record.index) ? plan->deep_nodes : nodes;
                add(variant, record, origin);
            }
        });
}

}  // namespace riposte::survey
