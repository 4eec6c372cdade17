#include "engine/records/epd.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/chess2/fen.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

using EpdWords = std::vector<std::string_view>;

/// Returns the words of each group between semicolons. There is at least one group.
std::vector<EpdWords> split_at_semicolons(std::string_view line) {
    std::vector<EpdWords> groups(1);
    while (!(line = trim(line)).empty()) {
        std::size_t length = 1;
        if (line.front() == ';') {
            groups.emplace_back();
        } else if (line.front() == '"') {
            // A string that is never closed runs to the end of the line.
            const std::size_t end = std::min(line.find('"', 1), line.size());
            groups.back().push_back(line.substr(1, end - 1));
            length = std::min(end + 1, line.size());
        } else {
            while (length < line.size() && !is_space(line[length]) && line[length] != ';') ++length;
            groups.back().push_back(line.substr(0, length));
        }
        line.remove_prefix(length);
    }
    return groups;
}

bool may_be_counter(std::string_view word) {
    return !word.empty() && !is_lower(word.front()) && !is_upper(word.front()) &&
           word.front() != '#' && word != chess2::unpicked_armies;
}

bool is_blank_or_comment(std::string_view line) {
    line = trim(line);
    return line.empty() || line.front() == '#' || line.front() == ';';
}

}  // namespace

const EpdOperation* EpdLine::find(std::string_view opcode) const {
    const auto found = std::find_if(
        operations.begin(), operations.end(),
        [opcode](const EpdOperation& operation) { return operation.opcode == opcode; });
    return found == operations.end() ? nullptr : &*found;
}

EpdLine read_epd_line(std::string_view line, int fen_fields) {
    std::vector<EpdWords> groups = split_at_semicolons(line);
    EpdWords& words = groups.front();
    std::size_t end = count_fen_fields(words);
    const bool lacks_counters = end == 4;
    end = std::min(end + static_cast<std::size_t>(fen_fields - standard_fen_fields), words.size());
    EpdWords fen(words.begin(), words.begin() + end);
    words.erase(words.begin(), words.begin() + end);

    EpdLine result;
    for (const EpdWords& group : groups) {
        if (group.empty()) continue;
        if (group.front().starts_with('#')) break;
        result.operations.push_back({group.front(), {group.begin() + 1, group.end()}});
    }
    const auto counter = [&](std::string_view opcode, std::string_view absent) {
        const EpdOperation* const operation = result.find(opcode);
        return operation && !operation->operands.empty() ? operation->operands.front() : absent;
    };
    if (lacks_counters) fen.insert(fen.begin() + 4, {counter("hmvc", "0"), counter("fmvn", "1")});
    result.fen = join(fen);
    return result;
}

std::size_t count_fen_fields(const std::vector<std::string_view>& words) {
    std::size_t count = std::min<std::size_t>(words.size(), 4);
    while (count < std::min<std::size_t>(words.size(), 6) && may_be_counter(words[count])) ++count;
    return count;
}

void for_each_epd_line(std::string_view text,
                       const std::function<void(std::string_view, std::size_t number)>& on_line) {
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        try {
            if (!is_blank_or_comment(line)) on_line(line, number);
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {}: {}", number, error.what()));
        }
    }
}

}  // namespace riposte
