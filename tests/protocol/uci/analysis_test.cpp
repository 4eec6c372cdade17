#include <sstream>

#include "movegen/support/text.hpp"
#include "protocol/uci/uci.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

std::string uci_says(const std::string& script) {
    std::ostringstream output;
    Console console(output);
    Engine engine;
    uci::Session session(engine, console);
    for (const std::string_view line : split(script, ';')) session.handle(line);
    session.finish();
    return output.str();
}

}  // namespace

TEST_CASE("go mate ends with the mate, with its keys, or by saying that there is none") {
    const std::string ladder = "position fen 7k/8/8/8/8/8/R7/1R2K3 w;";
    CHECK_THAT(uci_says(ladder + "go mate 2"), contains(" score mate 2 "));
    CHECK(uci_says(ladder + "go mate 1").starts_with("info string no mate in 1\nbestmove "));
    const std::string cooked = uci_says(ladder + "setoption name MultiPV value 9;go mate 2");
    CHECK_THAT(cooked, contains("multipv 2 score mate 2 "));
    CHECK_THAT(cooked, !contains("multipv 3 "));
    CHECK_THAT(cooked, contains("info string keys b1b7 a2a7\n"));
}

TEST_CASE("TablePath gives exact results and counts its hits, or says what is wrong") {
    const std::string search =
        ";setoption name UCI_Variant value musketeer;"
        "position fen DK6/8/8/8/8/6k1/8/1D6[D-L-d-l-] w;go depth 1";
    const std::string path = "setoption name TablePath value " RIPOSTE_TEST_DATA;
    CHECK_THAT(uci_says(path + "/tables-1" + search),
               contains("score mate 2") && contains("tbhits 44"));
    CHECK_THAT(uci_says(path + search), contains("holds no .ending file"));
    CHECK_THAT(uci_says("setoption name UCI_ShowWDL value true;"
                        "position fen 8/8/8/4k3/8/8/8/4K3 w;go depth 2"),
               contains("score cp 0 wdl 0 1000 0 "));
}

TEST_CASE("eval shows the score and what each piece adds") {
    const std::string shown = uci_says(
        "setoption name UCI_Variant value musketeer;"
        "position fen 1n2k3/pp6/8/8/8/8/PP6/1N1QK3[DbL-d-l-] b;eval");
    const auto number_after = [&](const std::string& label) {
        REQUIRE_THAT(shown, contains(label));
        return std::stod(shown.substr(shown.rfind(label) + label.size()));
    };
    CHECK(number_after("Evaluation: ") > 10);
    CHECK(number_after(" Q") > 2);
    CHECK(number_after("Waiting behind b1: D") > 2);
    CHECK_THAT(shown, contains("by the network"));

    const std::string chess2 = "setoption name UCI_Variant value chess2;";
    CHECK_THAT(uci_says(chess2 + "eval"), contains("error: only a normal turn"));
    CHECK_THAT(uci_says(chess2 + "setoption name EvalFile value none;"
                                 "position startpos moves reaper animals;eval"),
               contains("by the hand evaluation"));
}

}  // namespace riposte::test
