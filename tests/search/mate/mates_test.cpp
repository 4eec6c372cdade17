#include "engine/records/epd.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_positions.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

SearchOutput go_mate(const Game& game, int turns, int line_count = 1) {
    SearchTask task;
    task.limits.mate = turns;
    task.multi_pv = line_count;
    return search_with(game, task);
}

bool has_no_mate(const Game& game, int turns) {
    const SearchOutput found = go_mate(game, turns);
    return found.decision.mate_verdict && found.decision.mate_verdict->keys.empty() &&
           found.decision.action && found.lines.empty();
}

template <class Check>
void for_each_problem(Check check) {
    for (const auto& [file, variant] :
         {std::pair("musketeer-mates", "musketeer"), std::pair("chess2-wins", "chess2")}) {
        const std::string text = read_text_file(RIPOSTE_TEST_DATA "/" + std::string(file) + ".epd");
        for_each_epd_line(text, [&, name = variant](std::string_view text_line, std::size_t) {
            const EpdLine line =
                read_epd_line(text_line, builtin_variant(name)->traits().fen_fields);
            CAPTURE(line.fen);
            check(game_of(name, line.fen), std::stoi(join(line.find("mate")->operands)),
                  line.find("keys")->operands);
        });
    }
}

}  // namespace

TEST_CASE("The prover lists every key move of a problem, and finds no faster win", "[long]") {
    for_each_problem([](const Game& game, int turns, std::vector<std::string_view> keys) {
        const SearchOutput found = go_mate(game, turns, 500);
        std::vector<std::string> firsts;
        for (const PvLine& line : found.lines) {
            firsts.push_back(game.token(line.actions.front()));
            CHECK(line.assessment.mate_in == turns);
            CHECK(turns_to_win(game, line.actions, game.actor()) == turns);
        }
        std::sort(firsts.begin(), firsts.end());
        std::sort(keys.begin(), keys.end());
        CHECK(join(firsts) == join(keys));
        CHECK(has_no_mate(game, turns - 1));
    });
}

TEST_CASE("The alpha-beta search solves nearly all mate problems in 20,000 nodes", "[long]") {
    int misses = 0;
    for_each_problem([&](const Game& game, int turns, const auto& /*keys*/) {
        misses += search_with(game, within_nodes(20'000)).mate() == turns ? 0 : 1;
    });
    CHECK(misses <= 8);
}

TEST_CASE("Mates with a quiet key move or a zugzwang are found") {
    const std::string fen = GENERATE("7k/5p1p/5K2/8/8/8/5Q2/5R2 w", "8/6Pk/R7/4QKp1/8/8/8/8 w",
                                     "kbK5/pp6/1P6/8/8/8/8/R7 w");
    CHECK(go_mate(game_of("chess", fen), 2).mate() == 2);
    CHECK(search_with(game_of("chess", fen), within_nodes(20'000)).mate() == 2);
}

TEST_CASE("The alpha-beta search finds mating sacrifices in few nodes", "[long]") {
    const auto [fen, nodes, key, turns] = GENERATE(table<std::string, int, std::string, int>({
        {"2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w", 20'000, "g3g6", 2},
        {"rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 7 11", 200'000, "h5h7", 7},
    }));
    const SearchOutput found = search_with(game_of("chess", fen), within_nodes(nodes));
    CHECK(found.token == key);
    CHECK(found.mate() == turns);
}

TEST_CASE("A long mate is found without waiting for the prover", "[long]") {
    const Game game = game_of("chess", "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ");
    const SearchOutput found = go_mate(game, 7);
    CHECK(turns_to_win(game, found.lines.back().actions, white) == 7);
    CHECK(found.decision.nodes < 2'000'000);
}

TEST_CASE("A mate search that reaches another limit gives no verdict") {
    SearchTask task = within_nodes(5000);
    task.limits.mate = 6;
    const SearchOutput found = search_with(game_of("chess"), task);
    CHECK_FALSE(found.decision.mate_verdict);
    CHECK(found.decision.action);
}

TEST_CASE("A win through a duel must hold for every bid") {
    const std::string board = "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1 cc ";
    CHECK(go_mate(game_of("chess2", board + "22"), 1).token == "d1d8");
    CHECK(has_no_mate(game_of("chess2", board + "12"), 1));
    CHECK(go_mate(game_of("chess2", board + "22", "d1d8 bid?"), 1).token == "bid2");
    CHECK(has_no_mate(game_of("chess2", board + "12", "d1d8 bid?"), 1));
}

TEST_CASE("No mate passes through a draw") {
    const auto is_missed = [](const Game& game) {
        return has_no_mate(game, 2) && search_with(game, within_nodes(5000)).mate() != 2;
    };
    CHECK(go_mate(game_of("chess", "7k/8/8/8/8/8/R7/1R2K3 w - - 97 1"), 2).mate() == 2);
    CHECK(is_missed(game_of("chess", "7k/8/8/8/8/8/R7/1R2K3 w - - 98 1")));

    // The only key move leads to a position that has occurred twice. The TT still holds the mate.
    const std::string fen = "kbK5/pp6/RP6/8/8/8/8/8 b";
    const std::string there_and_back = "b8c7 a6a1 c7b8 a1a6 ";
    Workspace workspace(1);
    const Game once = game_of("chess", fen, "b8c7 a6a1 c7b8");
    CHECK(search_with(once, within_nodes(20'000), workspace).mate() == 2);
    const Game twice = game_of("chess", fen, there_and_back + "b8c7 a6a1 c7b8");
    CHECK(search_with(twice, within_nodes(20'000), workspace).mate() != 2);
    CHECK(has_no_mate(twice, 2));
}

TEST_CASE("The first iteration searches every root move, whatever the limit", "[long]") {
    const Game at_once = game_of("chess2", "1k6/5rqN/4N2n/6K1/1K3N2/8/4b3/8 w - - 1 2 kr 21");
    const SearchOutput won = search_with(at_once, within_nodes(GENERATE(1, 12'000)));
    CHECK(won.token == "b4c5");
    CHECK(won.lines.back().assessment.mate_in == 1);

    const Game better =
        game_of("chess2", "3R4/1p3p1r/3p1nk1/2p1n1p1/K7/6rK/4P3/2B4R w - - 1 27 kr 02");
    const SearchOutput open = search_with(better, within_nodes(100'000));
    CHECK(open.decision.assessment.centipawns > 0);
    for (const PvLine& line : open.lines) CHECK(line.assessment.mate_in.value_or(1) > 0);
}

TEST_CASE("Quiescence is bounded, even with two kings a side", "[long]") {
    Random random(8);
    for (int i = 0; i < 60; ++i) {
        const Game game = random_position_with(builtin_variant("chess2"), "KKRRNNBPPPkkrrnnbppp",
                                               " w - - 0 1 kk 33", random);
        CAPTURE(game.fen());
        SearchTask task;
        task.limits.depth = 1;
        CHECK(search_with(game, task).decision.nodes <= 250 * 2 * game.legal_actions().size());
    }
}

}  // namespace riposte::test
