#include "movegen/variants/builtin_variants.hpp"

namespace riposte {
namespace {

/// To add a musketeer, append a row here: an unused letter, a name and its Betza notation. Keep the
/// order, since networks refer to it. Nothing else needs to change.
std::vector<PieceType> musketeers() {
    return {
        {'L', "Leopard", "NB2"},         //
        {'C', "Cannon", "KDllNrrN"},     //
        {'U', "Unicorn", "NC"},          //
        {'D', "Dragon", "QN"},           //
        {'M', "Chancellor", "RN"},       //
        {'A', "Archbishop", "BN"},       //
        {'E', "Elephant", "KDA"},        //
        {'H', "Hawk", "DAHG"},           //
        {'F', "Fortress", "B3DffNbbN"},  //
        {'S', "Spider", "B2DN"},         //
    };
}

KindSet kinds_with_letters(const Variant& variant, std::string_view letters) {
    KindSet kinds = 0;
    for (const char letter : letters) kinds |= kind_bit(variant.find_kind(letter).value());
    return kinds;
}

Variant orthodox_chess() {
    Variant variant;
    variant.name = "chess";
    variant.start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    variant.pieces = {{'P', "Pawn", ""},  {'N', "Knight", "N"}, {'B', "Bishop", "B"},
                      {'R', "Rook", "R"}, {'Q', "Queen", "Q"},  {'K', "King", "K"}};
    variant.promotions.fill(kinds_with_letters(variant, "NBRQ"));
    return variant;
}

/// How a variant differs from orthodox chess. A field that is left out is as in chess.
struct VariantRow {
    std::string_view name;
    std::string_view alias_of = {};
    std::string_view start_fen = {};
    std::vector<PieceType> fairies = {};
    std::array<std::string_view, 2> promotions = {"NBRQ", "NBRQ"};
    /// With gating, the fairies are the reserves.
    Gating gating = Gating::none;
    std::string_view refusal_pair = {};
    bool chess960 = false;
    Family family = Family::chess;
};

std::vector<VariantRow> variant_rows() {
    return {
        {.name = "chess"},
        {.name = "musketeer",
         .fairies = musketeers(),
         .gating = Gating::musketeer,
         .refusal_pair = "CL"},
        {.name = "chess2",
         .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 cc 33",
         .family = Family::chess2},
        {.name = "seirawan",
         .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[HEhe] w KQBCDFGkqbcdfg - 0 1",
         .fairies = {{'H', "Hawk", "BN"}, {'E', "Elephant", "RN"}},
         .promotions = {"NBRQHE", "NBRQHE"},
         .gating = Gating::seirawan},
        {.name = "almost",
         .start_fen = "rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1",
         .fairies = {{'C', "Chancellor", "RN"}},
         .promotions = {"NBRC", "NBRC"}},
        {.name = "amazon",
         .start_fen = "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1",
         .fairies = {{'A', "Amazon", "QN"}},
         .promotions = {"NBRA", "NBRA"}},
        {.name = "chigorin",
         .start_fen = "rbbqkbbr/pppppppp/8/8/8/8/PPPPPPPP/RNNCKNNR w KQkq - 0 1",
         .fairies = {{'C', "Chancellor", "RN"}},
         .promotions = {"NRC", "BRQ"}},
        {.name = "chess960", .chess960 = true},
        {.name = "fischerandom", .alias_of = "chess960", .chess960 = true},
    };
}

Variant apply_row(Variant variant, const VariantRow& row) {
    variant.name = row.name;
    variant.alias_of = row.alias_of;
    variant.family = row.family;
    variant.gating = row.gating;
    variant.chess960 = row.chess960;
    if (!row.start_fen.empty()) variant.start_fen = row.start_fen;
    for (const PieceType& fairy : row.fairies) {
        variant.pieces.push_back(fairy);
        if (row.gating != Gating::none) {
            variant.reserves |= kinds_with_letters(variant, {&fairy.letter, 1});
        }
    }
    for (const Color color : colors) {
        variant.promotions[color] = kinds_with_letters(variant, row.promotions[color]);
    }
    for (std::size_t slot = 0; slot < row.refusal_pair.size(); ++slot) {
        variant.refusal_pair.at(slot) = variant.find_kind(row.refusal_pair[slot]).value();
    }
    return variant;
}

}  // namespace

const std::vector<VariantPtr>& builtin_variants() {
    static const std::vector<VariantPtr> variants = [] {
        const Variant base = orthodox_chess();
        std::vector<VariantPtr> result;
        for (const VariantRow& row : variant_rows()) {
            result.push_back(std::make_shared<const Variant>(apply_row(base, row)));
        }
        return result;
    }();
    return variants;
}

}  // namespace riposte
