// Internal: decides whether two self-play files belong to the same run.
#pragma once

#include <string>

#include "bench/selfplay/game_record.hpp"

namespace riposte::selfplay {

/// Says how the games of `found` differ from those of `wanted`, such as "nodes=20 instead of
/// nodes=21". Empty if they are of one run. A header with no program hash, as older releases wrote
/// it, matches any program.
std::string describe_differences(const FileHeader& found, const FileHeader& wanted);

/// The header that the same run has without --shard.
FileHeader without_shard(FileHeader header);

bool has_program_hash(const FileHeader& header);

}  // namespace riposte::selfplay
