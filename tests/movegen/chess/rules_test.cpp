#include "movegen/chess/rules.hpp"

#include "movegen/chess/queries.hpp"
#include "movegen/game/step.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

using ChessMoveGenerator = chess::MoveGenerator<PortableCpu>;

int two_ply_count(const chess::Position& position) {
    int sum = 0;
    for (const Action action : legal_actions(position))
        sum += ChessMoveGenerator(after(position, action)).count();
    return sum;
}

std::vector<std::uint32_t> sorted_bits(const Action* first, const Action* last) {
    std::vector<std::uint32_t> bits;
    for (; first != last; ++first) bits.push_back(first->bits());
    std::sort(bits.begin(), bits.end());
    return bits;
}

}  // namespace

TEST_CASE("Black refuses a pick by repeating it") {
    CHECK_THAT(game_of("musketeer", "", "H").fen(), contains("[H?h?] b"));
    CHECK_THAT(game_of("musketeer", "", "H E").fen(), contains("[H?E?h?e?] w"));
    CHECK_THAT(game_of("musketeer", "", "H H").fen(), contains("[C?L?c?l?] w"));
    CHECK(game_of("musketeer", "", musketeer_set_up).fen() ==
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[CbLgcblg] w KQkq - 0 1");
}

TEST_CASE("Any pair of pieces can wait in Seirawan's hand") {
    const Game queens = game_of(
        "seirawan", "rnbekbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBEKBNR[QHqh] w KQBCDFGkqbcdfg - 0 1");
    int nodes = 0;
    const auto& start = std::get<chess::Position>(queens.steps().back().position);
    for (const Action action : legal_actions(start)) nodes += two_ply_count(after(start, action));
    // Fairy-Stockfish's count.
    CHECK(nodes == 41'599);

    const Game twins = game_of("seirawan", "1n2k3/P7/8/8/8/8/8/1N2K1N1[NNn] w BGb - 0 1",
                               "b1c3n b8c6n g1f3n e8e7 a7a8e");
    CHECK(twins.fen() == "En6/4k3/2n5/8/8/2N2N2/8/1N2K1N1[] b - - 0 3");
}

TEST_CASE("A side may not place behind both its king and a rook") {
    CHECK_THROWS_WITH(game_of("musketeer", "", "H E H@e0 H@a9 E@h0"), contains("'E@h0'"));
    CHECK_THROWS_WITH(game_of("musketeer", "", "H E H@e0 H@a9 E@d0 E@e9"), contains("'E@e9'"));
}

TEST_CASE("A musketeer enters when its holder leaves, and is lost when its holder is captured") {
    const std::string fen = "r3k2r/8/8/8/8/8/8/R3K2R[HaEhhae-] w KQkq - 0 1";
    CHECK(game_of("musketeer", fen, "e1g1").fen() ==
          "r3k2r/8/8/8/8/8/8/R4RKE[HaE-hae-] b kq - 1 1");
    CHECK(game_of("musketeer", fen, "a1a8").fen() ==
          "R3k2r/8/8/8/8/8/8/H3K2R[H-Ehh-e-] b Kk - 0 1");
    const Game game = game_of("musketeer", fen);
    const ActionView capture = game.describe(game.parse("a1a8"));
    CHECK(capture.entry == a1);
    CHECK(capture.lost_gates == bit(a8));
    CHECK(game.san(game.parse("e1g1")) == "O-O/E");
}

TEST_CASE("A move must be legal before the musketeer enters") {
    CHECK_THROWS(game_of("musketeer", "4k3/8/8/8/8/8/8/rN2K3[HbE-h-e-] w - - 0 1", "b1c3"));
    const Game game = game_of("musketeer", "8/8/8/1k6/8/8/8/1B2K3[MbE-m-e-] w - - 0 1");
    CHECK(game.san(game.parse("b1h7")) == "Bh7/M+");
}

TEST_CASE("A pinned Seirawan holder may not move, gating or not") {
    const Game game =
        game_of("seirawan",
                "r1bqkbn1/pppppp2/2n5/6p1/2B1P3/2P5/PP1P1PP1/RNBQK1Nr[EHeh] w cdfgBCDGQq - 1 6");
    for (const Action action : game.legal_actions()) CHECK(action.from() != g1);
}

TEST_CASE("Seirawan castling gates on either square") {
    const std::string fen = "4k3/8/8/8/8/8/8/4K2R[HE] w K - 0 1";
    CHECK(game_of("seirawan", fen, "e1g1h").fen() == "4k3/8/8/8/8/8/8/4HRK1[E] b - - 1 1");
    CHECK(game_of("seirawan", fen, "h1e1h").fen() == "4k3/8/8/8/8/8/8/5RKH[E] b - - 1 1");
}

TEST_CASE("Each way to end a game gives its result and its reason") {
    const auto end_of = [](std::string_view fen, std::string_view tokens = "") {
        const Outcome outcome = game_of("musketeer", fen, tokens).outcome();
        return std::string(result_text(outcome.result)) + ' ' + std::string(outcome.reason);
    };
    CHECK(end_of("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 1", "a1a8") == "1-0 checkmate");
    CHECK(end_of("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 1", "a1a7") == "1/2-1/2 fifty-move rule");
    CHECK(end_of("7k/5Q2/8/8/8/8/8/4K3 b - - 0 1") == "1/2-1/2 stalemate");
    CHECK(end_of("7k/8/8/8/8/8/8/1N2K3 w - - 0 1") == "1/2-1/2 insufficient material");
    CHECK(end_of("7k/8/8/8/8/8/8/4K3[CeL-c-l-] w - - 0 1") == "* ");
    const std::string rooks = "r6k/8/8/8/8/8/8/1R2K3";
    const std::string twice = "b1b2 a8a7 b2b1 a7a8 b1b2 a8a7 b2b1 a7a8";
    CHECK(end_of(rooks + " w - - 0 1", twice) == "1/2-1/2 threefold repetition");
}

TEST_CASE("The key depends on waiting musketeers, and on en passant only if it is legal") {
    const auto key = [](const std::string& fen) {
        return chess_position(game_of("musketeer", fen)).key();
    };
    CHECK(key("7k/8/8/8/8/8/8/1R2K3[CbL-c-l-] w") != key("7k/8/8/8/8/8/8/1R2K3[C-L-c-l-] w"));
    CHECK(key("7k/8/8/8/8/8/8/1R2K3[CbL-c-l-] w") != key("7k/8/8/8/8/8/8/1R2K3[C-Lbc-l-] w"));
    CHECK(key("7k/8/8/3Pp3/8/8/8/K7 w - e6") != key("7k/8/8/3Pp3/8/8/8/K7 w - -"));
    CHECK(key("7k/8/8/K2Pp2r/8/8/8/8 w - e6") == key("7k/8/8/K2Pp2r/8/8/8/8 w - -"));
}

TEST_CASE("In random games the incremental key is right, and mirroring keeps the perft") {
    for_random_games(GENERATE("musketeer", "seirawan", "chess960"), 12, [](const Game& game) {
        const chess::Position& position = chess_position(game);
        INFO(game.fen());
        REQUIRE(position.key() == chess::Position(position.variant(), position.setup()).key());
        if (game.phase() == Phase::move)
            REQUIRE(two_ply_count(position) == two_ply_count(mirrored(position)));
    });
}

TEST_CASE("In random games staged generation, counting and is_legal agree") {
    std::vector<Action> earlier;
    for_random_games(GENERATE("musketeer", "seirawan"), 6, [&](const Game& game) {
        const chess::Position& position = chess_position(game);
        const ChessMoveGenerator generator(position);
        const std::vector<Action> all = game.legal_actions();
        ActionBuffer staged;
        Action* const quiet = generator.generate(Stage::noisy, staged.data());
        const Action* const end = generator.generate(Stage::quiet, quiet);
        INFO(game.fen());
        REQUIRE(generator.count() == std::ssize(all));
        REQUIRE(sorted_bits(staged.data(), end) ==
                sorted_bits(all.data(), all.data() + all.size()));
        bool agrees = true;
        for (const Action* action = staged.data(); action != end; ++action) {
            agrees &= chess::Rules<PortableCpu>::is_noisy(position, *action) == (action < quiet);
        }
        earlier.insert(earlier.begin(), all.begin(), all.end());
        earlier.resize(150);
        for (const Action action : earlier) {
            agrees &= generator.is_legal(action) ==
                      (std::find(all.begin(), all.end(), action) != all.end());
        }
        REQUIRE(agrees);
    });
}

}  // namespace riposte::test
