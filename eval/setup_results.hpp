// Internal: the percent of the points that each set-up scored in the engine's own games.
#pragma once

#include "movegen/chess2/army.hpp"

namespace riposte {

/// For White. Musketeers go by their letters, and one that has no results scores 50.
double pair_percent(char first, char second);
/// For the side that has the musketeer waiting behind this file.
double placement_percent(char musketeer, int file);
/// For White.
double match_up_percent(Army whites, Army blacks);

}  // namespace riposte
