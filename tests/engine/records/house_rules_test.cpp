#include <string>

#include "engine/records/pgn/pgn.hpp"
#include "engine/records/variant_detection.hpp"
#include "movegen/game/shuffle.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"

namespace riposte {
namespace {

const VariantCatalog& house_variants() {
    static const VariantCatalog catalog = parse_variants(
        "[free:chess2]\nduels = false\nshuffle = true\n"
        "[odds:chess2]\nstartStones = 1 5\narmies = classic twokings\n"
        "startFen = r2qk2r/pppppppp/8/8/8/8/PPPPPPPP/R2KQ2R b KQkq - 0 1\n"
        "[gates:musketeer]\nshuffle = true\n"
        "[hands:seirawan]\nshuffle = true\n");
    return catalog;
}

TEST_CASE("A game under house rules reads back from its PGN and its FEN") {
    const std::string name = GENERATE("free", "odds", "gates", "hands");
    const VariantPtr variant = house_variants().find(name);
    Random random(5);
    for (const std::size_t length : {0, 1, 2, 7, 60, 120}) {
        Game game = new_game(variant, random);
        while (game.ply_count() < length && !game.outcome().is_over()) {
            game.play(random.pick(game.legal_actions()));
        }
        const std::string text = pgn::write({game});
        CAPTURE(text);
        const Game read = pgn::read(text, house_variants()).at(0).game;
        CHECK(read.variant().name == name);
        CHECK(read.start_fen() == game.start_fen());
        CHECK(read.tokens() == game.tokens());

        const DetectedPosition position = detect_position(game.fen(), variant, builtin_variant);
        CHECK(Game(position.variant, position.epd.fen).fen() == game.fen());
    }
}

TEST_CASE("A line of EPD whose armies are not picked is Chess 2") {
    for (const std::string counters : {"", "0 1 "}) {
        const std::string board = "3qk3/3p4/8/8/8/8/3P4/3QK3 w - - ";
        const std::string line = board + counters + "-- 21 id x;";
        const DetectedPosition position = detect_position(line, nullptr, builtin_variant);
        CHECK(position.epd.fen == board + "0 1 -- 21");
        CHECK(Game(position.variant, position.epd.fen).phase() == Phase::army);
    }
}

}  // namespace
}  // namespace riposte
