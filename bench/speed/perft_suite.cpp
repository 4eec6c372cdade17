#include "bench/speed/perft_suite.hpp"

#include <fmt/format.h>

#include <limits>
#include <span>

#include "engine/records/epd.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

PerftCount read_perft_count(std::string_view field) {
    const std::vector<std::string_view> words = split_words(field);
    if (words.size() != 2 || to_upper(words[0][0]) != 'D') {
        throw InputError(
            fmt::format("expected a count such as ';D1 20', not {}", quote(trim(field))));
    }
    return {static_cast<int>(parse_integer(words[0].substr(1), "a depth", 0, max_perft_depth)),
            static_cast<std::uint64_t>(
                parse_integer(words[1], "a count", 0, std::numeric_limits<std::int64_t>::max()))};
}

PerftCase read_perft_case(std::string_view text, std::size_t line) {
    const std::vector<std::string_view> fields = split(text, ';');
    PerftCase result{line, std::string(trim(fields[0])), {}};
    for (const std::string_view field : std::span(fields).subspan(1)) {
        if (trim(field).empty()) continue;
        if (!is_digit(trim(field).front())) {
            result.counts.push_back(read_perft_count(field));
            continue;
        }
        // Bare counts, as in "20/400", are for consecutive depths.
        for (const std::string_view count : split(field, '/')) {
            const int depth = result.counts.empty() ? 1 : result.counts.back().depth + 1;
            result.counts.push_back(read_perft_count(fmt::format("D{} {}", depth, count)));
        }
    }
    if (result.counts.empty()) throw InputError("no count such as ';D1 20' follows the FEN");
    return result;
}

}  // namespace

std::vector<PerftCase> read_perft_suite(std::string_view text) {
    std::vector<PerftCase> cases;
    for_each_epd_line(text, [&](std::string_view line, std::size_t number) {
        cases.push_back(read_perft_case(line, number));
    });
    if (cases.empty()) throw InputError("it holds no positions");
    return cases;
}

}  // namespace riposte
