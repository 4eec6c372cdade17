#include "engine/records/variant_detection.hpp"

#include "engine/records/pgn/pgn.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("The form of a FEN or EPD line selects its variant") {
    const auto [tail, name] = GENERATE(table<std::string, std::string>({
        {" w - - 0 1", "chess"},
        {" w - - 0 1 dm 24;", "chess"},
        {" w - - ce 33;", "chess"},
        {" w - - ce 120", "chess"},
        {" w - - 0 1 ce 98;", "chess"},
        {" w - - 0 1 ce -12; dm 1;", "chess"},
        {" w - - 0 1 ce 35; dm 1;", "chess"},
        {" w - - 0 1 rc 2;", "chess"},
        {" w - - c0 \"ck 33 [x]\";", "chess"},
        {" w - - 0 1 ca 33", "chess2"},
        {" w - - 0 1 ca 33;", "chess2"},
        {" w - - ca 33 bm Kd1;", "chess2"},
        {" w - - 0 1 ce 33", "chess2"},
        {" w - - 0 1 ce 03;", "chess2"},
        {" w - - 0 1 ce 33 bm Kd1;", "chess2"},
        {" w - - 0 1 ce 33 ;mate 2", "chess2"},
        {" w - - 0 1 ce 33;D1 5", "chess2"},
        {" w - - 0 1 ce 33; 5/25", "chess2"},
        {"[H-E-h-e-] w - -", "musketeer"},
        {"[HEhe] w - - 0 1 ce 12;", "seirawan"},
        {"[] w - - 0 1", "seirawan"},
    }));
    const std::string line = "4k3/8/8/8/8/8/8/4K3" + tail;
    INFO(line);
    CHECK(variant_name_by_form(line) == name);
    CHECK(detect_position(line, nullptr, builtin_variant).variant->name == name);
    CHECK(pgn::read(line).at(0).game.variant().name == name);
}

TEST_CASE("The variant of a line is detected even if its position is invalid") {
    CHECK(variant_name_by_form("8/8/8/8/8/8/8/8/8/8 w") == "musketeer");
    CHECK(variant_name_by_form("8/8/8/8/8/8/8/8 w - - 0 1 ck 99 bm e4;") == "chess2");
    CHECK(variant_name_by_form("8/8/8/8/8/8/8/8[HeEhheeh] w") == "musketeer");
    CHECK(variant_name_by_form("8/8/8/8/8/8/8/8[QHqh] w") == "seirawan");
    CHECK(variant_name_by_form("") == "chess");
}

TEST_CASE("An ambiguous 'ce' gets a note, unless the user has chosen a variant") {
    const std::string fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    const std::string line = fen + GENERATE(as<std::string>(), " ce 35; dm 1;", " ce 35 ; dm 1;");
    CHECK_THAT(detect_position(line, nullptr, builtin_variant).notes.at(0), contains("--variant"));
    for (const std::string name : {"chess", "chess2"}) {
        const DetectedPosition position =
            detect_position(line, builtin_variant(name), builtin_variant);
        CHECK(position.variant->name == name);
        CHECK(position.epd.fen == (name == "chess" ? fen : fen + " ce 35"));
        CHECK(position.notes.empty());
    }
}

}  // namespace riposte::test
