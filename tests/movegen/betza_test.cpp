#include "movegen/betza.hpp"

#include "movegen/board/cpu.hpp"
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
    for (const Offset way : reflections(step)) {
        int range = 1;
        while (range < 7 && (walk(from, way, range) & occupied) == 0) ++range;
        reached |= walk(from, way, range);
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

TEST_CASE("Direction modifiers select moves, turned round for Black") {
    CHECK(reached_from_d4("llNrrN") == "b3 f3 b5 f5");
    CHECK(reached_from_d4("ffNbbN") == "c2 e2 c6 e6");
    CHECK(compile_betza("sN") == compile_betza("llNrrN"));
    CHECK(reached_from_d4("fsN") == "b5 f5");
    CHECK(reached_from_d4("fhN") == "b5 f5 c6 e6");
    CHECK(reached_from_d4("fsW") == "c4 e4 d5");
    CHECK(reached_from_d4("flF") == "c5");
    CHECK(reached_from_d4("fR2", 0, black) == "d2 d3");
}

TEST_CASE("Betza that we cannot play is refused by name") {
    CHECK_THROWS_WITH(compile_betza("mRcpR"), contains("'m'"));
    CHECK_THROWS_WITH(compile_betza("NN"), contains("rider"));
    CHECK_THROWS_WITH(compile_betza("NX"), contains("'X'"));
    CHECK_THROWS_WITH(compile_betza("Nf"), contains("ends with a modifier"));
    CHECK_THROWS_WITH(compile_betza(""), contains("empty"));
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
