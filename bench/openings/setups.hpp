// Internal: what is settled before move 1: a piece pair such as "CL", or a match-up such as "ck".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::openings {

/// The sorted set-ups that `wanted` names: "all", or a list such as "CL,HE". A variant that has no
/// set-up has one, with an empty name. Throws an InputError that lists the letters.
std::vector<std::string> select_setups(const Variant& variant, std::string_view wanted = "all");

/// A game that is ready for move 1. What the name leaves open is drawn at random: the order of the
/// picks, the placements, and the back rank in Chess960.
Game set_up(const VariantPtr& variant, std::string_view setup, Random& random);

/// Empty if the game has no set-up, or none yet.
std::string setup_of(const Game& game);

/// The variant's name, but "chess" for Chess960, which goes by several.
std::string base_variant_name(const Variant& variant);

}  // namespace riposte::openings
