#include "engine/rated/rated_move.hpp"

#include "engine/options.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_positions.hpp"
#include "tests/support/searching.hpp"

namespace riposte::rated {
namespace {

using test::game_of;

struct Choice {
    Action action;
    MixedStrategy odds;
};

Choice choice_at(const Game& game, int rating, Workspace& workspace, SearchTask task = {}) {
    Choice choice{};
    task.rating = rating;
    task.on_strategy = [&choice](const MixedStrategy& odds) { choice.odds = odds; };
    choice.action = search_game(game, task, workspace).action;
    return choice;
}

double chance_of(const Game& game, std::string_view token, int rating) {
    Workspace workspace(1);
    const MixedStrategy odds = choice_at(game, rating, workspace).odds;
    const auto found = std::ranges::find(odds, game.parse(token), &ActionProbability::action);
    return found == odds.end() ? 0 : found->probability;
}

void check_odds(const Game& game, int rating, Workspace& workspace, const SearchTask& task) {
    CAPTURE(game.variant().name, game.start_fen(), game.tokens(), rating);
    const std::vector<Action> legal = game.legal_actions();
    const Choice choice = choice_at(game, rating, workspace, task);
    CHECK(std::ranges::count(legal, choice.action) == 1);
    CHECK(std::ranges::is_sorted(choice.odds, std::greater(), &ActionProbability::probability));
    double total = 0;
    for (const ActionProbability& entry : choice.odds) total += entry.probability;
    // Odds that round to 0.000 are not reported.
    CHECK(total == Approx(1).margin(0.0005 * static_cast<double>(legal.size())));
}

TEST_CASE("At any rating, every decision of every game has odds, the likeliest first") {
    Random random(30);
    Workspace workspace(1);
    const auto check = [&](const Game& game) {
        const auto rating = static_cast<int>(min_rating + random.below(max_rating - min_rating));
        const bool is_cut_short = random.below(4) == 0;
        check_odds(game, rating, workspace, test::within_nodes(is_cut_short ? 1 : 5000));
    };
    for (int i = 0; i < 40; ++i) check(test::random_position(random));
    for (const auto* tokens : {"", "H", "H E"}) check(game_of("musketeer", "", tokens));
    for (const auto* tokens : {"", "army?", "reaper twokings", "twokings animals e2e4"})
        check(game_of("chess2", "", tokens));
}

TEST_CASE("The odds at a rating do not depend on earlier searches") {
    const Game game = game_of("chess", "", "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6");
    Workspace workspace(1);
    const MixedStrategy fresh = choice_at(game, 2000, workspace).odds;
    search_game(game, test::within_nodes(5000), workspace);
    CHECK(std::ranges::equal(choice_at(game, 2000, workspace).odds, fresh, {},
                             &ActionProbability::probability, &ActionProbability::probability));
}

TEST_CASE("The rated opponent opens as people do") {
    const Game game = game_of("chess");
    CHECK(chance_of(game, "e2e4", 1500) + chance_of(game, "d2d4", 1500) > 0.7);
    CHECK(chance_of(game, "g1h3", 1500) < 0.01);
}

TEST_CASE("A weak rating sometimes misses a mate or a free piece, and a strong one does not") {
    const std::array<std::pair<Game, std::string>, 3> chances = {{
        {game_of("chess", "", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6"), "h5f7"},
        {game_of("chess", "", "e2e4 e7e6 g1f3 d8g5"), "f3g5"},
        {game_of("musketeer", "", std::string(test::musketeer_set_up) + " e2e4 d7d5 d1g4"), "c8g4"},
    }};
    for (const auto& [game, token] : chances) {
        CAPTURE(token);
        const double at_weakest = chance_of(game, token, min_rating);
        CHECK(at_weakest > 0.2);
        CHECK(at_weakest < 0.98);
        CHECK(chance_of(game, token, 1800) > at_weakest);
        CHECK(chance_of(game, token, max_rating) > 0.97);
    }
}

TEST_CASE("The highest rating mates in one, although every other move wins too") {
    CHECK(chance_of(game_of("chess", "6k1/8/6K1/8/8/8/8/R7 w - - 0 80"), "a1a8", max_rating) >
          0.95);
}

TEST_CASE("The highest ratings find a combination that the model does not see", "[long]") {
    // Win at Chess, number 1.
    const Game game =
        game_of("chess", "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1");
    CHECK(chance_of(game, "g3g6", 1200) < 0.5);
    CHECK(chance_of(game, "g3g6", max_rating) > 0.8);
}

TEST_CASE("The weakest rating wins a won ending against the best defence", "[long]") {
    Workspace workspace(1);
    for (const Game& start : {
             game_of("chess", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"),
             game_of("chess", "8/8/8/4k3/8/8/8/3QK3 w - - 0 1"),
             game_of("chess", "8/8/8/4k3/8/8/8/R2RK3 w - - 0 1"),
             game_of("chess", "8/8/4k3/8/4K3/8/4P3/8 w - - 0 1"),
             game_of("chess", "8/8/8/4k3/8/8/8/R3K3 w - - 60 80"),
             game_of("musketeer", "8/8/8/4k3/8/8/8/M3K3[] w - - 0 1"),
             game_of("chess2", "4k3/8/8/8/8/8/8/R2QK3 w - - 0 1 cc 33"),
         }) {
        for (int i = 0; i < 3; ++i) {
            Game game = start;
            while (!game.outcome().is_over()) {
                game.play(game.actor() == white
                              ? choice_at(game, min_rating, workspace).action
                              : search_game(game, test::within_nodes(1000), workspace).action);
            }
            CAPTURE(start.fen(), game.tokens());
            CHECK(game.outcome().result == Result::white_wins);
        }
    }
}

TEST_CASE("Bids and armies get closer to random as the rating falls, and never predictable") {
    const auto likeliest = [](const Game& game, int rating) {
        Workspace workspace(1);
        return choice_at(game, rating, workspace).odds.front().probability;
    };
    const Game answer = game_of("chess2", "", "classic classic e2e4 d7d5 e4d5 bid?");
    for (const int rating : {min_rating, 1800, max_rating}) CHECK(likeliest(answer, rating) < 0.85);
    const Game armies = game_of("chess2");
    CHECK(likeliest(armies, min_rating) < likeliest(armies, max_rating) - 0.1);
    CHECK(chance_of(armies, "empowered", min_rating) > 0.05);

    // With no stones against it, a bid of 1 wins the duel for certain and a bid of 2 is a waste.
    const Game challenge = game_of("chess2", "4k3/pp6/8/3r4/8/8/PP6/3RK3 w - - 0 1 cc 03", "d1d5");
    CHECK(chance_of(challenge, "bid1", max_rating) > chance_of(challenge, "bid1", min_rating));
    CHECK(chance_of(challenge, "decline", max_rating) < 0.05);
}

TEST_CASE("Strength grows with the rating, without a jump") {
    for (int rating = min_rating; rating < max_rating; ++rating) {
        const Strength low = strength_at(rating);
        const Strength high = strength_at(rating + 1);
        CAPTURE(rating);
        REQUIRE((high.nodes >= low.nodes && high.nodes <= low.nodes + low.nodes / 50 + 1));
        REQUIRE((high.search_weight >= low.search_weight &&
                 high.search_weight < low.search_weight + 0.5));
        REQUIRE((high.model_rating >= low.model_rating && high.tolerance < low.tolerance));
    }
}

}  // namespace
}  // namespace riposte::rated
