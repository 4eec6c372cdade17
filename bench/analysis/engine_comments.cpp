#include "bench/analysis/engine_comments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "movegen/support/bytes.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

constexpr std::string_view mark_start = "[%riposte ";
constexpr std::string_view eval_start = "[%eval ";
constexpr std::array<std::string_view, 2> accuracy_tags = {"WhiteAccuracy", "BlackAccuracy"};
/// Holds the values that the annotator gave to the two tags above, with "-" for none.
constexpr std::string_view accuracy_mark_tag = "RiposteAccuracy";

/// The fields of a [%riposte] command. Each is empty if that item was not added.
struct Mark {
    std::string eval = {};
    std::string odds = {};
    std::string grade = {};
    std::string best = {};
    std::string nag = {};
    /// On the first action of a variation that the annotator added: a checksum of its actions.
    std::string line = {};
};

constexpr auto mark_fields = std::to_array<std::pair<std::string_view, std::string Mark::*>>({
    {"eval=", &Mark::eval},
    {"odds=", &Mark::odds},
    {"grade=", &Mark::grade},
    {"best=", &Mark::best},
    {"nag=", &Mark::nag},
    {"line=", &Mark::line},
});

/// Returns the last command that starts with `start`, including its brackets, or "".
std::string_view find_command(std::string_view comment, std::string_view start) {
    const std::size_t first = comment.rfind(start);
    const std::size_t last = comment.find(']', first);
    return last == std::string_view::npos ? "" : comment.substr(first, last + 1 - first);
}

std::string_view operands_of(std::string_view command, std::string_view start) {
    return command.empty() ? "" : command.substr(start.size(), command.size() - start.size() - 1);
}

Mark read_mark(std::string_view comment) {
    Mark mark;
    for (const std::string_view word :
         split_words(operands_of(find_command(comment, mark_start), mark_start))) {
        for (const auto& [key, field] : mark_fields) {
            if (word.starts_with(key)) mark.*field = word.substr(key.size());
        }
    }
    replace_all(mark.odds, "_", " ");
    return mark;
}

std::string mark_command(Mark mark) {
    replace_all(mark.odds, " ", "_");
    std::vector<std::string> words;
    for (const auto& [key, field] : mark_fields) {
        if (!(mark.*field).empty()) words.push_back(fmt::format("{}{}", key, mark.*field));
    }
    return words.empty() ? "" : fmt::format("{}{}]", mark_start, join(words));
}

/// The pieces of comment text that a mark stands for, in the order in which they are written.
std::vector<std::string> marked_texts(const Mark& mark) {
    std::vector<std::string> texts;
    if (!mark.eval.empty()) texts.push_back(fmt::format("{}{}]", eval_start, mark.eval));
    if (!mark.odds.empty()) texts.push_back(fmt::format("Odds: {}.", mark.odds));
    if (!mark.grade.empty())
        texts.push_back(fmt::format("{}: {} was best.", mark.grade, mark.best));
    return texts;
}

void write_marked(pgn::Annotation& annotation, const Mark& mark) {
    for (const std::string& text : marked_texts(mark)) annotation.add_comment(text);
    annotation.add_comment(mark_command(mark));
}

/// Erases the last occurrence of `text`, with one space beside it.
void erase_last(std::string& comment, std::string_view text) {
    const std::size_t at = comment.rfind(text);
    if (text.empty() || at == std::string::npos) return;
    comment.erase(at, text.size());
    if (at > 0 && comment[at - 1] == ' ') {
        comment.erase(at - 1, 1);
    } else if (comment[at] == ' ') {
        comment.erase(at, 1);
    }
    comment = std::string(trim(comment));
}

void erase_marked(pgn::Annotation& annotation, const Mark& mark) {
    erase_last(annotation.comment, std::string(find_command(annotation.comment, mark_start)));
    for (const std::string& text : marked_texts(mark)) erase_last(annotation.comment, text);
    std::vector<int>& glyphs = annotation.glyphs;
    const auto glyph = std::find(glyphs.begin(), glyphs.end(), to_integer(mark.nag).value_or(-1));
    if (glyph != glyphs.end()) glyphs.erase(glyph);
}

/// An older release wrote no marks. It ended a comment with the score, the odds and the verdict,
/// and the board may have moved the score to the front. Its glyphs cannot be told from the user's.
Mark infer_mark(std::string_view comment) {
    Mark mark{std::string(operands_of(find_command(comment, eval_start), eval_start))};
    if (mark.eval.empty()) return mark;
    const std::vector<std::string_view> words = split_words(comment);
    if (words.size() >= 4 && comment.ends_with(" was best.")) {
        for (const MistakeGrade& grade : mistake_grades) {
            if (words[words.size() - 4] != fmt::format("{}:", grade.name)) continue;
            mark.grade = grade.name;
            mark.best = words[words.size() - 3];
        }
    }
    constexpr std::string_view odds_start = "] Odds: ";
    const std::size_t first = comment.rfind(odds_start);
    if (const std::size_t last = comment.find("%.", first); last != std::string_view::npos) {
        mark.odds = comment.substr(0, last + 1).substr(first + odds_start.size());
    }
    return mark;
}

std::string line_checksum(Game game, const std::vector<Action>& actions) {
    std::string tokens;
    for (const Action action : actions) {
        tokens += game.token(action) + ' ';
        game.play(action);
    }
    return fmt::format("{:08x}", checksum(tokens));
}

/// Whether the annotator added the variation, and the user has changed nothing in it.
bool is_engine_variation(const pgn::Variation& variation, const Game& game, const Mark& inferred) {
    pgn::Annotations annotations = variation.annotations;
    annotations.resize(variation.actions.size() + 1);
    Mark mark = read_mark(annotations[1].comment);
    if (!inferred.best.empty() && inferred.best == game.san(variation.actions.front())) {
        mark = {infer_mark(annotations[1].comment).eval};
        if (mark.eval.empty()) return false;
    } else if (mark.line != line_checksum(game, variation.actions)) {
        return false;
    }
    erase_marked(annotations[1], mark);
    return annotations == pgn::Annotations(annotations.size());
}

bool has_decimals(std::string_view number, std::size_t count) {
    const std::size_t point = number.find('.');
    return point != std::string_view::npos && number.size() == point + 1 + count &&
           std::ranges::all_of(number.substr(point + 1), is_digit);
}

/// Release 0.1.0 wrote accuracy tags with one decimal. It gave an [%eval] with two decimals to
/// every action after the set-up, except one that ends the game.
bool is_annotated_without_marks(const pgn::Record& record) {
    const pgn::Tags& tags = record.tags;
    const auto has_accuracy = [&](Color color) {
        return has_decimals(find_tag(tags, accuracy_tags[color]).value_or(""), 1);
    };
    if (find_tag(tags, accuracy_mark_tag) || !(has_accuracy(white) || has_accuracy(black))) {
        return false;
    }
    std::size_t count = 0;
    for (const Ply& ply : record.game.record()) {
        if (++count >= record.annotations.size()) return false;
        const std::string& comment = record.annotations[count].comment;
        const bool needs_eval = !is_setup(ply.phase) && (count < record.game.ply_count() ||
                                                         !record.game.legal_actions().empty());
        if (!find_command(comment, mark_start).empty()) return false;
        const std::string_view eval = operands_of(find_command(comment, eval_start), eval_start);
        if (needs_eval && !eval.starts_with('#') && !has_decimals(eval, 2)) return false;
    }
    return count > 0;
}

void remove_accuracy_tags(pgn::Tags& tags, bool is_unmarked) {
    const std::string mark = find_tag(tags, accuracy_mark_tag).value_or("");
    std::vector<std::string_view> written = split_words(mark);
    written.resize(2);
    std::erase_if(tags, [&](const pgn::Tag& tag) {
        const auto is_ours = [&](Color color) {
            return tag.is_named(accuracy_tags[color]) &&
                   (is_unmarked || tag.value == written[color]);
        };
        return tag.is_named(accuracy_mark_tag) || is_ours(white) || is_ours(black);
    });
}

}  // namespace

void add_engine_comment(pgn::Annotation& annotation, const Game& game,
                        const EngineComment& comment) {
    Mark mark{find_command(annotation.comment, eval_start).empty() ? comment.eval : "",
              comment.odds};
    if (comment.grade == nullptr) return write_marked(annotation, mark);

    const Action best = comment.better_line.front();
    mark.grade = comment.grade->name;
    mark.best = game.san(best);
    // Glyphs 1 to 6 are "!" to "?!", and a move has at most one of them.
    if (std::none_of(annotation.glyphs.begin(), annotation.glyphs.end(),
                     [](int glyph) { return glyph >= 1 && glyph <= 6; })) {
        annotation.glyphs.insert(annotation.glyphs.begin(), comment.grade->glyph);
        mark.nag = std::to_string(comment.grade->glyph);
    }
    write_marked(annotation, mark);

    if (std::none_of(annotation.variations.begin(), annotation.variations.end(),
                     [&](const pgn::Variation& other) { return other.actions.front() == best; })) {
        pgn::Variation better{comment.better_line, pgn::Annotations(2)};
        write_marked(better.annotations[1],
                     {.eval = comment.better_eval, .line = line_checksum(game, better.actions)});
        annotation.variations.push_back(std::move(better));
    }
}

std::optional<Verdict> verdict_in(const pgn::Annotation& annotation, const Game& game) {
    const bool is_marked = !find_command(annotation.comment, mark_start).empty();
    const Mark mark = is_marked ? read_mark(annotation.comment) : infer_mark(annotation.comment);
    for (const MistakeGrade& grade : mistake_grades) {
        try {
            if (grade.name == mark.grade) return Verdict{grade.name, game.parse_san(mark.best)};
        } catch (const InputError&) {
            // The comment was written by the user, or copied from another position.
        }
    }
    return std::nullopt;
}

void add_accuracy_tags(pgn::Tags& tags, const std::array<std::string, 2>& accuracies) {
    std::array<std::string_view, 2> written = {"-", "-"};
    for (const Color color : colors) {
        if (accuracies[color].empty() || find_tag(tags, accuracy_tags[color])) continue;
        set_tag(tags, accuracy_tags[color], accuracies[color]);
        written[color] = accuracies[color];
    }
    set_tag(tags, accuracy_mark_tag, join(written));
}

std::vector<VariationStart> remove_engine_comments(pgn::Record& record) {
    const bool is_unmarked = is_annotated_without_marks(record);
    remove_accuracy_tags(record.tags, is_unmarked);
    std::vector<VariationStart> removed;
    Game game = record.game.after_plies(0);
    for (const Action action : record.game.actions()) {
        if (game.ply_count() + 1 >= record.annotations.size()) break;
        pgn::Annotation& annotation = record.annotations[game.ply_count() + 1];
        const Mark inferred = is_unmarked ? infer_mark(annotation.comment) : Mark{};
        erase_marked(annotation, is_unmarked ? inferred : read_mark(annotation.comment));
        std::vector<pgn::Variation> kept;
        for (pgn::Variation& variation : annotation.variations) {
            if (is_engine_variation(variation, game, inferred)) {
                removed.push_back({game.ply_count(), game.token(variation.actions.front())});
            } else {
                kept.push_back(std::move(variation));
            }
        }
        annotation.variations = std::move(kept);
        game.play(action);
    }
    return removed;
}

}  // namespace riposte
