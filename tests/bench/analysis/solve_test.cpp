#include "bench/analysis/solve/attempt.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

std::vector<solve::Problem> problems_of(const std::string& text) {
    return solve::read_problems(text, nullptr, builtin_variant);
}

std::string miss_at(const std::string& line, bool proves = false) {
    Engine engine;
    Limits limits;
    limits.nodes = 5000;
    return solve::attempt(engine, problems_of(line).at(0), limits, proves).miss;
}

}  // namespace

TEST_CASE("A suite's bm, am and dm are checked, and a miss says what was found") {
    const std::string ladder = "7k/8/8/8/8/8/R7/1R2K3 w - - ";
    const std::string back_rank = "6k1/5ppp/8/8/8/8/8/R3K3 w - - ";
    for (const std::string& solved :
         {ladder + "dm 2;", ladder + "dm 3", ladder + "bm #2;", ladder + "0 1 ;mate 2",
          back_rank + "bm Ra7, Ra8#; am Kd1;", back_rank + "bm a1a8",
          std::string("7k/R7/8/8/8/8/8/1R2K3 b - - bm #-1;")}) {
        CHECK(miss_at(solved).empty());
    }
    CHECK(miss_at(back_rank + "bm Ra7 Ra6;") == "wanted Ra7 or Ra6; found Ra8#, mate 1");
    CHECK(miss_at(back_rank + "am Ra8;") == "wanted not Ra8#; found Ra8#, mate 1");
    CHECK_THAT(miss_at(ladder + "dm 1;", GENERATE(false, true)), contains("wanted mate 1; found"));
    CHECK_THAT(miss_at(ladder + "dm -2;"), contains("wanted mate -2"));
    CHECK_THAT(miss_at(ladder + "dm 0;"), contains("wanted a draw"));
    CHECK_THAT(miss_at("R5k1/5ppp/8/8/8/8/8/4K3 b - - dm 1"), contains("over by checkmate"));
}

TEST_CASE("The form of a problem's FEN selects its variant") {
    const std::string kings = "4k3/8/8/8/8/8/8/4K3";
    const std::string empowered = kings + " w - - 0 1 ce 33 ;dm 4\n";
    const std::string musketeer = kings + "[C-L-c-l-] w - - dm 0\n";
    const auto problems = problems_of(musketeer + kings + " w - - 0 1 ca 00 dm 4\n" + empowered);
    CHECK(problems.at(0).game.variant().name == "musketeer");
    CHECK(problems.at(1).game.variant().name == "chess2");
    CHECK(problems.at(2).game.variant().name == "chess2");
    const solve::Problem evaluated = problems_of(kings + " w - - 0 1 ce 35; dm 0;").at(0);
    CHECK(evaluated.game.variant().name == "chess");
    CHECK(evaluated.notes.size() == 1);
    CHECK(problems_of("r4k1r/8/8/8/8/8/8/R4K1R w KQkq - bm O-O;").at(0).game.variant().chess960);
}

TEST_CASE("A bad problem is refused with line and cause") {
    const std::string start = "# note\n4k3/8/8/8/8/8/8/R3K3 w - - ";
    CHECK_THROWS_WITH(problems_of(start + "bm Qh5;"), contains("line 2: 'Qh5' is not legal"));
    CHECK_THROWS_WITH(problems_of(start + "dm x;"), contains("line 2: a mate"));
    CHECK_THROWS_WITH(problems_of(start + "bm;"), contains("nothing follows bm"));
    CHECK_THROWS_WITH(problems_of(start + "id \"bm e4\";"), contains("no bm, am or dm"));
    CHECK_THROWS_WITH(problems_of("\n"), contains("no positions"));
}

}  // namespace riposte::test
