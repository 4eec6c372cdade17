#include "engine/records/pgn/record.hpp"

#include <fmt/format.h>

#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

constexpr std::string_view clock_command = "[%clk ";

/// Parses "1:02:03", "2:03" or "0:00:09.7".
std::optional<std::chrono::milliseconds> to_clock(std::string_view text) {
    const std::vector<std::string_view> halves = split(text, '.');
    const std::vector<std::string_view> fields = split(halves.front(), ':');
    if (halves.size() > 2 || fields.size() < 2 || fields.size() > 3) return std::nullopt;
    std::int64_t seconds = 0;
    for (const std::string_view field : fields) {
        const auto number = to_integer(field);
        if (!number || *number < 0 || *number > 1'000'000) return std::nullopt;
        seconds = 60 * seconds + *number;
    }
    const std::string fraction = std::string(halves.size() == 2 ? halves.back() : "") + "000";
    const auto thousandths = to_integer(fraction.substr(0, 3));
    if (!thousandths || *thousandths < 0) return std::nullopt;
    return std::chrono::milliseconds(1000 * seconds + *thousandths);
}

}  // namespace

bool Variation::operator==(const Variation& other) const {
    return actions == other.actions && annotations == other.annotations;
}

void Annotation::add_comment(std::string_view text) {
    const auto append = [this](std::string_view more) {
        more = trim(more);
        comment.append(comment.empty() || more.empty() ? "" : " ").append(more);
    };
    const std::size_t start = text.find(clock_command);
    const std::size_t end = text.find(']', start);
    if (!clock && end != std::string_view::npos) {
        clock = to_clock(trim(text.substr(0, end).substr(start + clock_command.size())));
        if (clock) {
            append(text.substr(0, start));
            text.remove_prefix(end + 1);
        }
    }
    append(text);
}

std::string Annotation::full_comment() const {
    if (!clock) return comment;
    const auto seconds = clock->count() / 1000;
    std::string time = fmt::format("{}:{:02}:{:02}.{:03}", seconds / 3600, seconds / 60 % 60,
                                   seconds % 60, clock->count() % 1000);
    time.erase(time.find_last_not_of('0') + 1);
    if (time.ends_with('.')) time.pop_back();
    return fmt::format("{}{}]{}{}", clock_command, time, comment.empty() ? "" : " ", comment);
}

}  // namespace riposte::pgn
