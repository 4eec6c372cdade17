// Internal: Chess 2 as the type that `Game` takes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/chess2/fen.hpp"
#include "movegen/chess2/notation.hpp"
#include "movegen/chess2/queries.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::chess2 {

/// See `RuleFamily` in movegen/game/rule_family.hpp. Chess 2 has one variant, so none is consulted.
struct FamilyType {
    using Position = chess2::Position;
    static constexpr Family id = Family::chess2;

    static VariantTraits traits(const Variant& variant);
    static Position start_position(const Variant& /*variant*/) { return position_before_armies(); }
    static Position read_fen(const Variant& /*variant*/, std::string_view fen,
                             std::vector<std::string>& /*assumptions*/) {
        return chess2::read_fen(fen);
    }
    static bool needs_chess960(const Variant& /*variant*/, std::string_view /*fen*/) {
        return false;
    }
    static std::string write_draft(const Variant& /*variant*/, const PositionDraft& draft) {
        return write_fen(draft);
    }
};

}  // namespace riposte::chess2
