#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::test {
namespace {

bool white_can_win(std::string_view variant, std::string_view fen) {
    return Game(builtin_variant(variant), fen).can_win(white);
}

bool can_win_with(const std::string& betza, std::string_view fen) {
    const VariantCatalog catalog = parse_variants("[own:chess]\ncustomPiece1 = y:" + betza);
    return Game(catalog.find("own"), fen).can_win(white);
}

}  // namespace

TEST_CASE("A side can win with minor pieces only if some mate exists") {
    const auto [board, expected] = GENERATE(table<std::string, bool>({
        {"r3k3/8/8/8/8/8/8/4K3", false},
        {"4k3/p7/8/8/8/8/8/4K3", false},
        {"4k3/8/8/8/8/8/P7/4K3", true},
        {"4k3/8/8/8/8/8/8/R3K3", true},
        {"4k3/8/8/8/8/8/8/NN2K3", true},
        {"qq2k3/8/8/8/8/8/8/4K2N", false},
        {"r3k3/8/8/8/8/8/8/4K2N", true},
        {"4k3/p7/8/8/8/8/8/4K2N", true},
        {"rq2k3/8/8/8/8/8/8/2B1K1B1", false},
        {"rb2k3/8/8/8/8/8/8/2B1K3", false},
        {"r1b1k3/8/8/8/8/8/8/2B1K3", true},
        {"n3k3/8/8/8/8/8/8/2B1K3", true},
        {"r3k3/8/8/8/8/8/8/2B1KB2", true},
    }));
    CAPTURE(board);
    CHECK(white_can_win("chess", board + " w - - 0 1") == expected);
}

TEST_CASE("A side cannot win if every line ends the game otherwise") {
    // Black's only move takes the queen.
    CHECK_FALSE(white_can_win("chess", "6Qk/8/8/8/8/8/r7/4K3 b - - 0 1"));
    CHECK(white_can_win("chess", "R6k/8/7K/8/8/8/8/8 b - - 0 1"));
    CHECK_FALSE(white_can_win("chess", "r6K/8/7k/8/8/8/P7/8 w - - 0 1"));
}

TEST_CASE("A piece that waits off the board counts as material") {
    CHECK(Game(builtin_variant("musketeer")).can_win(black));
    CHECK(white_can_win("musketeer", "r3k3/8/8/8/8/8/8/4K3[DeH-d-h-] w - - 0 1"));
    CHECK_FALSE(white_can_win("musketeer", "4k3/8/8/8/8/8/8/4K3[D-H-deh-] w - - 0 1"));
    CHECK(white_can_win("seirawan", "r3k3/8/8/8/8/8/8/4K3[E] w E - 0 1"));
    CHECK_FALSE(white_can_win("seirawan", "r3k3/8/8/8/8/8/8/4K3[E] w - - 0 1"));
}

TEST_CASE("A custom piece can win only if it can give mate") {
    constexpr std::string_view against_bare_king = "4k3/8/8/8/8/8/8/Y3K3 w - - 0 1";
    CHECK(can_win_with("K", against_bare_king));
    CHECK(can_win_with("WD", against_bare_king));
    CHECK_FALSE(can_win_with("C", against_bare_king));
    CHECK_FALSE(can_win_with("W", against_bare_king));
    CHECK_FALSE(can_win_with("F", "4k3/8/8/8/8/8/8/Y1Y1K3 w - - 0 1"));
    CHECK(can_win_with("F", "4k3/8/8/8/8/8/8/YY2K3 w - - 0 1"));
    CHECK(can_win_with("C", "rn2k3/8/8/8/8/8/8/Y3K3 w - - 0 1"));
    CHECK_FALSE(can_win_with("mQ", "rn2k3/8/8/8/8/8/8/Y3K3 w - - 0 1"));
}

TEST_CASE("In Chess 2 a bare king can win by invasion") {
    CHECK(white_can_win("chess2", "r3k3/8/8/8/8/8/8/4K3 w - - 0 1 cc 33"));
    CHECK(Game(builtin_variant("chess2")).can_win(white));
    CHECK_FALSE(white_can_win("chess2", "8/8/8/8/k7/8/8/4K3 w - - 0 1 cc 33"));
}

}  // namespace riposte::test
