#include "movegen/variants/variant_file.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "movegen/game/game.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte {
namespace {

/// The legal tokens that start with `prefix`, sorted.
std::string tokens_from(const Game& game, std::string_view prefix) {
    std::vector<std::string> tokens;
    for (const Action action : game.legal_actions()) {
        if (game.token(action).starts_with(prefix)) tokens.push_back(game.token(action));
    }
    std::sort(tokens.begin(), tokens.end());
    return join(tokens);
}

VariantPtr own_variant(const std::string& text) { return parse_variants(text).find("own"); }

constexpr std::string_view about_to_promote = "7k/P7/8/8/8/8/p7/7K w - - 0 1";

TEST_CASE("The example variant file loads") {
    std::ostringstream text;
    text << std::ifstream(RIPOSTE_TEST_DATA "/../../docs/examples/variants.ini").rdbuf();
    const VariantCatalog catalog = parse_variants(text.str());
    CHECK(catalog.notes().empty());
    CHECK(catalog.rejects().empty());
    CHECK(tokens_from(Game(catalog.find("centaurs")), "b1") == "b1a3 b1c3");
    Game steppe(catalog.find("steppe"));
    steppe.play("e2e4");
    CHECK(tokens_from(steppe, "b8") == "b8d5 b8e6");
    CHECK(tokens_from(Game(catalog.find("eleven")), "") == "A C D E F H L M S U W");
    CHECK(catalog.find("seirawan") != nullptr);
}

TEST_CASE("A custom piece moves by its Betza text, rotated for Black") {
    const VariantPtr variant = own_variant("[own]\ncustomPiece1 = z:fW2bD");
    Game game(variant, "7k/8/8/z7/3Z4/8/8/7K w - - 0 1");
    CHECK(tokens_from(game, "d4") == "d4d2 d4d5 d4d6");
    game.play("h1g1");
    CHECK(tokens_from(game, "a5") == "a5a3 a5a4 a5a7");
}

TEST_CASE("Promotions follow the pieces of a variant file") {
    const auto promotions = [](const std::string& lines) {
        Game game(own_variant("[own:chess]\n" + lines), about_to_promote);
        const std::string whites = tokens_from(game, "a7");
        game.play("h1h2");
        return whites + " / " + tokens_from(game, "a2");
    };
    CHECK(promotions("promotionPieceTypesBlack = n\npromotionPieceTypes = Q c\nchancellor = c") ==
          "a7a8c a7a8q / a2a1n");
    CHECK(promotions("queen = -\nrook = -\nstartFen = 4k3/8/8/8/8/8/8/4K3 w") ==
          "a7a8b a7a8n / a2a1b a2a1n");
    CHECK(promotions("knight = b\nbishop = n") == promotions(""));
}

TEST_CASE("A piece that takes an inherited letter takes its place") {
    const VariantPtr variant = own_variant("[own:chess]\ncustomPiece1 = q:D");
    CHECK(tokens_from(Game(variant), "d1") == "d1d3");
    Game game(variant, about_to_promote);
    game.play("a7a8q h8h7");
    CHECK(tokens_from(game, "a8") == "a8a6 a8c8");

    Game seirawan(own_variant("[own:seirawan]\ncentaur = h"));
    seirawan.play("e2e4 e7e5 f1c4h a7a6");
    CHECK(tokens_from(seirawan, "f1") == "f1e2 f1e3 f1g3");
}

TEST_CASE("A variant inherits from an earlier one in the file") {
    const VariantCatalog catalog =
        parse_variants("[base:chess]\ncustomPiece1 = n:D\n[Own:Base]\ncustomPiece1 = n:A");
    CHECK(tokens_from(Game(catalog.find("base")), "b1") == "b1b3");
    CHECK(tokens_from(Game(catalog.find("own")), "b1") == "b1d3");
}

TEST_CASE("A variant file adds and limits musketeers") {
    Game game(own_variant("[own:musketeer]\nmusketeerPieceTypes = hzu\ncustomPiece1 = z:Z"));
    CHECK(tokens_from(game, "") == "H U Z");
    game.play("Z H Z@b0 Z@b9 H@g0 H@g9 b1c3 a7a6");
    CHECK(tokens_from(game, "b1") == "b1d4 b1e3");

    Game refused(game.variant_ptr());
    refused.play("Z Z");
    CHECK_THAT(refused.fen(), test::contains("[U?H?u?h?]"));
}

TEST_CASE("A variant may allow the same musketeer twice") {
    Game game(own_variant("[own:musketeer]\nmusketeerTwins = true\nmusketeerPieceTypes = h"));
    game.play("H H H@b0 H@b9 H@g0 H@a9 g1f3");
    CHECK(game.fen() == "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKBHR[HbH-hbha] b KQkq - 1 1");
    CHECK(Game(game.variant_ptr(), game.fen()).fen() == game.fen());
    const Game in_rows(game.variant_ptr(),
                       "hh******/rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKBHR/*H****** b KQkq");
    CHECK_THAT(in_rows.fen(), test::contains("[HbH-hahb]"));
}

TEST_CASE("A variant file sets who castles with what") {
    constexpr std::string_view open = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
    CHECK(tokens_from(Game(own_variant("[own]\ncastling = false"), open), "e1g").empty());
    CHECK(tokens_from(Game(own_variant("[own]\ncustomPiece1 = r:WD"), open), "e1g").empty());
    Game game(own_variant("[base]\ncustomPiece1 = r:WD\ncastlingRookPiecesWhite = r\n[own:base]"),
              open);
    game.play("e1g1 e8e7");
    CHECK(tokens_from(game, "f1") == "f1d1 f1e1 f1f2 f1f3 f1h1");
    CHECK_THAT(game.after_plies(1).fen(), test::contains(" b - - "));
}

TEST_CASE("A variant file sets where pawns have their double step") {
    CHECK(tokens_from(Game(own_variant("[own]\ndoubleStep = false")), "e2") == "e2e3");
    Game game(own_variant("[own]\ndoubleStepRegionWhite = *2 *3\ndoubleStepRegionBlack = *7 *6"));
    game.play("e2e3 d7d5 e3e5");
    Game read_back(game.variant_ptr(), game.fen());
    read_back.play("d5e4");
    CHECK(read_back.view().squares[e5] == no_piece);
}

TEST_CASE("A variant file may spell out rules of chess, and empty a list before it fills it") {
    const VariantPtr variant = own_variant(
        "[own]\nnMoveRule = 50\npieceDrops = False\npromotionPieceTypes = -\npromotionPieceTypes = "
        "r");
    CHECK(tokens_from(Game(variant, about_to_promote), "a7") == "a7a8r");
}

TEST_CASE("A variant file may have comments, blanks, quotes and keys in any case") {
    const VariantPtr variant = own_variant(
        "; mine\n\n [ own : normal ] # note\n\tCUSTOMPIECE1=n : D ; leaps\nmaxFile = 'h'");
    CHECK(tokens_from(Game(variant), "b1") == "b1b3");
}

TEST_CASE("A variant file is refused with the line and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"queen = q", "line 1: a heading"},
        {"[own", "line 1: expected [name]"},
        {"[", "line 1: expected [name]"},
        {"[my own]", "line 1: a variant's name"},
        {"[own:shogi]", "line 1: unknown variant 'shogi'"},
        {"\n[Normal]", "line 2: there is already a variant"},
        {"[own]\n[own]", "line 2: there is already a variant"},
        {"[own]\n\npieceDrops = true", "line 3: there are no drops: the key 'pieceDrops'"},
        {"[own]\nstalemateValue = loss", "line 2: checkmate is the only way to win"},
        {"[own]\njanggiCannon = c", "line 2: the key 'janggiCannon' is not supported"},
        {"[own]\nfers", "line 2: expected key = value"},
        {"[own]\nfers =", "line 2: 'fers' has no value"},
        {"[own]\nfers = f\nFers = g", "line 3: 'Fers' was already set on line 2"},
        {"[own]\nfers = f\nwazir = f", "line 3: the letter 'F' already stands for fers"},
        {"[own]\nfers = k", "line 2: the letter 'K' already stands for king"},
        {"[own]\nfers = x", "line 2: a piece needs one letter"},
        {"[own]\nking = -", "line 2: a variant cannot do without its king"},
        {"[own]\nking = k:KN", "line 2: only a customPiece"},
        {"[own]\ncustomPiece1 = z", "line 2: expected letter:Betza"},
        {"[own]\ncustomPiece1 = z:oR", "line 2: Betza 'oR': the modifier 'o'"},
        {"[own]\npromotionPieceTypes = nz", "line 2: no piece has the letter 'z'"},
        {"[own]\npromotionPieceTypes = k", "line 2: a pawn cannot promote to a king"},
        {"[own]\nqueen = -", "line 1: bad FEN"},
        {"[own]\n\nstartFen = 8/8 w", "line 3: bad FEN"},
        {"[own]\nmaxRank = 10", "line 2: only boards of 8 by 8"},
        {"[own]\ncastlingRookPieces = p", "line 2: a king cannot castle with a pawn"},
        {"[own]\ndoubleStepRegionWhite = a2", "line 2: a double step starts on whole ranks"},
        {"[own]\ndoubleStepRegionBlack = *3", "line 2: a double step starts on whole ranks"},
        {"[own]\ndoubleStepRegionWhite = *3", "line 1: both sides must have their double step"},
        {"[own]\nmusketeerTwins = true", "line 2: only a variant that derives from musketeer"},
        {"[own]\nchess960 = maybe", "line 2: chess960 must be true or false"},
        {"[own]\nmusketeerPieceTypes = n", "line 2: only a variant that derives from musketeer"},
        {"[own:musketeer]\nmusketeerPieceTypes = h", "line 1: there must be at least two"},
        {"[own:musketeer]\nmusketeerPieceTypes = hn", "line 2: a knight cannot be a musketeer"},
    }));
    CAPTURE(text);
    CHECK_THROWS_AS(parse_variants(text), InputError);
    CHECK_THROWS_WITH(parse_variants(text), test::contains(message));
}

TEST_CASE("A bad section spoils only itself and its children") {
    const VariantCatalog catalog =
        parse_variants("[bad]\nfers\n[child:bad]\n[my own]\nfers = f\n[good]\npocketSize =");
    CHECK(catalog.names().back() == "good");
    CHECK_FALSE(catalog.find("good")->find_kind('f'));
    CHECK_THROWS_WITH(catalog.find("Bad"), test::contains("line 2: expected key = value"));
    CHECK_THROWS_WITH(catalog.find("child"),
                      test::contains("line 3: its parent 'bad' is left out"));
}

TEST_CASE("Text without a section adds no variant") {
    CHECK(parse_variants("\n# Nothing yet.\n").names() == VariantCatalog().names());
}

TEST_CASE("A built-in variant is found by its aliases, unless a file has taken the name") {
    CHECK(builtin_variant("FRC")->name == "fischerandom");
    CHECK(builtin_variant("Standard")->name == "chess");
    CHECK(parse_variants("[frc:chess]").find("frc")->name == "frc");
}

}  // namespace
}  // namespace riposte
