#include "movegen/game/shuffle.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte {
namespace {

VariantPtr shuffled(std::string_view parent, const std::string& lines = "") {
    return test::derived_from(parent, "shuffle = true\n" + lines);
}

/// With a dot for each empty square.
std::string back_rank_of(const Game& game, Color color) {
    const BoardView view = game.view();
    std::string letters;
    for (const Square square : squares_of(relative_rank_mask(color, 0))) {
        const Piece piece = view.squares[square];
        letters += piece == no_piece ? '.' : to_upper(game.variant().letter_of(piece));
    }
    return letters;
}

bool is_chess960_rank(const std::string& rank) {
    const std::size_t king_file = rank.find('K');
    return std::ranges::is_permutation(rank, std::string("RNBQKBNR")) &&
           rank.find('R') < king_file && king_file < rank.rfind('R') &&
           (rank.rfind('B') - rank.find('B')) % 2 == 1;
}

template <class Check>
void for_shuffles(const VariantPtr& variant, Check check) {
    Random random(7);
    std::set<std::string> fens;
    for (int round = 0; round < 40; ++round) {
        const Game game = new_game(variant, random);
        CAPTURE(game.fen());
        REQUIRE(game.phase() == Game(variant).phase());
        REQUIRE(Game(variant, game.fen()).fen() == game.fen());
        check(game);
        fens.insert(game.fen());
    }
    CHECK(fens.size() > 5);
}

TEST_CASE("A shuffle of the orthodox start gives the 960 positions") {
    const VariantPtr variant = builtin_variant("chess960");
    Random random(1);
    std::set<std::string> ranks;
    for (int round = 0; round < 10'000; ++round) {
        ranks.insert(back_rank_of(new_game(variant, random), white));
    }
    CHECK(ranks.size() == 960);
    CHECK(std::ranges::all_of(ranks, is_chess960_rank));
}

TEST_CASE("A variant that does not shuffle keeps its start, and draws no random number") {
    for (const VariantPtr& variant : {builtin_variant("chess2"), test::derived_from("chess960", ""),
                                      test::derived_from("chess", "chess960 = true")}) {
        Random random(1);
        CHECK(new_game(variant, random).has_standard_start());
        CHECK(random.next() == Random(1).next());
    }
}

TEST_CASE("Any parent shuffles before its picks, and keeps its castling rights") {
    for (const char* const parent : {"chess", "musketeer", "seirawan", "chess2"}) {
        const VariantPtr variant = shuffled(parent);
        for_shuffles(variant, [&](const Game& game) {
            CHECK(is_chess960_rank(back_rank_of(game, white)));
            CHECK(back_rank_of(game, black) == back_rank_of(game, white));
            CHECK(count(game.draft().castling_rooks) == 4);
            CHECK(count(game.draft().gates) == count(Game(variant).draft().gates));
        });
    }
}

TEST_CASE("In a shuffle, the second king of Two Kings takes the queen's square") {
    for_shuffles(shuffled("chess2"), [](Game game) {
        std::string rank = back_rank_of(game, white);
        game.play("twokings classic");
        CHECK(back_rank_of(game, black) == rank);
        std::ranges::replace(rank, 'Q', 'K');
        CHECK(back_rank_of(game, white) == rank);
        CHECK(game.draft().castling_rooks == (game.draft().castling_rooks & rank_mask(7)));
    });
}

TEST_CASE("A shuffle moves both back ranks alike, so a handicap stays") {
    const std::string odds = "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1";
    for_shuffles(shuffled("chess", odds), [](const Game& game) {
        std::string rank = back_rank_of(game, black);
        CHECK(is_chess960_rank(rank));
        rank[rank.find('R')] = '.';
        CHECK(back_rank_of(game, white) == rank);
        CHECK(count(game.draft().castling_rooks) == 3);
    });
}

TEST_CASE("A shuffle keeps any colour-bound pieces on different colours") {
    for_shuffles(shuffled("chess", "customPiece1 = n:FA"), [](const Game& game) {
        const std::string rank = back_rank_of(game, white);
        CHECK((rank.rfind('N') - rank.find('N')) % 2 == 1);
    });
}

TEST_CASE("A shuffle moves a placed musketeer with the piece that it waits behind") {
    const std::string placed =
        "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[CdLecdle] w KQkq - 0 1";
    for_shuffles(shuffled("musketeer", placed), [](const Game& game) {
        const BoardView view = game.view();
        REQUIRE(view.waiting.size() == 4);
        for (const auto& [piece, gate] : view.waiting) {
            const bool is_cannon = to_upper(game.variant().letter_of(piece)) == 'C';
            CHECK(kind_of(view.squares[gate]) == (is_cannon ? queen : king));
        }
    });
}

TEST_CASE("A shuffle never gives a position that is illegal or over") {
    // With no pawns, a rook may come to face the king that is not to move.
    const std::string open = "startFen = 4k3/8/8/8/8/8/8/R2K4 w - - 0 1\n";
    for (const VariantPtr& variant :
         {shuffled("chess", open), shuffled("chess2", open + "armies = classic animals")}) {
        for_shuffles(variant, [](const Game& game) {
            CHECK(back_rank_of(game, white).find('R') != back_rank_of(game, black).find('K'));
        });
    }
    CHECK_THROWS_WITH(shuffled("chess", "startFen = 4k3/8/8/8/8/8/8/4K3 w - - 0 1"),
                      test::contains("line 3: the start position is already over"));
}

}  // namespace
}  // namespace riposte
