// Internal: perft, which counts leaf nodes with the same move generator that search uses.
#pragma once

#include <cstdint>
#include <vector>

#include "movegen/board/cpu.hpp"
#include "movegen/game/game.hpp"

namespace riposte {

inline constexpr int max_perft_depth = 64;

struct PerftSettings {
    int threads = 1;
    /// No hash table if zero.
    std::size_t hash_megabytes = 0;
    CpuLevel cpu = best_cpu_level();
};

struct PerftBranch {
    Action action;
    std::uint64_t nodes;
};

struct PerftResult {
    std::uint64_t nodes = 0;
    std::vector<PerftBranch> branches = {};
};

PerftResult perft(const Game& game, int depth, const PerftSettings& settings = {});

/// A line `token: count` for each root action, followed by an empty line.
std::string divide_text(const Game& game, const PerftResult& result);

}  // namespace riposte
