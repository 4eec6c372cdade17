// Internal: set-ups, the choices before move 1: a piece pair such as "CL" or a match-up such as
// "ck".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/game/game.hpp"
#include "movegen/support/random.hpp"

namespace riposte::openings {

/// The sorted set-ups that `wanted` names: "all", or a list such as "CL,HE". A variant without
/// set-ups gives one empty name. Throws an InputError that lists the valid letters.
std::vector<std::string> select_setups(const Variant& variant, std::string_view wanted = "all");

/// The set-ups that the values of --pieces and --armies select. Throws an InputError if the
/// variant has no such choice.
std::vector<std::string> read_setup_flags(const Variant& variant,
                                          const std::optional<std::string>& pieces,
                                          const std::optional<std::string>& armies);

/// In a random order, so that a run shorter than one cycle is a fair sample too.
std::vector<std::string> shuffled(std::vector<std::string> setups, std::uint64_t seed);

/// A game that is ready for move 1. The order of the picks, the placements and a shuffled back rank
/// are random. Throws an InputError if the game is already over.
Game set_up(const VariantPtr& variant, std::string_view setup, Random& random);

/// The name of the game's set-up. Empty if the variant has none, or it is not yet chosen.
std::string setup_of(const Game& game);

}  // namespace riposte::openings
