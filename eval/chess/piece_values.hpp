// Internal: estimates the value of any Betza piece from its mobility.
#pragma once

#include "eval/score.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::chess {

/// Indexed by Kind. The king and `no_kind` have 0.
using PieceValues = std::array<Score, no_kind + 1>;

/// The same in every variant.
inline constexpr PieceValues orthodox_values = {100, 320, 330, 510, 950, 0};

Score estimate_value(const Movement& movement);
PieceValues piece_values(const Variant& variant);

}  // namespace riposte::chess
