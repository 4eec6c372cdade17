#include "movegen/chess2/family.hpp"

namespace riposte::chess2 {

VariantTraits FamilyType::traits(const Variant& variant) {
    SetupRules setup{.subject = "armies", .is_per_side = true, .allows_same_pick = true};
    for (const Army army : armies_in(variant.armies)) {
        setup.options.push_back(
            {army_letter(army), std::string(army_token(army)), std::string(army_name(army))});
    }
    return {.layout = "chess2",
            .setup = setup,
            .fen_fields = fen_field_count,
            .king_ranks = 4,
            .castling_condition = ", in the Classic army",
            .allows_chess960 = variant.chess960,
            .has_extra_actions = true,
            .has_duels = variant.has_duels};
}

}  // namespace riposte::chess2
