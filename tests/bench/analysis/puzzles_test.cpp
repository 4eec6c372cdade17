#include "bench/analysis/puzzles/miner.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "tests/support/catch.hpp"

namespace riposte::puzzles {
namespace {

const std::string hawk_mate = "8/6Q1/1p1N4/2p1u2r/2P1P1R1/3P3k/7P/3H3K[H-U-h-u-] w - - 1 41\nHf1#";

std::optional<Puzzle> mined(Miner& miner, const std::string& text) {
    return miner.mine(pgn::read(text).at(0).game, white);
}

TEST_CASE("A puzzle is a proved win whose only key move is by a fairy piece") {
    Miner miner({}, {});
    const auto puzzle = mined(miner, hawk_mate);
    REQUIRE(puzzle);
    const std::string line = puzzle_line(*puzzle);
    CHECK(line.ends_with(" w - - 1 41 bm Hf1#; dm 1; c0 \"Hawk\"; c1 \"musketeer\";\n"));
    CHECK(puzzle_line(read_puzzles(std::string(file_header) + line, {}).at(0)) == line);
    CHECK_THROWS_AS(read_puzzles(line, {}), InputError);

    // In order: a duplicate, a mate by a rook, one of two mates, and a mate in 2 that is not
    // forced.
    CHECK(!mined(miner, hawk_mate));
    CHECK(!mined(miner, "6k1/5ppp/8/8/8/8/8/R3K3[M-U-m-u-] w - - 0 1\nRa8#"));
    CHECK(!mined(miner, "6k1/5ppp/8/8/8/8/8/RM2K3[M-U-m-u-] w - - 0 1\nMb8#"));
    CHECK(mined(miner, "6k1/5ppp/8/8/8/8/8/M3K3[M-U-m-u-] w - - 0 1\nMb1 Kh8 Mb8#")->turns == 1);
}

TEST_CASE("A theme gets no more puzzles than its quota") {
    Miner miner({}, {.longest_win = 1, .count = 1});
    CHECK(mined(miner, "6k1/5ppp/8/8/8/8/8/M3K3[M-U-m-u-] w - - 0 1\nMa8#"));
    CHECK(!mined(miner, "6k1/5ppp/8/8/8/8/8/1M2K3[M-U-m-u-] w - - 0 1\nMb8#"));
    CHECK(mined(miner, hawk_mate));
}

}  // namespace
}  // namespace riposte::puzzles
