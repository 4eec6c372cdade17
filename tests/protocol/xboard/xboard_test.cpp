#include "protocol/xboard/xboard.hpp"

#include <algorithm>
#include <condition_variable>
#include <fstream>
#include <ostream>

#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::xboard {
namespace {

using namespace std::chrono_literals;
using test::contains;

/// The GUI's end of a session.
class Gui : private std::streambuf {
public:
    Gui() { send("option Seed=1"); }

    /// Sends commands separated by semicolons.
    void send(std::string_view commands) {
        for (const std::string_view command : split(commands, ';')) session_.handle(command);
    }

    /// The output up to and including the next line that starts with `prefix`.
    std::string read_through(const std::string& prefix) {
        std::unique_lock lock(mutex_);
        const auto start = [&] { return ('\n' + unread_).find('\n' + prefix); };
        const auto end = [&] { return unread_.find('\n', start()); };
        const bool arrived =
            changed_.wait_for(lock, 120s, [&] { return end() != std::string::npos; });
        CAPTURE(prefix, unread_);
        REQUIRE(arrived);
        std::string text = unread_.substr(0, end() + 1);
        unread_.erase(0, text.size());
        return text;
    }

    /// Sends commands, and returns all output until the engine is idle.
    std::string ask(std::string_view commands) {
        send(commands);
        send("ping 77");
        const std::string text = read_through("pong 77");
        return text.substr(0, text.rfind("pong 77"));
    }

    Session& session() { return session_; }

private:
    int overflow(int character) override {
        const std::lock_guard lock(mutex_);
        unread_ += static_cast<char>(character);
        changed_.notify_all();
        return character;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::string unread_;
    std::ostream stream_{this};
    Console console_{stream_};
    Engine engine_;
    Session session_{engine_, console_};
};

const std::string back_rank_mate = "setboard 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

TEST_CASE("An en passant capture that XBoard cannot show is illegal") {
    Gui gui;
    gui.send("option VariantPath=" RIPOSTE_TEST_DATA "/pieces/kinds.ini");
    gui.ask("new;variant torpedoes;force;usermove e2e3;usermove d7d5;usermove e3e5");
    CHECK_THAT(gui.ask("usermove d5e4"), contains("Illegal move"));
}

TEST_CASE("XBoard is told how custom pieces move, and that their evaluation is weaker") {
    Gui gui;
    gui.send("option VariantPath=" RIPOSTE_TEST_DATA "/pieces/pieces.ini");
    CHECK_THAT(gui.ask("new;variant nightriders"), contains("piece Y& N0\n"));
    gui.send("sd 1;go");
    CHECK_THAT(gui.read_through("move"), contains("telluser the network has no inputs"));
}

TEST_CASE("XBoard's user is told once where a variant file loses moves") {
    const test::ScratchFolder folder;
    std::ofstream(folder / "v.ini") << "[v:chess]\ncustomPiece1 = n:RK2\n";
    Gui gui;
    gui.send("option VariantPath=" + (folder / "v.ini").string());
    CHECK_THAT(gui.ask("new;variant v;sd 1;go"), contains("'RK2'"));
    CHECK_THAT(gui.ask("go"), !contains("'RK2'"));
}

TEST_CASE("XBoard's user is told of a variant file's line ends, in a variant of that file") {
    const test::ScratchFolder folder;
    std::ofstream(folder / "v.ini", std::ios::binary) << "[v:chess]\r\ncastling = false\r\n";
    Gui gui;
    gui.send("option VariantPath=" + (folder / "v.ini").string());
    CHECK_THAT(gui.ask("new;sd 1;go"), !contains("LF line ends"));
    CHECK_THAT(gui.ask("new;variant v;sd 1;go"), contains("LF line ends"));
}

TEST_CASE("XBoard plays house rules from the variant's own start, with the armies that it allows") {
    const test::ScratchFolder folder;
    std::ofstream(folder / "v.ini")
        << "[v:chess2]\nduels = false\nshuffle = true\narmies = classic\n"
           "[late:chess2]\nstartFen = 3qk3/3p4/8/8/8/8/3P4/3QK3 b\n";
    Gui gui;
    gui.send("option VariantPath=" + (folder / "v.ini").string() + ";option WhiteArmy=reaper");
    CHECK_THAT(gui.ask("new;variant v"), contains("/RNBQKBNR/6*C w KQkq - 0 1\n"));
    const std::string thinking = gui.ask("post;sd 1;go");
    CHECK_THAT(thinking, contains("\nmove ") && !contains("Stones"));
    CHECK_THAT(gui.ask("new;variant late"), contains("cannot start late with Black to move"));
}

TEST_CASE("XBoard's protover lists the features and the options") {
    const std::string features = Gui().ask("xboard;protover 2");
    CHECK_THAT(features, contains("variants=\"normal,musketeer,"));
    CHECK_THAT(features, contains("option=\"Skill Level -spin 20 0 20\""));
    CHECK_THAT(features, contains("option=\"WhiteArmy -combo *auto /// classic /// "));
    CHECK_THAT(features, contains("option=\"UCI_LimitStrength -check 0\""));
    CHECK_THAT(features, contains("option=\"UCI_Elo -spin 1500 800 2800\""));
    CHECK_THAT(features, !contains("UCI_Variant"));
    CHECK(features.ends_with("feature done=1\n"));
}

TEST_CASE("XBoard's first move varies at a rating, and after random until the next new") {
    Gui gui;
    const auto varies_after = [&gui](const std::string& commands) {
        const std::string first = gui.ask(commands + ";sd 3;go");
        for (int game = 0; game < 12; ++game) {
            if (gui.ask(commands + ";sd 3;go") != first) return true;
        }
        return false;
    };
    CHECK(varies_after("new;random"));
    CHECK_FALSE(varies_after("new"));
    CHECK_FALSE(varies_after("new;random;random"));
    CHECK(varies_after("option UCI_LimitStrength=1;option UCI_Elo=900;new"));
}

TEST_CASE("In XBoard, the engine plays Black after new, and either side after go") {
    Gui gui;
    CHECK(gui.ask("new;sd 1;usermove e2e4").starts_with("move "));
    CHECK(gui.ask("new;sd 1;force;e2e4;e5").empty());
    CHECK(gui.ask("playother").empty());
    CHECK(gui.ask("usermove g1f3").starts_with("move "));
    CHECK(gui.ask("force;sd 3;" + back_rank_mate + ";go") == "move a1a8\n1-0 {checkmate}\n");
}

TEST_CASE("In XBoard, results are claimed for either side, but not in force mode") {
    Gui gui;
    CHECK(gui.ask("new;" + back_rank_mate + ";usermove a1a8") == "1-0 {checkmate}\n");
    CHECK(gui.ask("new;force;" + back_rank_mate + ";usermove a1a8").empty());
    CHECK(gui.ask("go") == "1-0 {checkmate}\n");
    CHECK(gui.ask("new;sd 1;setboard 4k3/8/8/8/8/8/8/4K2R w K - 99 80;usermove h1h2") ==
          "1/2-1/2 {fifty-move rule}\n");
    // Cute Chess would refuse this claim.
    CHECK(gui.ask("new;sd 1;setboard 4k3/8/8/8/8/8/8/4K2R w K - 99 80;usermove e1g1")
              .starts_with("move "));
}

TEST_CASE("XBoard's go gets a move even where a draw could be claimed") {
    const std::string reply = Gui().ask("new;force;sd 1;Nf3;Nf6;Ng1;Ng8;Nf3;Nf6;Ng1;Ng8;go");
    CHECK(reply.starts_with("1/2-1/2 {threefold repetition}\nmove "));
}

TEST_CASE("In XBoard, bad input is named and changes nothing") {
    Gui gui;
    CHECK(gui.ask("new;force;usermove e2e5;e7e5") == "Illegal move: e2e5\nIllegal move: e7e5\n");
    CHECK(gui.ask("flip") == "Error (unknown command): flip\n");
    CHECK(gui.ask("undo") == "Error (there is no move to take back): undo\n");
    for (const char* const command :
         {"level 0 x 0", "level 0 1", "st -1", "st nan", "sd 0", "time", "nps x", "answer 1",
          "memory 0", "cores x", "option Nothing=1", "option WhiteArmy=elves", "exclude e2e5"}) {
        CHECK_THAT(gui.ask(command), contains("): " + std::string(command) + '\n'));
    }
    CHECK(gui.ask("usermove e2e4").empty());
}

TEST_CASE("In XBoard, no move comes from the position before a bad one") {
    Gui gui;
    const std::string bad = GENERATE("setboard 8/8/8/8/8/8/4P3/4K3 w - - 0 1", "variant shogi");
    CHECK(gui.ask("new;sd 1;" + bad).starts_with("tellusererror "));
    CHECK(gui.ask("usermove e2e4;go") ==
          "Illegal move: e2e4\nError (there is no valid position): go\n");
    CHECK(gui.ask("new;sd 1;go").starts_with("move "));
}

TEST_CASE("XBoard's undo and remove take moves back") {
    Gui gui;
    CHECK(gui.ask("new;force;e2e4;e7e5;undo;e7e6;remove;d2d4").empty());
    gui.ask("new;sd 1;usermove e2e4;ping 1");
    CHECK(gui.ask("remove;usermove e2e3").starts_with("move "));
}

TEST_CASE("In XBoard, a command can stop a search") {
    Gui gui;
    gui.send("new;post;st 100000;go");
    gui.read_through("1 ");
    SECTION("force plays no move") {
        CHECK_THAT(gui.ask("force"), !contains("move"));
        CHECK(gui.ask("usermove e2e4").empty());
    }
    SECTION("? plays one, before the answer to an earlier ping") {
        gui.send("ping 1;?");
        CHECK_THAT(gui.read_through("pong 1"), contains("move "));
    }
}

TEST_CASE("In XBoard, at the end of input the move is still made") {
    Gui gui;
    gui.send("new;sd 4;go");
    gui.session().finish();
    CHECK(gui.ask("force").starts_with("move "));
    CHECK_FALSE(gui.session().handle("quit"));
}

TEST_CASE("In XBoard, time controls become limits") {
    LimitSettings control;
    SECTION("the later of st and level holds") {
        control.set_move_time("2");
        control.set_level("0 0:01 0.02", 0);
        control.set_remaining("100");
        control.spend(300ms);
        const Limits limits = control.limits(black, 1);
        CHECK_FALSE(limits.move_time);
        CHECK(limits.clocks[black]->remaining == 700ms);
        CHECK(limits.clocks[black]->increment == 20ms);
        control.set_move_time("2");
        CHECK(control.limits(black, 1).move_time == 2s);
    }
    SECTION("sessions repeat") {
        control.set_level("40 5 0", 0);
        CHECK(control.limits(white, 0).clocks[white]->remaining == 5min);
        CHECK(control.limits(black, 79).moves_to_go == 1);
        CHECK(control.limits(white, 80).moves_to_go == 40);
        control.set_level("3 5 0", 11);
        CHECK(control.limits(black, 11).moves_to_go == 3);
    }
    SECTION("st 0 goes by the clock") {
        control.set_move_time("0");
        control.set_remaining("50");
        CHECK(control.limits(white, 0).move_time == 500ms);
    }
    SECTION("nps turns time into nodes") {
        control.set_node_rate("1000");
        control.set_move_time("5");
        CHECK(control.limits(white, 0).nodes == 5000);
        CHECK_FALSE(control.limits(white, 0).move_time);
    }
}

TEST_CASE("In XBoard, analysis follows the game and leaves out excluded moves") {
    Gui gui;
    gui.send("new;" + back_rank_mate + ";analyze");
    CHECK_THAT(gui.read_through("2 "), contains(" 100001 ") && contains(" Ra8#\n"));
    CHECK_THAT(gui.ask(".;hint"), contains("stat01: ") && contains("Hint: a1a8\n"));
    gui.ask("exit");
    gui.send("exclude all;include e1d1;analyze");
    CHECK_THAT(gui.read_through("1 "), contains(" Kd1"));
    CHECK_THAT(gui.ask("usermove a1a8;undo;exit"), !contains("move") && !contains("1-0"));
}

TEST_CASE("In XBoard, analysis names a draw that is known") {
    Gui gui;
    gui.send("new;force;setboard 8/8/8/8/8/4k3/4P3/4K3 w - - 0 1;analyze");
    CHECK_THAT(gui.read_through("1 0 "), contains(" {draw}\n"));
}

TEST_CASE("In XBoard, pondering ends in a move whatever the reply") {
    Gui gui;
    gui.send("new;hard;post;sd 4;force;e2e4;go");
    const std::string said = gui.read_through("Hint: ");
    const std::string expected(trim(said.substr(said.rfind(' '))));
    const std::string other = expected == "a2a3" ? "h2h3" : "a2a3";
    CHECK_THAT(gui.ask("hint"), contains("Hint: " + expected) && !contains("move"));
    CHECK_THAT(gui.ask("usermove " + (GENERATE(true, false) ? expected : other)),
               contains("move "));
}

TEST_CASE("The variants that Cute Chess knows are played over the XBoard protocol") {
    Gui gui;
    CHECK(gui.ask("new;variant fischerandom;force;b2b3;setboard 1r2k3/8/8/8/8/8/8/5KR1 w Kq - 0 1;"
                  "usermove O-O;usermove O-O-O")
              .empty());
    CHECK(
        gui.ask("setboard 4rkr1/4p1p1/8/8/8/8/8/6KR w K - 0 1;sd 2;go").starts_with("move O-O\n"));
    CHECK(gui.ask("new;variant seirawan;force;setboard 4k3/8/8/8/8/8/8/1N3RK1[H] w B - 0 1;b1c3h")
              .empty());
    CHECK(gui.ask("setboard r1bqkbn1/pppppp2/2n5/6p1/2B1P3/2P5/PP1P1PP1/RNBQK1Nr[EHeh] w "
                  "cdfgBCDGQq - 1 6;g1f3;g1f3h") == "Illegal move: g1f3\nIllegal move: g1f3h\n");
    CHECK_THAT(gui.ask("new;variant almost"), contains("8x8+0_fairy") && contains("piece C& RN"));
}

TEST_CASE("In XBoard, the WinBoard dialect gates within the move") {
    Gui gui;
    CHECK_THAT(gui.ask("option WinBoardDialect=1;new;variant musketeer"), contains("_seirawan "));
    CHECK(gui.ask("force;setboard lc******/rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/LC****** w "
                  "KQBCDFGkqbcdfg - 0 1;b1c3c;b8c6c")
              .empty());
    CHECK(gui.ask("setboard 8/6k1/5ppp/8/8/8/8/8/R3K3/C7 w - - 0 1;sd 3;go")
              .ends_with("move a1a8c\n1-0 {checkmate}\n"));
}

TEST_CASE("In XBoard, a human picks and places") {
    Gui gui;
    CHECK_THAT(gui.ask("accepted highlight;new;variant musketeer;sd 1"), contains("8x10+0_lion"));
    CHECK_THAT(gui.ask("lift e2"), contains("askuser answer White: pick the first") &&
                                       contains("L: bishop up to 2, knight") &&
                                       contains("S: bishop up to 2, knight, straight leap 2"));
    CHECK_THAT(gui.ask("answer Z"), contains("askuser answer 'Z' is not on offer"));
    CHECK_THAT(gui.ask("usermove e2e4;lift e2"), contains("Illegal") && contains("askuser"));
    CHECK_THAT(gui.ask("answer hawk"), contains("Behind which file does your hawk"));
    CHECK_THAT(gui.ask("answer b"), contains("wait? (a, c, d, e, f, g, h)"));
    CHECK_THAT(gui.ask("answer g"),
               contains("_fairy") && contains("_lion") && !contains("askuser"));
    CHECK(gui.ask("lift b1") == "highlight 8/8/8/8/8/8/Y1Y5/8/8/8\n");
    CHECK(gui.ask("put c3;usermove b1c3").starts_with("move @@@@\nmove b0b1\n"));
}

TEST_CASE("In XBoard, each retraction is a whole turn, across gates and duels") {
    Gui gui;
    const bool is_musketeer = GENERATE(true, false);
    gui.ask(is_musketeer
                ? "new;variant musketeer;force;setboard 4k3/7p/8/8/8/8/P7/1N2K3[HbU-h-u-] w - - 0 1"
                : "new;variant chess2;force;setboard 4k3/7p/8/3p4/4P3/8/P7/4K3 w - - 0 1 cc 33");
    const std::string start = gui.ask("accepted highlight;force");
    const std::string first_turn = gui.ask("a2a3;h7h6");
    gui.ask(is_musketeer ? "b1c3;@@@@;b0b1;h6h5" : "e4d5;c9xe9-c9;c0d0;h6h5");

    // XBoard takes back two plies itself, and one for each of these lines.
    const std::string refusal = "Illegal move (part of a retracted turn): @@@@\n";
    CHECK(gui.ask("playother;remove") == refusal + refusal);
    CHECK(first_turn.ends_with(gui.ask("force")));
    CHECK(gui.ask("playother;remove") == start);
    CHECK(gui.ask("force") == start);
}

TEST_CASE("In XBoard, an analysis score is for the side that XBoard has to move") {
    Gui gui;
    const auto is_ahead_after = [&](const std::string& commands) {
        gui.ask(commands);
        gui.send("analyze");
        const std::string said = gui.read_through("2 ");
        gui.ask("exit");
        return split_words(said.substr(said.rfind("\n2 "))).at(1).front() != '-';
    };
    // White is far ahead throughout, and XBoard's side changes with every ply.
    std::string plies;
    bool is_white = true;
    if (GENERATE(true, false)) {
        gui.ask(
            "new;variant musketeer;force;setboard 8/4k3/8/8/8/8/8/PPP5/1N2K1N1/*U****H* w - - 0 1");
        plies = "b1c3 @@@@ b0b1";
    } else {
        gui.ask("new;variant chess2;force;setboard 4k3/p7/8/3p4/4P3/8/PPP5/QQ2K3 w - - 0 1 cc 33");
        plies = "e4d5 c9xb9-c9 c0xb0-c0";
    }
    for (const std::string_view ply : split_words(plies)) {
        is_white = !is_white;
        CHECK(is_ahead_after("usermove " + std::string(ply)) == is_white);
    }
}

TEST_CASE("In XBoard, the engine resigns and takes a draw only if its options say so") {
    const bool is_on = GENERATE(false, true);
    Gui gui;
    if (is_on) gui.send("option Resign=1;option ResignScore=300;option OfferDraws=1");
    std::string said = gui.ask("new;sd 1;setboard 7k/7p/8/8/8/8/PPP5/KQ6 w - - 0 1;usermove a2a3");
    CHECK(gui.ask("draw") == (is_on ? "offer draw\n" : ""));
    said += gui.ask("usermove b2b3");
    CHECK_THAT(said, !contains("resign"));
    CHECK((gui.ask("usermove c2c3") == "resign\n") == is_on);
    CHECK_THAT(gui.ask("new;sd 1;setboard 7k/7p/8/8/8/8/PPP5/KQ6 w - - 0 1;go") + gui.ask("draw"),
               !contains("draw"));
}

TEST_CASE("In XBoard, a draw is offered after ten level moves, and not before move 40") {
    Settings settings;
    settings.offers_draws = GENERATE(false, true);
    ResignPolicy policy(settings);
    std::vector<int> offers;
    for (int move = 1; move <= 55; ++move) {
        if (policy.on_score(white, move, {}) == Intent::offer_draw) offers.push_back(move);
    }
    CHECK(offers == (settings.offers_draws ? std::vector{40, 50} : std::vector<int>{}));
}

TEST_CASE("In XBoard, a human is asked what a pawn becomes") {
    Gui gui;
    gui.ask("new;variant musketeer;force;setboard 7k/1P6/8/8/8/8/8/4K3[H-U-h-u-] w - - 0 1");
    CHECK(gui.ask("put b8;usermove b7b8") ==
          "move @@@@\naskuser answer White: promote to which piece? (N knight, Bishop, Rook, "
          "Queen, Unicorn, Hawk)\n");
    CHECK_THAT(gui.ask("answer"), contains("is not on offer"));
    CHECK(gui.ask("answer u").ends_with("-b8u\n"));
}

TEST_CASE("In XBoard, legality testing is noticed when XBoard refuses a move") {
    Gui gui;
    const std::string refusal = GENERATE("put e4;lift d2", "result 0-1 {Xboard: Forfeit due to}");
    CHECK(gui.ask("new;force;lift e2;" + refusal).empty());
    CHECK_THAT(gui.ask("new;variant musketeer;force;lift e2;" + refusal), contains("-xlegal"));
}

TEST_CASE("In XBoard, a match starts without a question") {
    Gui gui;
    CHECK_THAT(gui.ask("accepted highlight;option WhiteArmy=Animals;new;variant chess2;sd 1"),
               contains("/EHTJKTHE/2U3** w "));
    CHECK_THAT(gui.ask("force;computer;go"), contains("move ") && !contains("askuser"));
}

TEST_CASE("In XBoard, a game that is begun twice keeps its set-up") {
    Gui gui;
    const std::string first = gui.ask("new;variant musketeer");
    CHECK(gui.ask("new;variant musketeer") == first);
    CHECK(gui.ask("force;e2e4;new;variant musketeer") != first);
}

TEST_CASE("In XBoard, a second engine waits for the fix-ups") {
    Gui gui;
    gui.ask("new;variant musketeer;sd 1;force");
    gui.ask("setboard 8/4k3/8/8/8/8/8/8/1N2K1N1/*U****H* w - - 0 1;computer");
    CHECK(gui.ask("usermove b1c3;go;go;usermove @@@@").empty());
    CHECK(gui.ask("usermove b0b1").starts_with("move e8"));
}

TEST_CASE("In XBoard, a human defends against a bid that is already fixed") {
    Gui gui;
    // The rook's check leaves the engine nothing but to take it.
    gui.ask("new;variant chess2;sd 2;force;setboard 4k3/8/8/8/8/8/PPP1N3/K1r5 w - - 0 1 cc 33");
    const std::string attack = gui.ask("post;go");
    CHECK_THAT(attack,
               contains("move e2c1\naskuser answer Black: the knight takes your rook on c1"));
    CHECK_THAT(attack, contains("Stones: White 3, Black 3") && !contains("bid1"));
    CHECK_THAT(gui.ask("lift e8"), contains("askuser") && !contains("move"));

    // A search after the answer would be cut short by `force`, and the duel left open.
    gui.send("answer 2;force");
    CHECK_THAT(gui.ask(""), contains("telluser Duel: Black bid 2, White bid "));
}

TEST_CASE("In XBoard, a human attacks without seeing the engine's bid") {
    Gui gui;
    // Only a duel saves the engine from losing its queen for nothing, but the choice is drawn.
    std::string reply;
    for (int attempt = 0; attempt < 20 && !reply.starts_with("move @@@@"); ++attempt) {
        gui.ask(
            "new;variant chess2;post;sd 3;setboard 4k3/ppp5/8/3q4/8/8/PP6/3QK3 w - - 0 1 cc 16");
        reply = gui.ask("usermove d1d5");
    }
    CHECK(reply ==
          "move @@@@\naskuser answer White: your queen takes the queen on d5 and is challenged. "
          "Stones: White 1, Black 6. Your bid? (0, 1)\n");
    CHECK_THAT(gui.ask("answer 1"), contains("telluser Duel: Black bid "));
}

}  // namespace
}  // namespace riposte::xboard
