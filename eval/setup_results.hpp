// Internal: what self-play has measured: the score of each set-up, and the value of each musketeer.
#pragma once

#include <optional>

#include "movegen/chess2/army.hpp"

namespace riposte {

/// On the board, in pawns, scaled so that a knight is 3. Empty for an unknown piece.
std::optional<double> musketeer_value(char musketeer);
/// White's score with this pair of musketeers, given by their letters. An unknown piece scores 50.
/// All scores are in percent.
double pair_percent(char first, char second);
/// The score of the side that places the musketeer behind this file.
double placement_percent(char musketeer, int file);
/// White's score with these armies.
double match_up_percent(Army whites, Army blacks);

}  // namespace riposte
