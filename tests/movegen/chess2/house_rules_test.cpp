#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

#include "movegen/chess2/fen.hpp"
#include "movegen/chess2/queries.hpp"
#include "movegen/chess2/rules.hpp"
#include "movegen/game/shuffle.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::chess2 {
namespace {

using test::contains;

VariantPtr house(std::string_view lines) { return test::derived_from("chess2", lines); }

Game house_game(std::string_view lines, std::string_view tokens) {
    Game game(house(lines));
    game.play(tokens);
    return game;
}

const Position& now(const Game& game) { return std::get<Position>(game.steps().back().position); }

std::string tokens_of(const Game& game, bool castling_only = false) {
    std::vector<std::string> tokens;
    for (const Action action : game.legal_actions()) {
        if (action.is_castling() || !castling_only) tokens.push_back(game.token(action));
    }
    return join(tokens);
}

std::uint64_t perft_declining_duels(Position position, int depth) {
    while (position.is_in_duel()) position = after(position, Action(ActionType::decline));
    const std::vector<Action> actions = legal_actions(position);
    if (depth == 1) return actions.size();
    std::uint64_t leaves = 0;
    for (const Action action : actions) {
        leaves += perft_declining_duels(after(position, action), depth - 1);
    }
    return leaves;
}

TEST_CASE("Without duels, perft equals that of Chess 2 in all 36 match-ups") {
    const VariantPtr variant = house("duels = false");
    for (const Army whites : all_armies) {
        for (const Army blacks : all_armies) {
            const std::string picks = fmt::format("{} {}", army_token(whites), army_token(blacks));
            CAPTURE(picks);
            Game game(variant);
            game.play(picks);
            // The fourth ply follows the first captures. A reaper captures at once.
            const int depth = whites == Army::reaper || blacks == Army::reaper ? 3 : 4;
            CHECK(perft_declining_duels(now(game), depth) ==
                  perft_declining_duels(now(test::game_of("chess2", "", picks)), depth));
        }
    }
}

TEST_CASE("Without duels, none is offered and no stone is earned in 1,000 games") {
    const Position start = now(Game(house("duels = false")));
    Random random(32);
    int pawns_captured = 0;
    for (int games = 0; games < 1000; ++games) {
        Position position = with_armies(start, random.pick(all_armies), random.pick(all_armies));
        while (position.halfmove_clock() < fifty_move_limit && position.move_number() < 200) {
            const std::vector<Action> actions = legal_actions(position);
            if (actions.empty()) break;
            const Action action = random.pick(actions);
            pawns_captured += count(victims_of(position, action) & position.pieces(pawn));
            position = after(position, action);
            if (position.is_in_duel() || position.stones(white) + position.stones(black) > 0) {
                FAIL(write_fen(position));
            }
        }
    }
    CHECK(pawns_captured > 1000);
}

TEST_CASE("Without duels, the stones of a FEN are ignored with a note") {
    const Game game(house("duels = false"), "4k3/8/8/8/8/8/8/4K3 w - - 0 1 cc 31");
    CHECK(game.fen().ends_with("cc 00"));
    CHECK_THAT(join(game.assumptions()), contains("own has no duels"));
    CHECK(Game(game.variant_ptr(), game.fen()).assumptions().empty());
}

TEST_CASE("House rules set the stones, which are still earned from none") {
    CHECK(house_game("startStones = 5", "classic reaper").fen().ends_with("cr 55"));
    CHECK(house_game("startStones = 3 1", "classic reaper").fen().ends_with("cr 31"));
    CHECK(house_game("startStones = 0", "classic classic e2e4 d7d5 e4d5").fen().ends_with("cc 10"));
}

TEST_CASE("House rules limit the armies") {
    Game game(house("armies = Animals, Two Kings"));
    CHECK(tokens_of(game) == "twokings animals");
    CHECK(game.variant().traits().setup.options.size() == 2);
    CHECK(Game::from_draft(game.variant_ptr(), game.draft()).setup() == "kk");
    game.play("animals");
    CHECK(sealed_candidates(now(game)).size() == 2);
    CHECK_THROWS_WITH(game.play("classic"), contains("one of twokings animals"));
    CHECK_THROWS_WITH(Game(game.variant_ptr(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1 ac 33"),
                      contains("two letters out of k a"));
}

TEST_CASE("A house start position keeps its side to move, rights and counters") {
    const std::string lines = "startFen = r2qk3/p7/8/8/3pP3/8/8/Q3K2R b Kq e3 0 7";
    const std::string unpicked = "r2qk3/p7/8/8/3pP3/8/8/Q3K2R b Kq e3 0 7 -- 33";
    CHECK(house_game(lines, "").actor() == white);
    CHECK(house_game(lines, "").fen() == unpicked);
    CHECK(house_game(lines, "reaper").fen() == unpicked);
    CHECK(Game(house(lines), unpicked).has_standard_start());
    CHECK(house_game(lines, "classic twokings").fen() ==
          "r2kk3/p7/8/8/3pP3/8/8/Q3K2R b K e3 0 7 ck 33");
    CHECK_NOTHROW(house_game(lines, "classic classic d4e3"));
    // A Nemesis pawn has no double step.
    CHECK(house_game(lines, "nemesis classic").fen().ends_with("b q - 0 7 nc 33"));
}

TEST_CASE("The standard start of Chess 2 is written with Classic armies, and read with none") {
    const Game game = test::game_of("chess2");
    CHECK(game.fen() == game.variant().start_fen);
    std::string fen = game.fen();
    replace_all(fen, "cc", "--");
    CHECK(test::game_of("chess2", fen).has_standard_start());
}

TEST_CASE("House rules are inherited, and a child can undo them") {
    const VariantCatalog catalog = parse_variants(
        "[a:chess2]\nstartStones = 4 2\narmies = classic\n"
        "[b:a]\nshuffle = true\nduels = false\n"
        "[c:b]\nstartFen = 4k3/8/8/8/8/8/8/R3K3 w Q\n"
        "[d:c]\nduels = true\nshuffle = false\n"
        "[e:d]\ncastling = false\n");
    CHECK(Game(catalog.find("c")).fen() == "4k3/8/8/8/8/8/8/R3K3 w A - 0 1 -- 00");
    CHECK(Game(catalog.find("d")).fen() == "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 -- 42");
    CHECK(tokens_of(Game(catalog.find("d"))) == "classic");
    CHECK(Game(catalog.find("e")).fen() == "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 -- 42");
    CHECK(Game(parse_variants(catalog.find("d")->definition).find("d")).fen().ends_with("-- 42"));
}

TEST_CASE("Bad house rules are refused with the line and the cause") {
    const auto [lines, message] = GENERATE(table<std::string, std::string>({
        {"duels = maybe", "line 2: duels must be"},
        {"startStones = 7", "line 2: startStones must be a number from 0 to 6"},
        {"startStones = 33", "as in 3 1; not '33'"},
        {"startStones = 1 2 3", "startStones must be"},
        {"startStones = -1", "startStones must be"},
        {"startStones = 2\nduels = false", "line 2: startStones needs duels = true"},
        {"armies = classic ghosts", "line 2: armies must list some of classic nemesis"},
        {"armies = ,", "armies must list"},
        {"chess960 = false\nshuffle = true", "line 2: chess960 cannot be false"},
        {"centaur = c", "line 2: the key 'centaur' does not apply to a variant of chess2"},
        {"stalemateValue = draw", "whose keys are duels, startStones"},
        {"startFen = 3qk3/8/8/8/8/8/8/3QK3", "needs a board and the side to move"},
        {"startFen = 3qk3/8/8/8/8/8/8/3QK3 w - - 0 1 ck 33", "startStones instead of 'ck 33'"},
        {"startFen = 3qk3/8/8/8/8/8/8/3QK3 w - - 0 1 cc 12", "startStones instead of 'cc 12'"},
        {"startFen = 3qk3/8/8/8/8/8/8/3KK3 w", "white needs one king, not 2"},
        {"startFen = 3qk3/8/8/8/8/8/8/4K3 w",
         "with Two Kings against Classic, white needs one queen"},
        {"startFen = 3qk3/8/8/4K3/8/8/8/3Q4 b", "already over by midline invasion"},
        {"startFen = 3qk3/8/8/3Q4/8/8/8/4K3 w", "against Two Kings, the game is already over"},
        {"startFen = 3qk3/3p4/8/8/8/8/3P4/3QK3 w - - 100 1", "already over by"},
        {"startFen = 3qk3/3p4/8/8/8/8/3P4/P2QK3 w", "a pawn cannot stand on a1"},
        {"startFen = 3qk3/3p4/8/8/8/8/3P4/R2QK3 w A", "made of KQkq, not 'A'"},
    }));
    CHECK_THROWS_WITH(house(lines), contains(message));
}

TEST_CASE("The keys of Chess 2 are refused under other parents") {
    for (const char* const line : {"duels = false", "startStones = 1", "Armies = classic"}) {
        CHECK_THROWS_WITH(test::derived_from("musketeer", line), contains("derives from chess2"));
    }
}

TEST_CASE("A start position need only suit the armies that are allowed") {
    CHECK_NOTHROW(house("startFen = 4k3/8/8/8/8/8/8/P3K3 w - - 0 1 cc 33\narmies = nemesis"));
}

TEST_CASE("Classic castles as in Chess960") {
    const VariantPtr variant = house("chess960 = true\nduels = false");
    const VariantPtr chess960 = builtin_variant("chess960");
    Random random(960);
    int castlings = 0;
    for (int round = 0; round < 3000; ++round) {
        // The castling pieces of a shuffled rank, with a few others on or near it.
        PositionDraft draft = new_game(chess960, random).draft();
        draft.castling_rooks &= rank_mask(0);
        for (const Square square : squares_of(all_squares)) {
            const Piece piece = draft.squares[square];
            if (kind_of(piece) != king && !has(draft.castling_rooks, square)) {
                draft.squares[square] = no_piece;
            }
        }
        for (const Kind kind : {rook, knight, bishop}) {
            const auto square = static_cast<Square>(random.below(kind == rook ? 12 : 32));
            if (draft.squares[square] == no_piece) draft.squares[square] = make_piece(black, kind);
        }
        const Game expected = Game::from_draft(chess960, draft);
        const Game game(variant, expected.fen() + " cc 00");
        CAPTURE(game.fen());
        std::vector<Action> ours = game.legal_actions();
        std::vector<Action> theirs = expected.legal_actions();
        REQUIRE(std::ranges::is_permutation(ours, theirs));
        for (const Action action : ours) {
            if (!action.is_castling()) continue;
            ++castlings;
            Game castled = game;
            Game reference = expected;
            castled.play(expected.token(action));
            reference.play(action);
            REQUIRE(castled.fen() == reference.fen() + " cc 00");
            REQUIRE(now(castled).key() == now(castled).compute_key());
        }
    }
    CHECK(castlings > 500);
}

TEST_CASE("A rook that shields the king's new square cannot castle") {
    const auto castlings = [](std::string_view rank, std::string_view armies) {
        const std::string fen = fmt::format("4k3/8/8/8/8/8/8/{} w B - 0 1 {} 33", rank, armies);
        return tokens_of(Game(house("chess960 = true"), fen), true);
    };
    CHECK(castlings("nRK5", "cc") == "c1b1");
    CHECK(castlings("rRK5", "cc").empty());
    CHECK(castlings("qRK5", "cn").empty());
    CHECK(castlings("qR2K3", "ca").empty());
    // A ghost gives no check.
    CHECK(castlings("rRK5", "cr") == "c1b1");
}

TEST_CASE(
    "Without chess960, castling from another square is the king's move unless that is a step") {
    Game game =
        house_game("startFen = 4k3/8/8/8/8/8/8/R2K3R w KQ\narmies = classic", "classic classic");
    CHECK(tokens_of(game, true) == "d1a1 d1g1");
    CHECK_FALSE(game.parse("d1c1").is_castling());
    CHECK(game.parse("d1h1") == game.parse_san("O-O"));
    game.play("d1a1");
    CHECK(game.fen() == "4k3/8/8/8/8/8/8/2KR3R b - - 1 1 cc 33");
}

}  // namespace
}  // namespace riposte::chess2
