// Internal: the percentage of points that each set-up scored in self-play.
#pragma once

#include "movegen/chess2/army.hpp"

namespace riposte {

/// White's score with this pair of musketeers, given by their letters. An unknown piece scores 50.
double pair_percent(char first, char second);
/// The score of the side that places the musketeer behind this file.
double placement_percent(char musketeer, int file);
/// White's score with these armies.
double match_up_percent(Army whites, Army blacks);

}  // namespace riposte
