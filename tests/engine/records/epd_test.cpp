#include "engine/records/epd.hpp"

#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("The position of an EPD line is separated from operations of any form") {
    const auto [line, fen_fields, fen] = GENERATE(table<std::string, int, std::string>({
        {"B w - -", 6, "B w - - 0 1"},
        {"B w - - bm e4; hmvc 7; fmvn 9;", 6, "B w - - 7 9"},
        {"B w - - 3 4 bm e4", 6, "B w - - 3 4"},
        {"B w - - 3 4;D1 20", 6, "B w - - 3 4"},
        {"B w - - ce 33;", 6, "B w - - 0 1"},
        {"B w - - # hmvc 5; fmvn 6", 6, "B w - - 0 1"},
        {"B w - - c0 \"x; hmvc 99; y\";", 6, "B w - - 0 1"},
        {"B w - - ce 33 hmvc 2;", 8, "B w - - 2 1 ce 33"},
        {"B w - - 5 6 ck 24 ;mate 2", 8, "B w - - 5 6 ck 24"},
        {"B w", 6, "B w"},
    }));
    CHECK(read_epd_line(line, fen_fields).fen == fen);
}

TEST_CASE("A quoted string in EPD is one operand, even with a semicolon in it") {
    const EpdLine line = read_epd_line("B w - - bm e4  d4;id \"a; b\";; c0 \"open");
    REQUIRE(line.operations.size() == 3);
    CHECK(join(line.find("bm")->operands, "|") == "e4|d4");
    CHECK(join(line.find("id")->operands, "|") == "a; b");
    CHECK(join(line.find("c0")->operands, "|") == "open");
    CHECK(line.find("am") == nullptr);
}

}  // namespace riposte::test
