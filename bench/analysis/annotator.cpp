#include "bench/analysis/annotator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

struct MistakeGrade {
    /// In expected points.
    double least_loss;
    int glyph;
    std::string_view name;
};

constexpr std::array<MistakeGrade, 3> mistake_grades = {
    {{0.15, 4, "Blunder"}, {0.10, 2, "Mistake"}, {0.05, 6, "Inaccuracy"}}};
/// A choice that the equilibrium makes at least this often is as good as any other.
constexpr double sound_odds = 0.02;
constexpr std::size_t better_line_length = 8;
constexpr std::string_view verdict_end = " was best.";

/// What one search found, for the side to act.
struct Finding {
    Assessment assessment;
    /// It starts with the best action.
    std::vector<Action> line;
    Odds odds;
};

Finding examine(Engine& engine, const Game& game, const Limits& limits) {
    Finding finding;
    Listener listener;
    listener.on_line = [&](const Game&, const Line& line) {
        if (line.rank == 1 && line.bound == Bound::exact) finding.line = line.actions;
    };
    listener.on_odds = [&](const Game&, const Odds& odds) { finding.odds = odds; };
    listener.on_decision = [&](const Game&, const Decision& decision) {
        finding.assessment = decision.assessment;
        if (finding.line.empty() || finding.line.front() != decision.action) {
            finding.line = {decision.action};
        }
    };
    engine.set_game(game);
    engine.go(limits, std::move(listener));
    engine.wait();
    std::stable_sort(
        finding.odds.begin(), finding.odds.end(),
        [](const Chance& a, const Chance& b) { return a.probability > b.probability; });
    std::erase_if(finding.odds,
                  [](const Chance& chance) { return chance.probability < sound_odds; });
    if (!finding.odds.empty()) finding.line = {finding.odds.front().action};
    return finding;
}

double points_expected(const Assessment& assessment) {
    return (assessment.wins + assessment.draws / 2.0) / 1000;
}

/// An action beside the best one.
struct Comparison {
    Finding best;
    Assessment after;
    /// The expected points that it gives away.
    double loss;
};

Comparison compare(Engine& engine, const Game& game, Action played, Limits limits) {
    const Finding best = examine(engine, game, limits);
    const bool is_sound =
        best.line.front() == played ||
        std::any_of(best.odds.begin(), best.odds.end(),
                    [&](const Chance& chance) { return chance.action == played; });
    limits.candidates = {played};
    const Assessment after = is_sound ? best.assessment : examine(engine, game, limits).assessment;
    return {best, after, std::max(points_expected(best.assessment) - points_expected(after), 0.0)};
}

/// Null if the loss is too small to mention.
const MistakeGrade* grade_of(double loss) {
    for (const MistakeGrade& grade : mistake_grades) {
        if (loss >= grade.least_loss) return &grade;
    }
    return nullptr;
}

/// The curve that lichess publishes: 100 for no loss, and about 64 for a tenth of a point.
double accuracy_of(double loss) {
    return std::clamp(103.1668 * std::exp(-4.354 * loss) - 3.1668, 0.0, 100.0);
}

/// For White, after the action that `assessment` is of.
std::string eval_command(const Assessment& assessment, Color actor, Phase phase) {
    const int sign = actor == white ? 1 : -1;
    if (!assessment.mate_in)
        return fmt::format("[%eval {:.2f}]", sign * assessment.centipawns / 100.0);
    int moves = *assessment.mate_in;
    if (moves > 1 && phase == Phase::move) --moves;
    return fmt::format("[%eval #{}]", sign * moves);
}

std::string odds_sentence(const Game& game, const Odds& odds) {
    std::vector<std::string> shares;
    for (const Chance& chance : odds) {
        shares.push_back(
            fmt::format("{} {:.0f}%", game.san(chance.action), 100 * chance.probability));
    }
    return fmt::format("Odds: {}.", join(shares, ", "));
}

void erase_between(std::string& text, std::string_view first, std::string_view last) {
    const std::size_t start = text.find(first);
    const std::size_t end = text.find(last, start);
    if (end != std::string::npos) text.erase(start, end + last.size() - start);
}

void mark_mistake(pgn::Annotation& annotation, const Game& game, const Finding& best, double loss) {
    const MistakeGrade* const grade = grade_of(loss);
    if (grade == nullptr) return;
    // Glyphs 1 to 6 are "!" to "?!", and an author's own verdict stays the only one.
    if (std::none_of(annotation.glyphs.begin(), annotation.glyphs.end(),
                     [](int glyph) { return glyph >= 1 && glyph <= 6; })) {
        annotation.glyphs.insert(annotation.glyphs.begin(), grade->glyph);
    }
    annotation.add_comment(
        fmt::format("{}: {}{}", grade->name, game.san(best.line.front()), verdict_end));
    const auto starts_alike = [&](const pgn::Variation& variation) {
        return variation.actions.front() == best.line.front();
    };
    if (std::any_of(annotation.variations.begin(), annotation.variations.end(), starts_alike))
        return;
    pgn::Variation better{{}, pgn::Annotations(2)};
    for (const Ply& ply : game.preview(best.line)) {
        if (better.actions.size() < better_line_length) better.actions.push_back(ply.action);
    }
    if (!best.assessment.mate_in || better.actions.size() > 1) {
        better.annotations[1].comment = eval_command(best.assessment, game.actor(), game.phase());
    }
    annotation.variations.push_back(std::move(better));
}

/// Returns the expected points that the action gave away.
double judge(pgn::Annotation& annotation, const Game& game, Action played, Engine& engine,
             const Limits& limits) {
    const auto [best, after, loss] = compare(engine, game, played, limits);
    erase_between(annotation.comment, "[%eval ", "]");
    erase_between(annotation.comment, "Odds: ", "%.");
    for (const MistakeGrade& grade : mistake_grades) {
        erase_between(annotation.comment, std::string(grade.name) + ": ", verdict_end);
    }
    annotation.comment = join(split_words(annotation.comment));
    Game next = game;
    next.play(played);
    if (!next.legal_actions().empty()) {
        annotation.add_comment(eval_command(after, game.actor(), game.phase()));
    }
    if (!best.odds.empty()) annotation.add_comment(odds_sentence(game, best.odds));
    mark_mistake(annotation, game, best, loss);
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

std::optional<Verdict> verdict_in(const pgn::Annotation& annotation, const Game& game) {
    const std::string_view comment = annotation.comment;
    const std::size_t end = comment.rfind(verdict_end);
    if (end == std::string_view::npos) return std::nullopt;
    const std::vector<std::string_view> words = split_words(comment.substr(0, end));
    for (const MistakeGrade& grade : mistake_grades) {
        if (words.size() < 2 || words[words.size() - 2] != std::string(grade.name) + ':') continue;
        try {
            return Verdict{grade.name, game.parse_san(words.back())};
        } catch (const InputError&) {
            // An author's own sentence, which only looks like ours.
        }
    }
    return std::nullopt;
}

void annotate(pgn::Record& record, Engine& engine, const Limits& limits,
              const std::function<void(std::size_t)>& on_action) {
    engine.set_option("Seed", "1");
    engine.new_game();
    record.annotations.resize(record.game.ply_count() + 1);
    std::array<double, 2> accuracy_sums{};
    std::array<int, 2> choices{};
    Game game = record.game.after_plies(0);
    for (const Action action : record.game.actions()) {
        if (!is_setup(game.phase())) {
            const double loss =
                judge(record.annotations[game.ply_count() + 1], game, action, engine, limits);
            if (game.legal_actions().size() > 1) {
                accuracy_sums[game.actor()] += accuracy_of(loss);
                ++choices[game.actor()];
            }
        }
        game.play(action);
        if (on_action) on_action(game.ply_count());
    }
    for (const Color color : colors) {
        if (choices[color] == 0) continue;
        set_tag(record.tags, color == white ? "WhiteAccuracy" : "BlackAccuracy",
                fmt::format("{:.1f}", accuracy_sums[color] / choices[color]));
    }
}

}  // namespace riposte
