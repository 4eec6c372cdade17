// Internal: writes the annotator's findings into a record, and finds them again to replace them.
//
// Each comment that the annotator adds to ends with a command that lists what was added:
//
//     $4 {My words. [%eval #1] Blunder: g6 was best. [%riposte eval=#1 grade=Blunder best=g6
//     nag=4]}
//
// Only what still matches that list is removed later, so whatever the user has edited is kept. The
// command is part of the comment, so it survives other PGN tools and the board's stored games.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/pgn/record.hpp"

namespace riposte {

struct MistakeGrade {
    /// In expected points.
    double min_loss;
    int glyph;
    std::string_view name;
};

/// The worst is first.
inline constexpr std::array<MistakeGrade, 3> mistake_grades = {
    {{0.15, 4, "Blunder"}, {0.10, 2, "Mistake"}, {0.05, 6, "Inaccuracy"}}};

struct Verdict {
    /// "Inaccuracy", "Mistake" or "Blunder".
    std::string_view grade;
    Action better;
};

/// What the annotator has to say about one action.
struct EngineComment {
    /// As in [%eval]: "-0.31" or "#3". Empty for none.
    std::string eval = {};
    /// The odds of a duel decision, such as "decline 20%, bid2 80%".
    std::string odds = {};
    /// Null unless the action is a mistake.
    const MistakeGrade* grade = nullptr;
    /// For a mistake: the line that starts with the best action, and its score.
    std::vector<Action> better_line = {};
    std::string better_eval = {};
};

// In all of these, `game` is the position before the annotated action.

/// The user's own [%eval], move glyph or variation takes the place of the engine's.
void add_engine_comment(pgn::Annotation& annotation, const Game& game,
                        const EngineComment& comment);

/// Returns the verdict that the annotator has left on the action.
std::optional<Verdict> verdict_in(const pgn::Annotation& annotation, const Game& game);

/// Sets WhiteAccuracy and BlackAccuracy, unless the user has. An empty value sets no tag.
void add_accuracy_tags(pgn::Tags& tags, const std::array<std::string, 2>& accuracies);

/// A variation, by the number of main-line actions before it and the token of its first action.
struct VariationStart {
    std::size_t ply;
    std::string token;
};

/// Removes all that the functions above have added and the user has not edited. Returns the
/// variations that it removed.
std::vector<VariationStart> remove_engine_comments(pgn::Record& record);

}  // namespace riposte
