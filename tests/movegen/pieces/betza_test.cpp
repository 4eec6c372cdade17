#include "movegen/pieces/betza.hpp"

#include <fmt/format.h>

#include "movegen/board/cpu.hpp"
#include "movegen/pieces/move_diagram.hpp"
#include "movegen/support/random.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/cpu.hpp"

namespace riposte::test {
namespace {

std::string reached_from_d4(std::string_view betza, Bitboard occupied = 0, Color color = white) {
    std::vector<std::string> names;
    for (const Square to :
         squares_of(compile_betza(betza).attacks<PortableCpu>(color, d4, occupied))) {
        names.push_back(square_name(to));
    }
    return join(names);
}

Bitboard walk_until_blocked(Square from, Offset step, Bitboard occupied) {
    Bitboard reached = 0;
    for (const Offset direction : reflections(step)) {
        int range = 1;
        while (range < 7 && (walk(from, direction, range) & occupied) == 0) ++range;
        reached |= walk(from, direction, range);
    }
    return reached;
}

}  // namespace

TEST_CASE("Leaps pass over pieces, and slides stop at them or at their range") {
    CHECK(reached_from_d4("D", all_squares) == "d2 b4 f4 d6");
    CHECK(reached_from_d4("B2", bit(e5)) == "b2 f2 c3 e3 c5 e5 b6");
    CHECK(compile_betza("WW") == compile_betza("R"));
    CHECK(compile_betza("W0F3") == compile_betza("RB3"));
    CHECK(compile_betza("K") == compile_betza("WF"));
}

TEST_CASE("Direction modifiers select moves, rotated for Black") {
    CHECK(reached_from_d4("llNrrN") == "b3 f3 b5 f5");
    CHECK(reached_from_d4("ffNbbN") == "c2 e2 c6 e6");
    CHECK(compile_betza("sN") == compile_betza("llNrrN"));
    CHECK(reached_from_d4("fsN") == "b5 f5");
    CHECK(reached_from_d4("fhN") == "b5 f5 c6 e6");
    CHECK(reached_from_d4("fsW") == "c4 e4 d5");
    CHECK(reached_from_d4("flF") == "c5");
    CHECK(reached_from_d4("fR2", 0, black) == "d2 d3");
}

TEST_CASE("Where the dialects differ, Betza is read as Fairy-Stockfish reads it") {
    CHECK(reached_from_d4("fK") == "c5 d5 e5");
    CHECK(reached_from_d4("sK") == "c3 e3 c4 e4 c5 e5");
    CHECK(reached_from_d4("ffsN") == "b3 f3 b5 f5 c6 e6");
    CHECK(reached_from_d4("hrN") == "c2 f3 b5 e6");
    CHECK(reached_from_d4("fhW") == "d5");
    CHECK(compile_betza("fRQ2") == compile_betza("Q2"));
    CHECK(compile_betza("pW") == compile_betza("pR"));
    CHECK(compile_betza("pR1") == compile_betza("gRR"));
    CHECK(compile_betza("nNN") == compile_betza("N0"));
}

TEST_CASE("Hoppers need a screen, and lame leapers and riders a free path") {
    CHECK(reached_from_d4("fpR", bit(d5) | bit(d7)) == "d6 d7");
    CHECK(reached_from_d4("fpR2", bit(d5)) == "d6");
    CHECK(reached_from_d4("gQ", bit(d6) | bit(d7) | bit(c3) | bit(h4)) == "b2 d7");
    CHECK(reached_from_d4("fhnN", bit(d5) | bit(e5)) == "b5 f5");
    CHECK(reached_from_d4("ffnZ", bit(e6)) == "b7");
    CHECK(reached_from_d4("ffNN", bit(c6)) == "c6 e6 f8");
    CHECK(reached_from_d4("fDD") == "d6 d8");
    CHECK_FALSE(compile_betza("mRcR").has_path_conditions());
    CHECK(compile_betza("mWcF").destinations<PortableCpu>(white, a1, bit(a2)) == bit(b1));
}

TEST_CASE("A move diagram has one mark for each kind of move to each square") {
    std::vector<std::string> marks;
    for (const MoveMark& mark : move_diagram({'Y', "", "fmRfcpRrfnNibD"}, 2)) {
        marks.push_back(fmt::format("{},{} {} {}{}{}", mark.offset.files, mark.offset.ranks,
                                    mark.motion, mark.mode, mark.goes_on ? " on" : "",
                                    mark.is_first_move ? " first" : ""));
    }
    CHECK(join(marks, "; ") ==
          "0,1 slide move; 0,2 slide move on; 0,2 hop capture on; "
          "1,2 lame both; 0,-2 leap move first");
}

TEST_CASE("Unsupported Betza notation is refused with its cause") {
    CHECK_THROWS_WITH(compile_betza("fmWfceF"), contains("'e'"));
    CHECK_THROWS_WITH(compile_betza("NN2"), contains("write N2"));
    CHECK_THROWS_WITH(compile_betza("icD"), contains("a first move cannot capture"));
    CHECK_THROWS_WITH(compile_betza("NX"), contains("'X'"));
    CHECK_THROWS_WITH(compile_betza("Nf"), contains("ends with a modifier"));
    CHECK_THROWS_WITH(compile_betza(""), contains("empty"));
}

TEST_CASE("Betza that loses moves, or that Fairy-Stockfish plays differently, gets a note") {
    const auto [betza, note] = GENERATE(table<std::string, std::string>({
        {"RK2", "K2 replaces an earlier term"},
        {"NnN", "nN replaces an earlier term"},
        {"pRgR", "gR replaces an earlier term"},
        {"sfN", "sf names no direction"},
        {"sfbN", "sf names no direction"},
        {"hW", "h names no direction"},
        {"pnW", "spoils the hop"},
        {"DD", "from a1 it can move to c1 here, but not in Fairy-Stockfish"},
        {"cnC", "capture on d2 here, but not in Fairy-Stockfish"},
        {"fRbpR", "in Fairy-Stockfish, but not here"},
        {"WiDD", "make a first move"},
        {"cDiD", "en passant"},
    }));
    CHECK_THAT(join(betza_notes(betza), "\n"), contains(note));
}

TEST_CASE("Betza that both programs play as written gets no note") {
    const std::string betza = GENERATE("K2R", "RK", "fhW", "mRcpR", "gQ", "NN", "RcpRnN", "WifnD");
    CHECK(join(betza_notes(betza)).empty());
}

TEST_CASE("Slider attacks match a walk along the rays on every CPU level") {
    with_cpu(GENERATE(from_range(cpu_levels())), []<class Cpu>(Cpu) {
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const auto from = static_cast<Square>(trial % 64);
            const Bitboard half = random.next();
            const Bitboard occupied = half & random.next();
            REQUIRE(Cpu::rook_attacks(from, occupied) ==
                    walk_until_blocked(from, {1, 0}, occupied));
            REQUIRE(Cpu::bishop_attacks(from, occupied) ==
                    walk_until_blocked(from, {1, 1}, occupied));
        }
    });
}

}  // namespace riposte::test
