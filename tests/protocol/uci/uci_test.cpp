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
    engine.set_option("Seed", "1");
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

TEST_CASE("A weaker evaluation is reported once") {
    const std::string output =
        answers("go depth 1\nsetoption name EvalFile value none\nisready\ngo depth 1\ngo depth 1");
    const std::size_t told = output.find("info string EvalFile is none");
    CHECK(told != std::string::npos);
    CHECK(told > output.find("readyok"));
    CHECK(told == output.rfind("info string EvalFile is none"));
}

TEST_CASE("UCI lists every option, and takes each default back") {
    const std::string greeting = answers("uci");
    for (const char* name :
         {"UCI_Variant", "UCI_Chess960", "Hash", "Threads", "MultiPV", "Ponder", "Move Overhead",
          "Skill Level", "UCI_ShowWDL", "Seed", "CheckForfeitsGate", "Army", "Clear Hash",
          "UCI_AnalyseMode", "VariantPath", "EvalFile"}) {
        CHECK_THAT(greeting, contains("option name " + std::string(name) + " type"));
    }
    CHECK(greeting.ends_with("uciok\n"));
    for (const OptionInfo& option : Options().list()) {
        CHECK(answers("setoption name " + option.name + " value " + option.default_value).empty());
    }
}

TEST_CASE("A go that cannot be read is answered after the search before it") {
    const std::vector<std::string> moves = best_moves(answers("go movetime 100\ngo depth x"));
    REQUIRE(moves.size() == 2);
    CHECK(moves[0] != "(none)");
    CHECK(moves[1] == "(none)");
}

TEST_CASE("An unknown word is skipped, but a bad move is an error") {
    for (const char* position :
         {"joho startpos moves e2e4", "startpos joho moves e2e4", "startpos moves joho e2e4",
          "fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 joho moves e2e4"}) {
        CHECK(best_moves(answers(std::string("position ") + position +
                                 "\ngo searchmoves joho h7h6 depth 1")) ==
              std::vector<std::string>{"h7h6"});
    }
    for (const char* position :
         {"startpos moves e2e5", "startpos moves e2e", "startpos e2e4", "startpos moves decline"}) {
        CHECK(best_moves(answers(std::string("position ") + position + "\ngo depth 1")) ==
              std::vector<std::string>{"(none)"});
    }
    CHECK(best_moves(answers("go searchmoves e2e5 depth 1")) == std::vector<std::string>{"(none)"});
}

TEST_CASE("Clear Hash forgets, and UCI_AnalyseMode plays at full strength") {
    const auto last_nodes = [](const std::string& script) {
        const std::string said = answers(script + "go depth 5");
        return std::string(split_words(said.substr(said.rfind(" nodes "))).at(1));
    };
    const std::string fresh = last_nodes("");
    CHECK(last_nodes("go depth 5\n") != fresh);
    CHECK(last_nodes("go depth 5\nsetoption name Clear Hash\n") == fresh);
    const std::string weak = "setoption name Skill Level value 0\n";
    CHECK(last_nodes(weak) != fresh);
    CHECK(last_nodes(weak + "setoption name UCI_AnalyseMode value true\n") == fresh);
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

TEST_CASE("d shows the FEN, the legal actions and the result") {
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

TEST_CASE("Unusual limits still get a legal move") {
    const std::string limits =
        GENERATE("wtime 0 btime -2 winc 100 binc 100", "wtime 100 btime 100 movestogo -1",
                 "btime 99", "depth 0", "depth -3", "nodes 0", "movetime 0", "mate 0 depth 3",
                 "depth 2 wtime 9223372036854775807 winc 9223372036854775807 movestogo 99999999999",
                 "depth 2 sideways");
    CHECK(plays_legally("go " + limits));
}

TEST_CASE("Every combination of go limits gets one legal move") {
    const std::vector<std::string> limits = {
        "depth 2",     "nodes 60", "mate 1", "movetime 1",           "wtime 9", "btime 9", "winc 1",
        "movestogo 1", "infinite", "ponder", "searchmoves a1a8 a1b1"};
    const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    std::string script = "position fen " + fen + '\n';
    for (std::size_t chosen = 0; chosen < 1U << limits.size(); ++chosen) {
        script += "go";
        for (const std::size_t limit : Members<std::size_t>(chosen)) script += ' ' + limits[limit];
        script += "\nstop\n";
    }
    const std::string output = answers(script);
    CHECK_THAT(output, !contains("error"));
    const std::vector<std::string> moves = best_moves(output);
    CHECK(moves.size() == 1U << limits.size());
    const Game game = test::game_of("chess", fen);
    for (const std::string& move : std::set(moves.begin(), moves.end()))
        CHECK_NOTHROW(game.parse(move));
}

TEST_CASE("Each limit ends a search by itself, whatever looser ones come with it") {
    const std::string tight = GENERATE("depth 2", "nodes 60", "mate 1", "movetime 1", "wtime 9");
    const std::string loose =
        "depth 99 nodes 99999999999 mate 50 movetime 99999999 wtime 99999999 ";
    CHECK(
        best_moves(answers("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo " + loose + tight)).size() ==
        1);
}

TEST_CASE("Positions with the most legal moves can be searched") {
    const auto [variant, fen, count] = GENERATE(table<std::string, std::string, std::size_t>({
        {"chess", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 218},
        {"musketeer", "DDDDDDDD/D6D/D6D/D6D/D6D/RRR4D/ppR4D/kbR1KDDD[D-A-d-a-] w - - 0 1", 250},
        {"chess2", "7k/8/8/8/8/RRRRRR2/QQQQQQQQ/K7 w - - 0 1 rr 66", 600},
        {"chess2", "kqqqqqqq/qqqqqqqq/qqqqqqqq/8/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w - - 0 1 rr 66",
         700},
    }));
    const Game game = test::game_of(variant, fen);
    CHECK(game.legal_actions().size() >= count);
    CHECK(plays_legally("setoption name UCI_Variant value " + variant +
                            "\nsetoption name MultiPV value 500" + "\nposition fen " + fen +
                            "\ngo nodes 5000",
                        game));
}

TEST_CASE("The longest game gets a move, and a longer one an error") {
    std::string script = "position fen 7k/8/8/8/8/8/p7/7K w - - 0 1 moves";
    for (std::size_t plies = 0; plies < max_game_length; plies += 4)
        script += " h1h2 h8h7 h2h1 h7h8";
    const std::string output = answers(script + "\ngo depth 3\n" + script + " h1h2");
    CHECK(best_moves(output).at(0).starts_with("h1"));
    CHECK_THAT(output, contains("error: a game may have at most 100000 actions"));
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

TEST_CASE("Pondering and analysis send no bestmove until they are stopped") {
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

TEST_CASE("Any two commands during any search leave one answer for each go") {
    const std::vector<std::string> searches = {"go infinite", "go ponder movetime 1", "go depth 2"};
    std::vector<std::string> commands = {"stop",
                                         "ponderhit",
                                         "isready",
                                         "ucinewgame",
                                         "d",
                                         "position startpos",
                                         "setoption name Hash value 2",
                                         "setoption name Threads value 2",
                                         "setoption name UCI_Variant value chess2"};
    commands.insert(commands.end(), searches.begin(), searches.end());
    std::string script;
    std::size_t expected = 0;
    for (const std::string& search : searches) {
        for (const std::string& first : commands) {
            for (const std::string& second : commands) {
                script += "setoption name Hash value 1\nsetoption name Threads value 1\n";
                if (first.ends_with("chess2") || second.ends_with("chess2")) script += musketeer;
                script += join(std::vector{search, first, second}, "\n") + "\nstop\n";
                expected += 1 + int{first.starts_with("go")} + int{second.starts_with("go")};
            }
        }
    }
    const std::string output = answers(script + "go infinite\nquit");
    CHECK(best_moves(output).size() == expected + 1);
    CHECK_THAT(output, !contains("error") && !contains("(none)"));
}

TEST_CASE("At the end of input a search with a limit finishes") {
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
        CHECK_THAT(output, !contains("info depth 4 "));
        return join(best_moves(output));
    };
    const std::string first = moves_with("5");
    CHECK(moves_with("5") == first);
    CHECK(moves_with("6") != first);
}

TEST_CASE("At a rating, a plain go prints its odds and ends by itself") {
    const auto odds_with = [](const std::string& options) {
        // A second `go` would stop the first if that had no limit.
        const std::string output = answers(options + "position startpos moves e2e4\ngo\ngo\n");
        CHECK_THAT(output, !contains("info depth 1 "));
        const std::size_t start = output.find("info string odds ");
        REQUIRE(start != std::string::npos);
        return output.substr(start, output.find('\n', start) - start);
    };
    const std::string limit = "setoption name UCI_LimitStrength value true\n";
    const std::string at_1100 = odds_with(limit + "setoption name UCI_Elo value 1100\n");
    CHECK(at_1100.starts_with("info string odds e7e5 0."));
    CHECK(odds_with("setoption name Skill Level value 3\n") == at_1100);
    CHECK(odds_with(limit + "setoption name Skill Level value 3\n") != at_1100);
    CHECK_THAT(answers("setoption name UCI_Elo value 1100\ngo depth 5"), !contains("odds"));
    CHECK_THAT(answers("setoption name UCI_Elo value 799"), contains("800 to 2800"));
}

TEST_CASE("The engine's picks vary") {
    std::string script = musketeer;
    for (int i = 0; i < 12; ++i) script += "go depth 1\n";
    const std::vector<std::string> picks = best_moves(answers(script));
    CHECK(std::set(picks.begin(), picks.end()).size() > 3);
}

TEST_CASE("The engine picks and places for itself, and plays on to the end") {
    Engine engine;
    engine.set_option("Seed", "1");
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
