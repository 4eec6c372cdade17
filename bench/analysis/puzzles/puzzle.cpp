#include "bench/analysis/puzzles/puzzle.hpp"

#include <fmt/format.h>

#include "engine/records/variant_detection.hpp"
#include "eval/score.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::puzzles {
namespace {

std::string operand_of(const EpdLine& line, std::string_view opcode) {
    const EpdOperation* const operation = line.find(opcode);
    if (operation == nullptr) throw InputError(fmt::format("a puzzle needs {}", opcode));
    return join(operation->operands);
}

}  // namespace

std::string puzzle_line(const Puzzle& puzzle) {
    return fmt::format("{} bm {}; dm {}; c0 \"{}\"; c1 \"{}\";\n", puzzle.game.fen(),
                       puzzle.game.san(puzzle.key), puzzle.turns, puzzle.theme,
                       puzzle.game.variant().name);
}

std::vector<Puzzle> read_puzzles(std::string_view text, const VariantCatalog& catalog) {
    if (!text.starts_with(file_header)) {
        throw InputError(fmt::format("puzzles must start with {}", quote(trim(file_header))));
    }
    std::vector<Puzzle> puzzles;
    for_each_epd_line(text, [&](std::string_view words, std::size_t) {
        const EpdLine line = detect_position(words, nullptr, builtin_variant).epd;
        const Game game(catalog.find(operand_of(line, "c1")), line.fen);
        const auto turns = parse_integer(operand_of(line, "dm"), "dm", 1, longest_mate / 2);
        puzzles.push_back({operand_of(line, "c0"), game, game.parse_san(operand_of(line, "bm")),
                           static_cast<int>(turns)});
    });
    return puzzles;
}

}  // namespace riposte::puzzles
