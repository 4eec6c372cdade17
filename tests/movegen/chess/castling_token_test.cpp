#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::test {

TEST_CASE("Outside Chess960, castling is the king's move unless that is an ordinary step") {
    const auto [rank, san, token, takes_rook] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"R2K3R", "O-O", "d1g1", "d1h1"},
            {"R2K3R", "O-O-O", "d1a1", "d1a1"},
            {"R4K1R", "O-O", "f1h1", "f1h1"},
            {"R4K1R", "O-O-O", "f1c1", "f1a1"},
            {"R5KR", "O-O", "g1g1", "g1h1"},
            {"1R2K1R1", "O-O-O", "e1c1", "e1b1"},
            {"R4KR1", "O-O", "f1g1", "f1g1"},
        }));
    CAPTURE(rank, san);
    const Game game(
        parse_variants("[own:chess]\nstartFen = 4k3/8/8/8/8/8/8/" + rank + " w KQ - 0 1")
            .find("own"));
    const Action castling = game.parse_san(san);
    CHECK(game.token(castling) == token);
    CHECK(game.parse(token) == castling);
    CHECK(game.parse(takes_rook) == castling);
}

}  // namespace riposte::test
