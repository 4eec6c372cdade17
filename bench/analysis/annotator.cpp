#include "bench/analysis/annotator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "eval/win_rate.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

/// A duel decision is no mistake if the equilibrium strategy makes it at least this often.
constexpr double min_sound_probability = 0.02;
constexpr std::size_t better_line_length = 8;

/// The score is for the side to act.
struct SearchResult {
    Assessment assessment;
    /// It starts with the best action.
    std::vector<Action> line;
    MixedStrategy odds;
};

SearchResult analyze(Engine& engine, const Game& game, const Limits& limits) {
    SearchResult result;
    SearchListener listener;
    listener.on_line = [&](const Game&, const PvLine& line) {
        if (line.rank == 1 && line.bound == Bound::exact) result.line = line.actions;
    };
    listener.on_strategy = [&](const Game&, const MixedStrategy& odds) { result.odds = odds; };
    listener.on_decision = [&](const Game&, const Decision& decision) {
        result.assessment = decision.assessment;
        if (result.line.empty() || result.line.front() != decision.action) {
            result.line = {decision.action};
        }
    };
    engine.set_game(game);
    engine.go(limits, std::move(listener));
    engine.wait();
    std::stable_sort(result.odds.begin(), result.odds.end(),
                     [](const ActionProbability& a, const ActionProbability& b) {
                         return a.probability > b.probability;
                     });
    std::erase_if(result.odds, [](const ActionProbability& chance) {
        return chance.probability < min_sound_probability;
    });
    if (!result.odds.empty()) result.line = {result.odds.front().action};
    return result;
}

/// A played action compared with the best one.
struct Comparison {
    SearchResult best;
    Assessment after;
    /// The expected points that the played action loses.
    double loss;
};

Comparison compare(Engine& engine, const Game& game, Action played, Limits limits) {
    const SearchResult best = analyze(engine, game, limits);
    const bool is_sound =
        best.line.front() == played ||
        std::any_of(best.odds.begin(), best.odds.end(),
                    [&](const ActionProbability& chance) { return chance.action == played; });
    limits.candidates = {played};
    const Assessment after = is_sound ? best.assessment : analyze(engine, game, limits).assessment;
    // The WDL is not used, because it is fitted to games between engines. By the WDL, a person who
    // gave away 60 centipawns in a level position would have blundered.
    const double loss = nominal_expected_points(best.assessment.centipawns) -
                        nominal_expected_points(after.centipawns);
    return {best, after, std::max(loss, 0.0)};
}

/// Returns null if the loss is too small to be a mistake.
const MistakeGrade* grade_of(double loss) {
    for (const MistakeGrade& grade : mistake_grades) {
        if (loss >= grade.min_loss) return &grade;
    }
    return nullptr;
}

/// Lichess's accuracy formula: 100 for no loss, and about 64 for a tenth of a point.
double accuracy_of(double loss) {
    return std::clamp(103.1668 * std::exp(-4.354 * loss) - 3.1668, 0.0, 100.0);
}

/// Formats the score for [%eval]: from White's side, and after the action has been played.
std::string eval_text(const Assessment& assessment, Color actor, Phase phase) {
    const int sign = actor == white ? 1 : -1;
    if (!assessment.mate_in) return fmt::format("{:.2f}", sign * assessment.centipawns / 100.0);
    int moves = *assessment.mate_in;
    if (moves > 1 && phase == Phase::move) --moves;
    return fmt::format("#{}", sign * moves);
}

std::string odds_text(const Game& game, const MixedStrategy& odds) {
    std::vector<std::string> shares;
    for (const ActionProbability& chance : odds) {
        shares.push_back(
            fmt::format("{} {:.0f}%", game.san(chance.action), 100 * chance.probability));
    }
    return join(shares, ", ");
}

/// Returns the expected points that the action loses.
double annotate_action(pgn::Annotation& annotation, const Game& game, Action played, Engine& engine,
                       const Limits& limits) {
    const auto [best, after, loss] = compare(engine, game, played, limits);
    EngineComment comment{.odds = odds_text(game, best.odds), .grade = grade_of(loss)};
    Game next = game;
    next.play(played);
    if (!next.legal_actions().empty()) comment.eval = eval_text(after, game.actor(), game.phase());
    if (comment.grade != nullptr) {
        std::vector<Action>& line = comment.better_line;
        for (const Ply& ply : game.preview(best.line)) {
            if (line.size() < better_line_length) line.push_back(ply.action);
        }
        if (!best.assessment.mate_in || line.size() > 1) {
            comment.better_eval = eval_text(best.assessment, game.actor(), game.phase());
        }
    }
    add_engine_comment(annotation, game, comment);
    return loss;
}

}  // namespace

std::optional<Verdict> judge_action(const Game& game, Action action, Engine& engine,
                                    const Limits& limits) {
    const Comparison comparison = compare(engine, game, action, limits);
    const MistakeGrade* const grade = grade_of(comparison.loss);
    if (grade == nullptr) return std::nullopt;
    return Verdict{grade->name, comparison.best.line.front()};
}

void annotate(pgn::Record& record, Engine& engine, const Limits& limits,
              const std::function<void(std::size_t)>& on_action) {
    engine.set_option("Seed", "1");
    engine.new_game();
    remove_engine_comments(record);
    record.annotations.resize(record.game.ply_count() + 1);
    std::array<double, 2> accuracy_sums{};
    std::array<int, 2> choices{};
    Game game = record.game.after_plies(0);
    for (const Action action : record.game.actions()) {
        if (!is_setup(game.phase())) {
            const double loss = annotate_action(record.annotations[game.ply_count() + 1], game,
                                                action, engine, limits);
            if (game.legal_actions().size() > 1) {
                accuracy_sums[game.actor()] += accuracy_of(loss);
                ++choices[game.actor()];
            }
        }
        game.play(action);
        if (on_action) on_action(game.ply_count());
    }
    std::array<std::string, 2> accuracies;
    for (const Color color : colors) {
        if (choices[color] == 0) continue;
        accuracies[color] = fmt::format("{:.1f}", accuracy_sums[color] / choices[color]);
    }
    add_accuracy_tags(record.tags, accuracies);
}

}  // namespace riposte
