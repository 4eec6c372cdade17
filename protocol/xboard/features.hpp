// Internal: the `feature` lines, and the options that they announce.
#pragma once

#include <optional>
#include <string_view>

#include "engine/engine.hpp"
#include "protocol/xboard/board/board.hpp"

namespace riposte::xboard {

/// The options that only this protocol has.
struct Settings {
    /// An army that is set here is neither asked for nor drawn at random.
    std::array<std::optional<Army>, 2> armies;
    bool winboard_dialect = false;
    bool resigns = false;
    /// How far behind the engine must be to resign, in centipawns.
    int resign_score = 800;
    /// The engine offers draws and accepts them.
    bool offers_draws = false;
};

/// The answer to `protover`.
Lines feature_lines(const Options& options);
std::string variants_feature(const Options& options);

/// Takes the "Name=Value" of an `option` command, and returns the name as it is listed. Throws an
/// InputError and then changes nothing.
std::string set_option(Engine& engine, Settings& settings, std::string_view assignment);

}  // namespace riposte::xboard
