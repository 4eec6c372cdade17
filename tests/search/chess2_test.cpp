#include <map>

#include "engine/engine.hpp"
#include "eval/chess2/evaluator.hpp"
#include "movegen/chess2/fen.hpp"
#include "movegen/chess2/queries.hpp"
#include "movegen/game/step.hpp"
#include "search/threads/thread_data.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/searching.hpp"

namespace riposte::chess2 {
namespace {

Game set_up(std::string_view fen, std::string_view tokens = "") {
    const VariantPtr variant = builtin_variant("chess2");
    Game game = fen.empty() ? Game(variant) : Game(variant, fen);
    game.play(tokens);
    return game;
}

const Position& position_of(const Game& game) {
    return std::get<Position>(game.steps().back().position);
}

struct Answer {
    std::string token;
    Assessment assessment;
    std::map<std::string, double> strategy;
    std::vector<std::string> line;
};

class Player {
public:
    Player() {
        engine.set_option("UCI_Variant", "chess2");
        engine.set_option("Hash", "1");
        engine.set_option("Seed", "1");
    }

    Answer ask(const Game& game, std::uint64_t nodes) {
        Answer answer;
        Limits limits;
        limits.nodes = nodes;
        SearchListener listener;
        listener.on_line = [&](const Game&, const PvLine& line) {
            answer.line.clear();
            for (const Ply& ply : game.preview(line.actions)) answer.line.push_back(ply.token);
            is_every_line_legal_ &=
                answer.line.size() == (game.has_sealed_choice() ? 1 : line.actions.size());
        };
        listener.on_strategy = [&](const Game&, const MixedStrategy& strategy) {
            for (const ActionProbability& each : strategy)
                answer.strategy[game.token(each.action)] = each.probability;
        };
        listener.on_decision = [&](const Game&, const Decision& decision) {
            answer.token = game.token(decision.action);
            answer.assessment = decision.assessment;
        };
        engine.set_game(game);
        engine.go(limits, listener);
        engine.wait();
        REQUIRE(is_every_line_legal_);
        return answer;
    }

    /// Plays both sides until the game ends. An illegal token throws.
    Outcome play_out(Game game, std::uint64_t nodes) {
        while (!game.outcome().is_over()) game.play(ask(game, nodes).token);
        return game.outcome();
    }

    Engine engine;

private:
    bool is_every_line_legal_ = true;
};

/// Plain minimax, independent of the engine. A duel does not count as a win.
bool wins_within(const Position& position, Color winner, int turns) {
    if (position.is_in_duel()) return false;
    const bool is_winners_turn = position.actor() == winner;
    const int turns_left = turns - int{is_winners_turn && position.phase() == Phase::move};
    if (position.state.result != Result::open || turns_left < 0) {
        return position.state.result == win_for(winner);
    }
    std::vector<Action> actions = legal_actions(position);
    const bool has_king_turn_left =
        position.phase() == Phase::move && king_count(position.army(winner)) == 2;
    if (is_winners_turn && turns_left == 0 && !has_king_turn_left) {
        // These are tests of invasions, so the last move is a king's.
        std::erase_if(actions, [&](Action move) { return !is_king_run(position, move); });
    }
    std::partition(actions.begin(), actions.end(),
                   [&](Action move) { return has(position.pieces(king), move.from()); });
    const auto wins = [&](Action action) {
        return wins_within(after(position, action), winner, turns_left);
    };
    return is_winners_turn ? std::any_of(actions.begin(), actions.end(), wins)
                           : std::all_of(actions.begin(), actions.end(), wins);
}

TEST_CASE("Each army finds an invasion in three moves", "[long]") {
    const std::string fen = GENERATE("2q5/b4kpp/8/8/1P4Q1/7K/4P1B1/8 w - - 0 1 cn 00",
                                     "2b4k/1p6/3n4/7p/3P1Q2/3K4/3B2P1/8 w - - 0 1 na 00",
                                     "b2n4/k5p1/8/3p4/3P1B2/4K3/3P4/1BN5 w - - 0 1 ec 00",
                                     "6n1/1k6/3p4/5p1b/2P5/K7/R5P1/6B1 w - - 0 1 rc 00",
                                     "5n2/1k2p3/8/r3p3/8/1K6/3P2PK/2B3N1 w - - 0 1 ka 00",
                                     "1r6/k2p2n1/8/8/8/R2P1K2/7B/8 w - - 0 1 ac 00");
    CAPTURE(fen);
    Player player;
    const Answer answer = player.ask(set_up(fen), 60000);
    CHECK(answer.assessment.mate_in == 3);
    CHECK_FALSE(wins_within(position_of(set_up(fen)), white, 2));
    CHECK(wins_within(position_of(set_up(fen, answer.token)), white, 2));
    CHECK(player.play_out(set_up(fen), 10000).reason == "midline invasion");
}

TEST_CASE("Each army finds the only move that stops an invasion", "[long]") {
    const auto [fen, only_move] = GENERATE(table<std::string, std::string>({
        {"8/2n1p3/3n2k1/7p/3P4/4R3/K1P5/3N4 w - - 0 1 cc 00", "e3e5"},
        {"6n1/1p3b2/3k4/7p/2P5/8/B5P1/R6K w - - 0 1 na 00", "c4d4"},
        {"8/8/k5rr/1p4p1/4Q3/3B2P1/7P/N4K2 w - - 0 1 ea 00", "a1b3"},
        {"r7/n1p5/1kp5/8/1P1P4/5RN1/8/7K w - - 0 1 ra 00", "f3b5"},
        {"2r5/8/3p2k1/8/8/8/K4B1P/1K3N2 w - - 0 1 kc 00", "f1e3"},
        {"4n3/7b/2pp2k1/8/7P/2P4N/6B1/1K6 w - - 0 1 ac 00", "g2f3"},
    }));
    CAPTURE(fen);
    const Game game = set_up(fen);
    CHECK(Player().ask(game, 60000).token == only_move);
    for (const Action move : game.legal_actions()) {
        CAPTURE(game.token(move));
        CHECK(wins_within(after(position_of(game), move), black, 3) ==
              (game.token(move) != only_move));
    }
}

TEST_CASE("The answer to a sealed choice does not depend on what was sealed") {
    const auto answers_to = [](const std::string& tokens) {
        Player player;
        std::vector<Answer> answers(6);
        for (Answer& answer : answers) answer = player.ask(set_up("", tokens), 3000);
        return answers;
    };
    const std::string duel = "classic classic e2e4 e7e5 g1f3 a7a6 f3e5 ";
    const auto [hidden, clear] = GENERATE_COPY(table<std::string, std::string>({
        {duel + "bid?", duel + "bid0"},
        {duel + "bid?", duel + "bid1"},
        {duel + "bid?", duel + "bid2"},
        {"army?", "classic"},
        {"army?", "twokings"},
    }));
    const std::vector<Answer> untold = answers_to(hidden);
    const std::vector<Answer> told = answers_to(clear);
    for (std::size_t i = 0; i < told.size(); ++i) {
        CHECK(told[i].token == untold[i].token);
        CHECK(told[i].strategy == untold[i].strategy);
    }
}

TEST_CASE("Bids are sampled from the reported strategy") {
    const Game game = set_up("", "classic classic e2e4 e7e5 g1f3 a7a6 f3e5 bid?");
    Player player;
    constexpr int draws = 300;
    std::map<std::string, double> surplus;
    for (int draw = 0; draw < draws; ++draw) {
        const Answer answer = player.ask(game, 1);
        surplus[answer.token] += 1;
        for (const auto& [token, chance] : answer.strategy) surplus[token] -= chance;
        if (draw == 0) CHECK(answer.strategy.at(answer.line.at(0)) < 0.9);
    }
    // Four standard deviations.
    for (const auto& entry : surplus) CHECK(std::abs(entry.second) < 35);
}

TEST_CASE("A duel with one clearly best choice always gets that choice") {
    const auto [fen, tokens, best] = GENERATE(table<std::string, std::string, std::string>({
        // A queen without stones falls.
        {"1n2k2r/pp6/8/3r4/8/8/PP6/3QK2R w - - 0 1 cc 02", "d1d5", "bid1"},
        // The lost duel exposes the king.
        {"7k/8/8/8/8/8/8/KR2r2r w - - 0 1 cc 12", "b1e1", "bid2"},
        // The mate stands if the attacker matches the defender's one stone.
        {"3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1 cc 11", "d1d8 bid?", "bid1"},
        // A pawn takes the knight anyway.
        {"", "classic classic e2e4 e7e5 g1f3 d7d6 f3e5", "decline"},
    }));
    CAPTURE(fen);
    // The longer search also finds slower wins.
    CHECK(Player().ask(set_up(fen, tokens), GENERATE(20000, 200000)).strategy.at(best) > 0.999);
}

TEST_CASE("The score of a capture includes the risk of a duel") {
    SECTION("a free rook is poisoned if the queen has no stones") {
        const std::string board = "1n2k3/ppp2ppp/8/3r4/8/8/PP3PPP/3Q2K1 w - - 0 1 cc ";
        CHECK(Player().ask(set_up(board + "33"), 20000).token == "d1d5");
        CHECK(Player().ask(set_up(board + "02"), 20000).token != "d1d5");
    }
    SECTION("a mate by capture is forced only if the attacker cannot be outbid") {
        const std::string board = "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1 cc ";
        CHECK(Player().ask(set_up(board + "22"), 5000).assessment.mate_in == 1);
        CHECK_FALSE(Player().ask(set_up(board + "12"), 5000).assessment.mate_in);
    }
    SECTION("a mate by two captures needs stones for both") {
        const std::string board = "1r1r2k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1 cc ";
        CHECK(Player().ask(set_up(board + "60"), 5000).assessment.mate_in == 2);
        CHECK(Player().ask(set_up(board + "16"), 5000).assessment.mate_in != 2);
    }
}

TEST_CASE("Static exchange evaluation follows the rules of Chess 2's pieces") {
    constexpr Score pawn_value = value_of(Role::pawn);
    const auto [fen, token, expected] = GENERATE_COPY(table<std::string, std::string, Score>({
        // A guarded pawn costs a bishop, but not a tiger.
        {"4k3/8/8/3p4/4p3/8/2B5/4K3 w - - 0 1 cc 33", "c2e4", pawn_value - value_of(Role::bishop)},
        {"4k3/8/8/3p4/4p3/8/2B5/4K3 w - - 0 1 ac 30", "c2e4", pawn_value},
        // Nor can a tiger that recaptures be taken in turn.
        {"4k3/8/6b1/8/4p3/2NP4/8/4K3 w - - 0 1 ca 33", "d3e4", 0},
        // An elephant is safe from afar, and tramples its own.
        {"k2r4/8/8/8/3p4/8/8/3RK3 w - - 0 1 ac 30", "d1d4", pawn_value},
        {"k7/8/8/8/3n4/8/3P4/3RK3 w - - 0 1 ac 30", "d1d4", value_of(Role::knight) - pawn_value},
        // A reaper guards all but our back rank, and a nemesis nothing.
        {"q3k3/8/8/8/3p4/8/8/3RK3 w - - 0 1 cr 33", "d1d4", pawn_value - value_of(Role::rook)},
        {"q3k3/8/8/8/8/8/8/1n1RK3 w - - 0 1 cr 33", "d1b1", value_of(Role::knight)},
        {"3qk3/8/8/8/3p4/8/8/3RK3 w - - 0 1 cn 30", "d1d4", value_of(Role::nemesis_pawn)},
        // Without stones the rook falls, for the fee and a bid of 1.
        {"4k3/8/8/8/3p4/8/8/3RK3 w - - 0 1 cc 02", "d1d4",
         pawn_value - value_of(Role::rook) + stone_count_values[2]},
    }));
    CAPTURE(fen);
    const Game game = set_up(fen);
    const Action move = game.parse(token);
    CHECK(Evaluator<PortableCpu>::see_ge(position_of(game), move, expected));
    CHECK_FALSE(Evaluator<PortableCpu>::see_ge(position_of(game), move, expected + 1));
}

TEST_CASE("The engine picks the army that the option names, and otherwise varies it") {
    Player player;
    const Answer free = player.ask(set_up(""), 1);
    CHECK(free.strategy.size() == all_armies.size());
    CHECK(free.strategy.at(free.line.at(0)) < 0.8);
    player.engine.set_option("Army", "empowered");
    CHECK(player.ask(set_up(""), 1).token == "empowered");
    CHECK(player.ask(set_up("", "army?"), 1).token == "empowered");
}

TEST_CASE("The outcomes of a rampage's duels are divided among the threads") {
    const Game game = set_up("r3k3/8/8/8/n7/p7/p7/R3K3 w - - 0 1 ac 66", "a1a4");
    Workspace workspace(1);
    workspace.set_thread_count(3);
    const auto is_blank = [](const auto& memory) {
        const auto bytes = std::as_bytes(std::span(&memory->history, 1));
        return std::all_of(bytes.begin(), bytes.end(),
                           [](std::byte b) { return b == std::byte{}; });
    };
    REQUIRE(std::all_of(workspace.threads.begin(), workspace.threads.end(), is_blank));
    SearchTask task;
    task.limits.depth = 3;
    CHECK(test::search_with(game, task, workspace).lines.size() == 3);
    // A thread that has searched has changed its history tables.
    CHECK(std::none_of(workspace.threads.begin(), workspace.threads.end(), is_blank));
}

TEST_CASE("Self-play ends by the rules in every match-up", "[long]") {
    Player player;
    player.engine.set_option("Skill Level", "2");
    for (const Army first : all_armies) {
        for (const Army second : all_armies) {
            Game game = set_up("", army_token(first));
            game.play(army_token(second));
            CHECK_NOTHROW(player.play_out(game, 1));
        }
    }
}

}  // namespace
}  // namespace riposte::chess2
