// Internal: reads the settings of a self-play file, and decides whether two files are of one run.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bench/selfplay/game_record.hpp"

namespace riposte::selfplay {

/// The value of a `name=value` word. It points into `header`.
std::optional<std::string_view> find_setting(const FileHeader& header, std::string_view name);

/// Says how the games of `found` differ from those of `wanted`, such as "nodes=20 instead of
/// nodes=21". Empty if they are of one run. A header with no program hash, as older releases wrote
/// it, matches any program.
std::string describe_differences(const FileHeader& found, const FileHeader& wanted);

/// The header that the same run has without --shard.
FileHeader without_shard(FileHeader header);

bool has_program_hash(const FileHeader& header);

}  // namespace riposte::selfplay
