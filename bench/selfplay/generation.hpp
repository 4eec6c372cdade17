// Internal: plays self-play games into a folder, and resumes an earlier run.
#pragma once

#include <filesystem>

#include "bench/selfplay/self_player.hpp"
#include "bench/support/shard.hpp"

namespace riposte::selfplay {

struct GenerationSettings {
    PlaySettings play;
    /// If empty, the games are not stored.
    std::filesystem::path folder;
    /// Over all shards.
    std::int64_t games = 0;
    Shard shard = {};
    int threads = 1;
    /// Called for each game, including those of an earlier run. Calls never overlap.
    std::function<void(const GameRecord&)> on_record = {};
};

struct Progress {
    std::int64_t games = 0;
    std::int64_t positions = 0;
};

/// Writes each game as soon as it ends, and then calls `on_game`. Calls never overlap. Throws an
/// InputError if the folder belongs to another run or cannot be written.
Progress generate(const GenerationSettings& generation,
                  const std::function<void(Progress)>& on_game);

}  // namespace riposte::selfplay
