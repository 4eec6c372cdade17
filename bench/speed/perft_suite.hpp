// Internal: files of positions with their expected perft counts.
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

/// Lines of `FEN ;D1 n ;D2 n ...`, or of `FEN; n/n/...` from depth 1 on. Blank lines and those that
/// start with # are skipped. Throws an InputError with the line and the cause.
std::vector<PerftCase> read_perft_suite(std::string_view text);

}  // namespace riposte
