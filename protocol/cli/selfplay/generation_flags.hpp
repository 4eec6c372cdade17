// Internal: the flags that `selfplay`, `survey` and `value` share.
#pragma once

#include "bench/selfplay/generation.hpp"
#include "engine/options.hpp"
#include "protocol/cli/flags.hpp"

namespace riposte::cli {

struct GenerationDefaults {
    /// 0 if the command requires --games.
    std::int64_t games;
    std::int64_t nodes;
    int threads;
};

/// Adds --games, --nodes, --threads, --seed and --shard.
void add_generation_flags(Flags& flags, const GenerationDefaults& defaults);
/// Also reads --out. The nodes and the seed replace those of `play`.
selfplay::GenerationSettings read_generation_flags(const Flags& flags, selfplay::PlaySettings play,
                                                   const GenerationDefaults& defaults);
/// The variant, networks and tablebases of the options. Throws an InputError if self-play does not
/// support one of the other options.
selfplay::PlaySettings play_settings(const Options& options);

}  // namespace riposte::cli
