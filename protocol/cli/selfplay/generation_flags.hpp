// Internal: the flags that `selfplay` and `survey` share.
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

/// Adds --games, --nodes, --threads, --seed, --shard and the engine's flags.
void add_generation_flags(Flags& flags, const GenerationDefaults& defaults);
/// Also reads --out.
selfplay::GenerationSettings read_generation_flags(const Flags& flags, const Options& options,
                                                   const GenerationDefaults& defaults);

}  // namespace riposte::cli
