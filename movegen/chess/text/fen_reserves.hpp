// Internal: how FEN shows the pieces that wait off the board. Readers throw InputError.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/chess/position.hpp"

namespace riposte::chess {

/// The text inside Seirawan's bracket, such as "HEh".
Reserves read_hands(const Variant& variant, std::string_view text);

/// The text inside Musketeer's bracket, such as "LaC?lac-".
Reserves read_musketeer_bracket(const Variant& variant, std::string_view text);

/// For a Musketeer FEN without a bracket: takes the pair from the board and from the outer rows of
/// the ten-row form, White's first, which may be empty.
Reserves infer_musketeers(const Variant& variant, const Mailbox& squares,
                          const std::array<std::string_view, 2>& outer_rows,
                          std::vector<std::string>& assumptions);

/// Throws if the musketeers could not legally have been placed where they wait.
void check_musketeers(const Variant& variant, const Setup& setup);

/// Includes the brackets. Empty if there are no reserves.
std::string write_reserves(const Variant& variant, const Reserves& reserves);

}  // namespace riposte::chess
