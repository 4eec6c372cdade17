// Internal: reads perft suites: positions with their expected node counts.
#pragma once

#include <string_view>

#include "bench/speed/perft.hpp"

namespace riposte {

struct PerftCount {
    int depth;
    std::uint64_t nodes;
};

struct PerftCase {
    std::size_t line;
    std::string fen;
    std::vector<PerftCount> counts;
};

/// Reads lines of `FEN ;D1 n ;D2 n ...`, or `FEN; n/n/...` for depths from 1 on. Skips blank lines
/// and comment lines. Throws an InputError that names the line.
std::vector<PerftCase> read_perft_suite(std::string_view text);

}  // namespace riposte
