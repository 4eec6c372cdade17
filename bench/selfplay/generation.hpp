// Internal: fills a folder with self-play games, carrying on wherever an earlier run ended.
#pragma once

#include <filesystem>

#include "bench/selfplay/self_player.hpp"
#include "bench/support/shard.hpp"

namespace riposte::selfplay {

struct GenerationSettings {
    PlaySettings play;
    /// If empty, no game is kept.
    std::filesystem::path folder;
    /// Over all shards.
    std::int64_t games = 0;
    Shard shard = {};
    int threads = 1;
    /// For each game, be it new or from an earlier run. One thread at a time.
    std::function<void(const GameRecord&)> on_record = {};
};

struct Progress {
    std::int64_t games = 0;
    std::int64_t positions = 0;
};

/// Each game is on disk as soon as it ends. Throws an InputError if the folder holds games of other
/// settings, or cannot be written. `on_game` is called by one thread at a time.
Progress generate(const GenerationSettings& generation,
                  const std::function<void(Progress)>& on_game);

}  // namespace riposte::selfplay
