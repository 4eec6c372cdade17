#include "bench/tournament/adjudication.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {

ScoreRule ScoreRule::parse(std::string_view text, std::string_view flag) {
    ScoreRule rule{0, -1, 0};
    for (const KeyValue& field : parse_key_values(text, flag)) {
        const auto number = [&](int min) {
            return static_cast<int>(parse_integer(field.value, field.key, min, 100'000));
        };
        if (field.key == "movecount") {
            rule.move_count = number(1);
        } else if (field.key == "score") {
            rule.centipawns = number(0);
        } else if (field.key == "movenumber") {
            rule.from_move = number(0);
        } else {
            refuse_key(field, flag, "movecount, score and movenumber");
        }
    }
    if (rule.move_count == 0 || rule.centipawns < 0) {
        throw InputError(fmt::format("{} needs both movecount and score", flag));
    }
    return rule;
}

std::string ScoreRule::text() const {
    return fmt::format("movecount={},score={},movenumber={}", move_count, centipawns, from_move);
}

void Adjudicator::add_move(Color mover, const std::optional<ReportedScore>& reported) {
    constexpr int mate = 1'000'000;
    ++plies_;
    int score = reported ? reported->value : 0;
    if (reported && reported->is_mate) score = score > 0 ? mate : -mate;

    const bool is_drawn = reported && rules_.draw && std::abs(score) <= rules_.draw->centipawns;
    drawn_plies_ = is_drawn ? drawn_plies_ + 1 : 0;
    for (const Color color : colors) {
        const int lead = color == mover ? score : -score;
        const bool is_winning = rules_.resign && lead > 0 && lead >= rules_.resign->centipawns;
        winning_plies_[color] = is_winning ? winning_plies_[color] + 1 : 0;
    }
}

Outcome Adjudicator::verdict(int move_number) const {
    const auto holds = [&](const std::optional<ScoreRule>& rule, int plies) {
        return rule && move_number > rule->from_move && plies >= 2 * rule->move_count;
    };
    for (const Color color : colors) {
        if (holds(rules_.resign, winning_plies_[color]))
            return {win_for(color), Termination::adjudication};
    }
    if (holds(rules_.draw, drawn_plies_)) return {Result::draw, Termination::adjudication};
    if (plies_ >= 2 * rules_.max_moves) return {Result::draw, Termination::move_limit};
    return {};
}

}  // namespace riposte::tournament
