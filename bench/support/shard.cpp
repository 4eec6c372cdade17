#include "bench/support/shard.hpp"

#include <fmt/format.h>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {

Shard Shard::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.size() != 2) {
        throw InputError(fmt::format("--shard must be I/N, such as 2/8, not {}", quote(text)));
    }
    const auto total = static_cast<int>(parse_integer(parts[1], "N in --shard I/N", 1, 1'000'000));
    const auto index = static_cast<int>(parse_integer(parts[0], "I in --shard I/N", 0, total));
    return {index == 0 ? total : index, total};
}

std::string Shard::text() const { return fmt::format("{}/{}", number, count); }

}  // namespace riposte
