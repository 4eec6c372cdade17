#include "movegen/chess/family.hpp"

namespace riposte::chess {
namespace {

SetupRules musketeer_picks(const Variant& variant) {
    SetupRules setup{.subject = "pieces", .allows_same_pick = variant.allows_twins};
    for (const Kind kind : kinds_of(variant.reserves)) {
        const PieceType& piece = variant.pieces[kind];
        setup.options.push_back({piece.letter, std::string(1, piece.letter), piece.name});
    }
    return setup;
}

}  // namespace

VariantTraits FamilyType::traits(const Variant& variant) {
    VariantTraits traits{.layout = "plain",
                         .has_piece_table = true,
                         .is_won_only_by_mate = true,
                         .allows_chess960 = true};
    if (variant.gating == Gating::musketeer) {
        traits.layout = "musketeer";
        traits.setup = musketeer_picks(variant);
        traits.has_gate_rows = true;
    } else if (variant.gating == Gating::seirawan) {
        traits.layout = "seirawan";
        traits.has_hand = true;
    }
    return traits;
}

Position FamilyType::start_position(const Variant& variant) {
    std::vector<std::string> assumptions;
    return read_fen(variant, variant.start_fen, assumptions);
}

}  // namespace riposte::chess
