#include "bench/analysis/solve/problem.hpp"

#include <fmt/format.h>

#include "engine/records/epd.hpp"
#include "eval/score.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::solve {
namespace {

int read_mate(std::string_view text) {
    return static_cast<int>(parse_integer(text, "a mate", -longest_mate / 2, longest_mate / 2));
}

void read_operation(const EpdOperation& operation, Problem& problem) {
    const std::string opcode = lowercase(operation.opcode);
    if (opcode == "id" && !operation.operands.empty())
        problem.name = quote(join(operation.operands));
    const bool is_mate = opcode == "dm" || opcode == "mate";
    if (!is_mate && opcode != "bm" && opcode != "keys" && opcode != "am") return;
    if (operation.operands.empty()) throw InputError(fmt::format("nothing follows {}", opcode));
    if (is_mate) {
        problem.mate = read_mate(join(operation.operands));
        return;
    }
    for (const std::string_view operand : operation.operands) {
        for (const std::string_view word : split(operand, ',')) {
            if (word.starts_with('#') && opcode == "bm") {
                problem.mate = read_mate(word.substr(1));
            } else if (!word.empty()) {
                (opcode == "am" ? problem.avoided : problem.best)
                    .push_back(problem.game.parse_san(word));
            }
        }
    }
}

Problem read_problem(std::string_view text, std::size_t number, const VariantPtr& variant) {
    const EpdLine line = read_epd_line(text, variant->family);
    Problem problem{number, line.fen, Game(variant, line.fen)};
    for (const EpdOperation& operation : line.operations) read_operation(operation, problem);
    if (problem.best.empty() && problem.avoided.empty() && !problem.mate) {
        throw InputError("no bm, am or dm follows the position");
    }
    return problem;
}

}  // namespace

std::vector<Problem> read_problems(
    std::string_view text, const VariantPtr& chosen,
    const std::function<VariantPtr(std::string_view)>& variant_named) {
    // Classic against Empowered looks like the opcode of a score, unless the file shows otherwise.
    const auto has_ce = [](std::string_view line) { return split_words(line)[6] == "ce"; };
    bool has_other_armies = false;
    bool has_other_games = false;
    for_each_epd_line(text, [&](std::string_view line, std::size_t) {
        has_other_games |= !has_armies(line);
        has_other_armies |= has_armies(line) && !has_ce(line);
    });
    const auto variant_of = [&](std::string_view line) {
        if (!has_armies(line))
            return variant_named(variant_name_for_fen(split_words(line).front()));
        if (has_ce(line) && has_other_games && !has_other_armies) {
            throw InputError("'ce' may be two armies or a score; give --variant");
        }
        return variant_named("chess2");
    };

    std::vector<Problem> problems;
    for_each_epd_line(text, [&](std::string_view line, std::size_t number) {
        problems.push_back(read_problem(line, number, chosen ? chosen : variant_of(line)));
    });
    if (problems.empty()) throw InputError("it holds no positions");
    return problems;
}

}  // namespace riposte::solve
