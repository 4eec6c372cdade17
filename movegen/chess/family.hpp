// Internal: chess with fairy pieces and gates, as the type that `Game` takes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/chess/mating_material.hpp"
#include "movegen/chess/queries.hpp"
#include "movegen/chess/text/draft.hpp"
#include "movegen/chess/text/fen.hpp"
#include "movegen/chess/text/notation.hpp"

namespace riposte::chess {

/// See `RuleFamily` in movegen/game/rule_family.hpp.
struct FamilyType {
    using Position = chess::Position;
    static constexpr Family id = Family::chess;

    static VariantTraits traits(const Variant& variant);
    static Position start_position(const Variant& variant);
    static constexpr auto read_fen = chess::read_fen;
    static constexpr auto needs_chess960 = shows_shuffled_start;
    static constexpr auto write_draft = chess::write_draft;
};

}  // namespace riposte::chess
