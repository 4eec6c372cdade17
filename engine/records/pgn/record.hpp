// Internal: a recorded game: its tags, main line, variations and annotations.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "engine/records/pgn/tags.hpp"
#include "movegen/game/game.hpp"

namespace riposte::pgn {

struct Annotation;

/// `annotations[n]` follows the first `n` actions of a line. It may be shorter than the line.
using Annotations = std::vector<Annotation>;

struct Variation {
    /// Never empty.
    std::vector<Action> actions;
    Annotations annotations;

    bool operator==(const Variation& other) const;
};

/// The annotations after one action of a line, or before its first action.
struct Annotation {
    std::string comment = {};
    /// Numeric annotation glyphs (NAGs). For example, 2 is "?".
    std::vector<int> glyphs = {};
    /// The actor's remaining time after the action.
    std::optional<std::chrono::milliseconds> clock = {};
    /// Alternatives to this action.
    std::vector<Variation> variations = {};

    bool operator==(const Annotation&) const = default;

    /// Appends to the comment. A command such as "[%clk 0:04:58]" sets `clock` instead.
    void add_comment(std::string_view text);
    /// Returns the comment, preceded by the [%clk] command if there is a clock time.
    std::string full_comment() const;
};

struct Record {
    /// The main line.
    Game game;
    /// Excludes the tags for which `is_derived_tag` is true.
    Tags tags = {};
    /// The recorded result, even if the rules give another.
    Result result = Result::open;
    Annotations annotations = {};

    /// Messages for the user about what the reader assumed or left out.
    std::vector<std::string> notes = {};
    /// The text ended before the game did.
    bool is_cut_short = false;
};

}  // namespace riposte::pgn
