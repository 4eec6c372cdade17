#include <fmt/format.h>

#include <algorithm>

#include "engine/records/pgn/line_filler.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

/// The Seven Tag Roster in its own order, then the other tags in ASCII order (PGN standard, 8.1.1).
Tags all_tags(const Record& record) {
    Tags tags;
    for (const std::string name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const char* const unknown = name == "Date" ? "????.??.??" : "?";
        const std::string value = find_tag(record.tags, name).value_or("");
        tags.push_back({name, value.empty() ? unknown : value});
    }
    tags.push_back({"Result", std::string(result_text(record.result))});
    const std::size_t roster_size = tags.size();

    const Variant& variant = record.game.variant();
    if (variant.name != "chess") tags.push_back({"Variant", variant.name});
    if (variant.chess960 && variant.name == variant.base_name()) {
        tags.push_back(variant.name == "chess" ? Tag{"Variant", "Chess960"} : Tag{"Chess960", "1"});
    }
    if (variant.check_forfeits_gate) tags.push_back({"CheckForfeitsGate", "1"});
    if (variant.chess960 || !record.game.has_standard_start()) {
        const std::string fen = record.game.start_fen();
        if (variant.needs_chess960(fen)) tags.push_back({"Chess960", "0"});
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", fen});
    }
    for (const Tag& tag : record.tags) {
        if (!is_derived_tag(tag.name) && !find_tag(tags, tag.name)) tags.push_back(tag);
    }
    if (find_tag(tags, "PlyCount")) {
        set_tag(tags, "PlyCount", std::to_string(record.game.ply_count()));
    }
    std::sort(tags.begin() + roster_size, tags.end(),
              [](const Tag& first, const Tag& second) { return first.name < second.name; });
    return tags;
}

/// Writes the glyphs and the comment. Returns whether there were any.
bool write_annotation(LineFiller& out, const Annotation& annotation) {
    for (const int glyph : annotation.glyphs) out.add(fmt::format("${}", glyph));
    std::string comment = annotation.full_comment();
    // PGN cannot escape a brace.
    std::replace(comment.begin(), comment.end(), '{', '(');
    std::replace(comment.begin(), comment.end(), '}', ')');
    std::replace_if(
        comment.begin(), comment.end(), [](char c) { return is_control(c) && c != '\n'; }, ' ');
    comment = normalize_comment(comment);
    if (!comment.empty()) out.add_comment('{' + comment + '}');
    return !comment.empty() || !annotation.glyphs.empty();
}

/// Plays `actions` on `game` while it writes them.
void write_line(LineFiller& out, Game& game, const std::vector<Action>& actions,
                const Annotations& annotations) {
    if (!annotations.empty()) write_annotation(out, annotations.front());
    bool follows_move = false;
    for (std::size_t count = 1; count <= actions.size(); ++count) {
        const Action action = actions[count - 1];
        // Set-up actions, duel decisions and king-turns have no number. Black's move has one unless
        // it directly follows White's (PGN standard, 8.2.2.2).
        const bool is_move = game.phase() == Phase::move;
        const bool is_white = game.actor() == white;
        if (is_move && (is_white || !follows_move)) {
            out.add(std::to_string(game.move_number()) + (is_white ? "." : "..."));
        }
        out.add(game.san(action));
        follows_move = is_move;
        if (count < annotations.size()) {
            if (write_annotation(out, annotations[count])) follows_move = false;
            for (const Variation& variation : annotations[count].variations) {
                out.add("(");
                write_line(out, game, variation.actions, variation.annotations);
                for (std::size_t left = variation.actions.size(); left > 0; --left) game.undo();
                out.attach(")");
                follows_move = false;
            }
        }
        game.play(action);
    }
}

}  // namespace

std::string write(const Record& record) {
    std::string text;
    for (const Tag& tag : all_tags(record)) text += tag_line(tag);
    Game game = record.game.after_plies(0);
    LineFiller movetext;
    write_line(movetext, game, record.game.actions(), record.annotations);
    movetext.add(result_text(record.result));
    return fmt::format("{}\n{}\n\n", text, movetext.finish());
}

}  // namespace riposte::pgn
