// Internal: merges the self-play folders of several shards.
#pragma once

#include <filesystem>
#include <vector>

#include "bench/selfplay/game_record.hpp"

namespace riposte::selfplay {

/// Writes `output` as a run without --shard would have. Keeps the games already there, and stores
/// each game once. Throws an InputError if the folders are of different runs.
void merge_shards(const std::vector<std::filesystem::path>& shards,
                  const std::filesystem::path& output);

}  // namespace riposte::selfplay
