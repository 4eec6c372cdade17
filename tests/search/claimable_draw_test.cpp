#include <set>
#include <span>

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

/// The mover's score after `token`, in a game that has no history.
int score_of_move(const std::string& variant, const std::string& fen, const std::string& token) {
    const Game game = game_of(variant, fen);
    SearchTask task = within_nodes(3000);
    task.limits.candidates = {game.parse(token)};
    return search_with(game, task).decision.assessment.centipawns;
}

}  // namespace

TEST_CASE("When every move draws by the fifty-move rule, the engine still plays a good one") {
    const auto [variant, start, end] = GENERATE(table<std::string, std::string, std::string>({
        {"chess", "2r3k1/8/8/8/8/8/3Q4/6K1 b - - ", " 99"},
        {"chess", "2r3k1/5ppp/8/8/8/8/3Q1PPP/6K1 w - - ", " 99"},
        {"chess", "1r4k1/8/8/8/8/8/2R5/1N4K1 w - - ", " 99"},
        {"musketeer", "2l3k1/2r5/8/8/8/8/3Q4/1C4K1[C-L-c-l-] b - - ", " 99"},
        {"chess2", "1nr3k1/8/8/8/8/8/3Q4/6K1 b - - ", " 99 cc 33"},
        {"chess2", "2r1k1k1/8/8/8/8/8/3Q4/1R4K1 b - - ", " 99 ck 33"},
    }));
    const std::string clock = GENERATE("99", "100", "140");
    const std::string fresh = start + "0" + end;
    const SearchOutput found =
        search_with(game_of(variant, start + clock + end), within_nodes(18'000));
    const std::string best = search_with(game_of(variant, fresh), within_nodes(3000)).token;
    CAPTURE(start, clock, found.token, best);
    CHECK(score_of_move(variant, fresh, found.token) > score_of_move(variant, fresh, best) - 200);
    CHECK(found.lines.back().actions.front() == found.decision.action);
    CHECK(found.decision.nodes < 18'100);
}

TEST_CASE("After fifty moves the winning side resets the clock, and the losing side does not") {
    const std::string board = "6k1/5ppp/8/8/8/8/5PPP/3R2K1";
    const auto search_for = [](const std::string& fen) {
        Game game = game_of("chess", fen);
        const SearchOutput found = search_with(game, within_nodes(12'000));
        game.play(found.decision.action);
        return std::pair(game.outcome().termination, found.decision.assessment.centipawns);
    };
    CHECK(search_for(board + " w - - 100 99").first == Termination::checkmate);
    const auto [termination, score] = search_for("6k1/5pp1/7p/8/8/8/5PPP/3R2K1 w - - 100 99");
    CHECK(termination == Termination::none);
    CHECK(score > 200);
    CHECK(search_for("6k1/5pp1/7p/8/8/8/5PPP/3R2K1 b - - 100 99") ==
          std::pair(Termination::fifty_moves, 0));
}

TEST_CASE("After an unclaimed repetition the losing side repeats only if that is safe") {
    const auto [variant, armies] =
        GENERATE(table<std::string, std::string>({{"chess", ""}, {"chess2", " cc 33"}}));
    const std::string fen = "rnb1kbnr/pppp1ppp/8/8/8/8/PPPP1PPP/RNBQKBNR b - - 0 1" + armies;
    const auto move_after_twice = [&, name = variant](const std::string& cycle) {
        const Game game = game_of(name, fen, cycle + cycle);
        REQUIRE(game.outcome().termination == Termination::repetition);
        return search_with(game, within_nodes(18'000)).token;
    };
    CHECK(move_after_twice("f8a3 g1f3 a3f8 f3g1 ") != "f8a3");
    CHECK(move_after_twice("g8f6 g1f3 f6g8 f3g1 ") == "g8f6");
}

TEST_CASE("MultiPV lists the moves that draw by the fifty-move rule once each, blunders last") {
    const Game game = game_of("chess", "2r3k1/8/8/8/8/8/3Q4/6K1 b - - 100 99");
    SearchTask task;
    task.limits.depth = 3;
    task.multi_pv = 500;
    const std::vector<PvLine> lines = search_with(game, task).lines;
    const std::size_t count = game.legal_actions().size();
    std::set<std::string> tokens;
    for (const PvLine& line : std::span(lines).last(count)) {
        const std::string token = game.token(line.actions.front());
        tokens.insert(token);
        CHECK(line.assessment.centipawns == 0);
        if (token == "c8d8" || token == "c8c2") CHECK(line.rank > 5);
    }
    CHECK(tokens.size() == count);
}

}  // namespace riposte::test
