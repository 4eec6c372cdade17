// Internal: the progress bar that `selfplay` and `survey` share.
#pragma once

#include "bench/selfplay/generation.hpp"

namespace riposte::cli {

/// Plays the games, with a progress bar if standard error is a terminal.
selfplay::Progress generate_with_progress(const selfplay::GenerationSettings& generation);

}  // namespace riposte::cli
