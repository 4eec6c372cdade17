// Internal: a game as it is recorded: a tree of lines, with what is said of each action.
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
    /// At least one.
    std::vector<Action> actions;
    Annotations annotations;

    bool operator==(const Variation& other) const;
};

/// What follows one action of a line, or opens the line.
struct Annotation {
    std::string comment = {};
    /// PGN's numeric annotation glyphs: 2 is "?".
    std::vector<int> glyphs = {};
    /// What the actor had left after the action.
    std::optional<std::chrono::milliseconds> clock = {};
    /// Lines that start with another action in place of this one.
    std::vector<Variation> variations = {};

    bool operator==(const Annotation&) const = default;

    /// Adds to the comment, but takes a time such as "[%clk 0:04:58]" as the clock.
    void add_comment(std::string_view text);
    /// The comment with the clock in that form.
    std::string full_comment() const;
};

struct Record {
    /// The main line.
    Game game;
    /// Without the derived ones.
    Tags tags = {};
    /// As recorded, whatever the rules would say of the last position.
    Result result = Result::open;
    Annotations annotations = {};

    /// What the reader had to assume or leave out, in words for the user.
    std::vector<std::string> notes = {};
    /// The text ended before the game did.
    bool is_cut_short = false;
};

}  // namespace riposte::pgn
