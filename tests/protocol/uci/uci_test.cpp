#include "protocol/uci/uci.hpp"

#include <set>
#include <sstream>
#include <thread>

#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::uci {
namespace {

using test::contains;

const std::string musketeer = "setoption name UCI_Variant value musketeer\n";
const std::string set_up =
    musketeer + "position startpos moves " + std::string(test::musketeer_set_up);

/// All that the engine says to a script. The line "pause" gives a search time to end by mistake.
std::string answers(const std::string& script) {
    std::istringstream input(script);
    std::ostringstream output;
    Console console(output);
    Engine engine;
    engine.set_option("Hash", "1");
    Session session(engine, console);
    while (const auto line = read_command(input)) {
        if (*line == "pause") {
            std::this_thread::sleep_for(Milliseconds(100));
        } else if (!session.handle(*line)) {
            break;
        }
    }
    session.finish();
    return output.str();
}

std::vector<std::string> best_moves(const std::string& output) {
    std::vector<std::string> moves;
    for (const std::string_view line : split(output, '\n')) {
        if (line.starts_with("bestmove ")) moves.emplace_back(split_words(line)[1]);
    }
    return moves;
}

/// Whether the script gets just one answer, and that a legal one in `game`.
bool plays_legally(const std::string& script, const Game& game = test::game_of("chess")) {
    const std::vector<std::string> moves = best_moves(answers(script));
    return moves.size() == 1 && game.token(game.parse(moves[0])) == moves[0];
}

}  // namespace

TEST_CASE("UCI lists every option, and takes each default back") {
    const std::string greeting = answers("uci");
    for (const char* name : {"UCI_Variant", "UCI_Chess960", "Hash", "Threads", "MultiPV", "Ponder",
                             "Move Overhead", "Skill Level", "UCI_ShowWDL", "Seed",
                             "CheckForfeitsGate", "Army", "VariantPath", "EvalFile"}) {
        CHECK_THAT(greeting, contains("option name " + std::string(name) + " type"));
    }
    CHECK(greeting.ends_with("uciok\n"));
    for (const OptionInfo& option : Options().list()) {
        CHECK(answers("setoption name " + option.name + " value " + option.default_value).empty());
    }
}

TEST_CASE("A bad option gets an error, and the old value stays") {
    Engine engine;
    for (const char* value : {"abc", "0", "99999999", ""}) {
        CHECK_THROWS_WITH(engine.set_option("hash", value), contains("Hash must be"));
    }
    CHECK(engine.options().hash_megabytes == 16);
    CHECK_THAT(answers("setoption name Nonsense value 1"), contains("error: there is no option"));
    CHECK_THAT(answers("setoption name UCI_Variant value shogi"), contains("choose from chess"));
    CHECK_THAT(answers("setoption name Ponder value maybe"), contains("true or false"));
    CHECK_THAT(answers("setoption name EvalFile value no such.nnue"), contains("no such.nnue"));
}

TEST_CASE("d makes the engine a referee") {
    CHECK_THAT(answers(musketeer + "d"),
               contains("To act: white\nLegal: A C D E F H L M S U\nResult: *\n"));
    const std::string mated =
        answers(musketeer + "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 moves a1a8\nd");
    CHECK_THAT(mated, contains("info string the FEN does not name both musketeers"));
    CHECK_THAT(mated, contains("Fen: R5k1/5ppp/8/8/8/8/8/4K3[C-L-c-l-] b - - 1 1\n"));
    CHECK_THAT(mated, contains("Result: 1-0 {checkmate}"));
}

TEST_CASE("After a bad position there is no move until a good one") {
    const std::string bad =
        GENERATE(as<std::string>(), "position fen rnbqkbnr/pppppppp/8/8", "position",
                 "position startpos e2e4", "position startpos moves e2e4 e7e4",
                 "position startpos moves " + std::string(max_command_length, ' '));
    const std::string output = answers(bad + "\ngo depth 1\nposition startpos\ngo depth 1");
    CHECK(output.starts_with("info string error: "));
    const std::vector<std::string> moves = best_moves(output);
    REQUIRE(moves.size() == 2);
    CHECK(moves[0] == "(none)");
    CHECK(moves[1] != "(none)");
}

TEST_CASE("Odd limits still get a legal move") {
    const std::string limits =
        GENERATE("wtime 0 btime -2 winc 100 binc 100", "wtime 100 btime 100 movestogo -1",
                 "btime 99", "depth 0", "depth -3", "nodes 0", "movetime 0", "mate 0 depth 3",
                 "depth 2 wtime 9223372036854775807 winc 9223372036854775807 movestogo 99999999999",
                 "depth 2 sideways");
    CHECK(plays_legally("go " + limits));
}

TEST_CASE("A go that cannot be read still gets its answer") {
    for (const std::string command : {"go depth x", "go nodes", "go searchmoves e2e5"}) {
        const std::string output = answers(command);
        CHECK(output.starts_with("info string error: "));
        CHECK(output.ends_with("bestmove (none)\n"));
    }
}

TEST_CASE("A game may go on long after a repetition") {
    std::string shuffle = " b1c3 b8c6";
    for (int i = 0; i < 500; ++i) shuffle += " c3e4 c6e5 e4c3 e5c6";
    CHECK(plays_legally(
        set_up + shuffle + "\ngo depth 4",
        test::game_of("musketeer", "", std::string(test::musketeer_set_up) + shuffle)));
}

TEST_CASE("Pondering and analysis hold their answer back") {
    const std::string mated = "position fen R5k1/5ppp/8/8/8/8/8/4K3 b\n";
    const std::string script =
        GENERATE_COPY(mated + "go ponder wtime 9 btime 9\npause\nisready\nstop",
                      mated + "go ponder wtime 9 btime 9\npause\nisready\nponderhit",
                      std::string("go ponder wtime 9 btime 9\npause\nisready\nponderhit"),
                      std::string("stop\ngo infinite depth 1\npause\nisready\nstop"));
    const std::string output = answers(script);
    CHECK(best_moves(output).size() == 1);
    CHECK(output.find("readyok") < output.find("bestmove"));
}

TEST_CASE("Any commands during a search leave one answer for each go") {
    const std::vector<std::string> commands = {"go infinite",
                                               "go ponder movetime 1",
                                               "go depth 3",
                                               "go",
                                               "stop",
                                               "ponderhit",
                                               "isready",
                                               "ucinewgame",
                                               "setoption name Hash value 2",
                                               "setoption name Threads value 2",
                                               "d",
                                               "setoption name Threads value 1",
                                               "setoption name UCI_Variant value seirawan",
                                               "setoption name UCI_Variant value chess2",
                                               "position startpos"};
    Random random(GENERATE(1, 2, 3, 4));
    std::string script;
    std::size_t searches = 0;
    for (int i = 0; i < 30; ++i) {
        const std::string command = random.pick(commands);
        searches += command.starts_with("go") ? 1 : 0;
        script += command + '\n';
    }
    CHECK(best_moves(answers(script + "quit")).size() == searches);
}

TEST_CASE("At the end of input a limited search runs on") {
    CHECK_THAT(answers("\xEF\xBB\xBFposition startpos\r\ngo depth 7\r\n"),
               contains("info depth 7 "));
    CHECK(answers("go perft 3").ends_with("\nNodes searched: 8902\n"));
}

TEST_CASE("A seed makes weak play repeat, and another seed changes it") {
    const auto moves_with = [](const std::string& seed) {
        std::string script = "setoption name Skill Level value 0\nsetoption name Seed value " +
                             seed + "\nucinewgame\n";
        for (int i = 0; i < 8; ++i) script += "go wtime 20000 btime 20000\n";
        const std::string output = answers(script);
        CHECK_THAT(output, !contains("info depth 2 "));
        return join(best_moves(output));
    };
    const std::string first = moves_with("5");
    CHECK(moves_with("5") == first);
    CHECK(moves_with("6") != first);
}

TEST_CASE("The engine's picks vary") {
    std::string script = musketeer + "setoption name Seed value 1\n";
    for (int i = 0; i < 12; ++i) script += "go depth 1\n";
    const std::vector<std::string> picks = best_moves(answers(script));
    CHECK(std::set(picks.begin(), picks.end()).size() > 3);
}

TEST_CASE("The engine picks and places for itself, and plays on to the end") {
    Engine engine;
    engine.set_option("UCI_Variant", "musketeer");
    Game game = engine.game();
    Limits limits;
    limits.depth = 2;
    while (!game.outcome().is_over()) {
        engine.set_game(game);
        game.play(game.token(engine.decide(limits).action));
    }
    CHECK(game.ply_count() > 6);
}

}  // namespace riposte::uci
