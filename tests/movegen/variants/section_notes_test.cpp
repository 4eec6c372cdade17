// The differences that these tests expect were observed in ffish 0.7.10, a build of
// Fairy-Stockfish.
#include "movegen/support/text.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

std::string notes_on(const std::string& text) { return join(parse_variants(text).notes(), "\n"); }

}  // namespace

TEST_CASE("Loading a variant file says where Fairy-Stockfish reads it differently") {
    const auto [text, note] = GENERATE(table<std::string, std::string>({
        {"[own:chess]\ncustomPiece1 = n:Z",
         "'own', line 1: pawns promote to brqn here, but brq in"},
        {"[own:chess]\nqueen = q", "set promotionPieceTypes = nbrq"},
        {"[own:chess]\nknight = b\nbishop = n", "pawns promote to"},
        {"[own:chigorin]\ncentaur = c", "set promotionPieceTypesWhite = nrc"},
        {"[own:seirawan]\npromotionPieceTypes = q", "pawns promote to qhe here, but q in"},
        {"[own:almost]\npromotionPieceTypes = q", "does not know the pieces q"},
        {"[own:almost]\ncastlingRookPieces = qr", "castles with r here, but nothing in"},
        {"[own:seirawan]\nstartFen = 4k3/8/8/8/8/8/8/R3K3[] w A - 0 1", "with an empty hand"},
        {"[own]\ncastling = false", "a section without a parent"},
        {"[a:chess]\ndoubleStep = false\n[own:a]\ndoubleStep = true",
         "line 3: pawns have a double"},
        {"[a:chess]\nrook = -\nstartFen = 4k3/8/8/8/8/8/8/4K3 w\n[own:a]\nrook = r\n"
         "promotionPieceTypes = r",
         "the king castles with nothing here, but r in"},
        {"[own:chess]\ncastling = true # as usual", "line 2: Fairy-Stockfish reads a comment"},
        {"[own:chess]\ncastling = true ", "with no space after it"},
        {"[own:chess]\nchess960 = True", "'true' in lower case"},
        {"[own:chess]\ndoubleStep = 1", "needs 'true', not '1'"},
        {"[own:chess]\nmaxFile = H", "'h' in lower case"},
        {"[own:chess]\nfers = 'f'", "reads quotes"},
        {"[own:chess]\n  fers = f", "no indent"},
        {"[own:chess]\nfersalfil = f", "spelled fersAlfil"},
        {"[own:chess]\npromotionpiecetypeswhite = q", "spelled promotionPieceTypesWhite"},
        {"[own:chess]\ncustomPiece26 = y:Z", "from 1 to 25"},
        {"[own:chess]\ndoubleStepRegion = -", "ignores the key 'doubleStepRegion'"},
        {"[own:chess]\nstartFen = 4k3/8/8/8/8/8/8/4K3  b", "a single space"},
        {" [own:chess]", "only as [own:chess]"},
        {"[own:standard]", "only as [own:chess]"},
        {"[own:chess960]", "only as [own:fischerandom]"},
        {"[Base:chess]\n[own:base]", "only as [own:Base]"},
        {"[nightrider:chess]", "which it plays instead"},
        {"[own:chess]\ncustomPiece1 = y:DD", "line 2: Betza 'DD': from a1"},
        {"[own:seirawan]\nstartFen = r3k2r/8/8/8/8/8/8/R3K2R[H] w KA - 0 1",
         "castling rights Q here"},
    }));
    CAPTURE(text);
    CHECK_THAT(notes_on(text), contains(note));
}

TEST_CASE("A variant file that means the same to Fairy-Stockfish has no notes") {
    const std::string text = GENERATE(
        "[own:chess]\ncustomPiece1 = n:Z\npromotionPieceTypes = nbrq",
        "; mine\r\n[own:normal] # a heading may have one\r\ncastling=true\r\nfers = f \r\n",
        "[own:chess]\ncastling = False\npocketSize = 2 # for the GUI",
        "[own:chess]\ncustomPiece1 = r:RF\ncastlingRookPieces = r\npromotionPieceTypes = q",
        "[own]\npawn = p\nking = k\nfers = f\npromotionPieceTypes = f\n"
        "startFen = 4k3/p7/8/8/8/8/P7/4K3 w - - 0 1",
        "[own:musketeer]\nCustomPiece1 = y:Z # Fairy-Stockfish has no Musketeer");
    CAPTURE(text);
    CHECK(notes_on(text).empty());
}

TEST_CASE("A castling right that the start position loses is noted once, not for each child") {
    const VariantCatalog catalog =
        parse_variants("[base:chess]\ncustomPiece1 = r:RF\npromotionPieceTypes = q\n[own:base]");
    REQUIRE(catalog.notes().size() == 1);
    CHECK_THAT(catalog.notes()[0], contains("loses the castling rights KQkq"));
    CHECK_THAT(catalog.notes()[0], contains("castlingRookPieces"));
}

}  // namespace riposte::test
