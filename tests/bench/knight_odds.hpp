// Internal: a variant whose start is lopsided.
#pragma once

#include "movegen/variants/variant_file.hpp"

namespace riposte::test {

/// Chess in which this side has no queen's knight.
inline VariantPtr knight_odds(Color giver) {
    const std::string board = giver == white ? "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR"
                                             : "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    return parse_variants("[odds:chess]\nstartFen = " + board + " w KQkq - 0 1\n").find("odds");
}

}  // namespace riposte::test
