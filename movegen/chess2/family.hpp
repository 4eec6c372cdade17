// Internal: Chess 2 as the type that `Game` takes.
#pragma once

#include <string_view>

#include "movegen/chess2/fen.hpp"
#include "movegen/chess2/notation.hpp"
#include "movegen/chess2/queries.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::chess2 {

/// See `RuleFamily` in movegen/game/rule_family.hpp.
struct FamilyType {
    using Position = chess2::Position;
    static constexpr Family id = Family::chess2;

    static VariantTraits traits(const Variant& variant);
    static constexpr auto start_position = chess2::start_position;
    static constexpr auto read_fen = chess2::read_fen;
    static bool needs_chess960(const Variant& /*variant*/, std::string_view /*fen*/) {
        return false;
    }
    static constexpr auto write_draft = chess2::write_draft;
};

}  // namespace riposte::chess2
