// Internal: the bench command's fixed search. Its node count is the build's signature.
#pragma once

#include <chrono>
#include <span>

#include "eval/nnue/network_choice.hpp"
#include "movegen/board/cpu.hpp"
#include "movegen/game/game.hpp"

namespace riposte {

struct BenchPosition {
    std::string_view variant;
    std::string_view fen;
    int depth;
};

std::span<const BenchPosition> bench_positions();

struct BenchResult {
    std::uint64_t nodes = 0;
    std::chrono::duration<double> time{0};
};

/// Searches on one thread, with an empty transposition table of a fixed size.
BenchResult run_bench_position(const Game& game, int depth, CpuLevel cpu = best_cpu_level(),
                               const NetworkChoice& networks = {});

}  // namespace riposte
