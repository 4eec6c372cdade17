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

Problem read_problem(const DetectedPosition& position, std::size_t number) {
    const EpdLine& line = position.epd;
    Problem problem{number, line.fen, Game(position.variant, line.fen)};
    problem.notes = position.notes;
    for (const EpdOperation& operation : line.operations) read_operation(operation, problem);
    if (problem.best.empty() && problem.avoided.empty() && !problem.mate) {
        throw InputError("no bm, am or dm follows the position");
    }
    return problem;
}

}  // namespace

std::vector<Problem> read_problems(std::string_view text, const VariantPtr& chosen,
                                   const VariantLookup& lookup) {
    std::vector<Problem> problems;
    for_each_epd_line(text, [&](std::string_view line, std::size_t number) {
        problems.push_back(read_problem(detect_position(line, chosen, lookup), number));
    });
    if (problems.empty()) throw InputError("it holds no positions");
    return problems;
}

}  // namespace riposte::solve
