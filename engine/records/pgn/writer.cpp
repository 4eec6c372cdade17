#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/records/pgn/pgn.hpp"
#include "movegen/chess/fen.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

/// The standard's seven tags in its order, then the rules and the position, then the caller's.
Tags all_tags(const Record& record) {
    Tags tags;
    for (const std::string name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const char* const unknown = name == "Date" ? "????.??.??" : "?";
        tags.push_back({name, find_tag(record.tags, name).value_or(unknown)});
    }
    tags.push_back({"Result", std::string(result_text(record.result))});

    const Variant& variant = record.game.variant();
    if (variant.name != "chess") tags.push_back({"Variant", variant.name});
    if (variant.chess960 && variant.name != "chess960" && variant.name != "fischerandom") {
        tags.push_back(variant.name == "chess" ? Tag{"Variant", "Chess960"} : Tag{"Chess960", "1"});
    }
    if (variant.check_forfeits_gate) tags.push_back({"CheckForfeitsGate", "1"});
    if (variant.chess960 || !record.game.has_standard_start()) {
        const std::string fen = record.game.start_fen();
        if (variant.family == Family::chess && chess::shows_shuffled_start(variant, fen)) {
            tags.push_back({"Chess960", "0"});
        }
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", fen});
    }
    for (const Tag& tag : record.tags) {
        if (!is_derived_tag(tag.name) && !find_tag(tags, tag.name)) tags.push_back(tag);
    }
    if (find_tag(tags, "PlyCount")) {
        set_tag(tags, "PlyCount", std::to_string(record.game.ply_count()));
    }
    return tags;
}

/// Fills lines of up to 79 characters. It never breaks an item, so no comment can start a line
/// with text that looks like a tag.
class Movetext {
public:
    void add(std::string_view item) {
        constexpr std::size_t width = 79;
        const std::string_view opening = std::exchange(opening_, "");
        const std::size_t size = opening.size() + item.size();
        if (column_ > 0) {
            const bool fits = column_ + 1 + size <= width;
            text_ += fits ? ' ' : '\n';
            column_ = fits ? column_ + 1 : 0;
        }
        text_.append(opening).append(item);
        column_ += size;
    }

    /// Plays `actions` on `game` as it writes them.
    void add_line(Game& game, const std::vector<Action>& actions, const Annotations& annotations) {
        if (!annotations.empty()) add_remarks(annotations.front());
        bool follows_move = false;
        for (std::size_t count = 1; count <= actions.size(); ++count) {
            const Action action = actions[count - 1];
            // Only normal turns are numbered: set-up, duels and king-turns run on between them.
            const bool is_move = game.phase() == Phase::move;
            const bool is_white = game.actor() == white;
            std::string item;
            if (is_move && (is_white || !follows_move)) {
                item = std::to_string(game.move_number()) + (is_white ? ". " : "... ");
            }
            add(item += game.san(action));
            follows_move = is_move;
            if (count < annotations.size()) {
                const Annotation& annotation = annotations[count];
                if (add_remarks(annotation) || !annotation.variations.empty()) follows_move = false;
                for (const Variation& variation : annotation.variations) {
                    add_variation(game, variation);
                }
            }
            game.play(action);
        }
    }

    const std::string& text() const { return text_; }

private:
    void add_variation(Game& game, const Variation& variation) {
        opening_ = "(";
        add_line(game, variation.actions, variation.annotations);
        for (std::size_t left = variation.actions.size(); left > 0; --left) game.undo();
        text_ += ')';
        ++column_;
    }

    /// Returns whether there was a comment.
    bool add_remarks(const Annotation& annotation) {
        for (const int glyph : annotation.glyphs) add(fmt::format("${}", glyph));
        std::string comment = annotation.full_comment();
        // PGN has no way to escape a brace.
        std::replace(comment.begin(), comment.end(), '{', '(');
        std::replace(comment.begin(), comment.end(), '}', ')');
        std::replace_if(comment.begin(), comment.end(), is_control, ' ');
        if (trim(comment).empty()) return false;
        add(fmt::format("{{{}}}", trim(comment)));
        return true;
    }

    std::string text_;
    std::size_t column_ = 0;
    /// What is joined to the front of the next item.
    std::string_view opening_;
};

}  // namespace

std::string write(const Record& record) {
    std::string text;
    for (const Tag& tag : all_tags(record)) text += tag_line(tag);
    Game game = record.game.after_plies(0);
    Movetext moves;
    moves.add_line(game, record.game.actions(), record.annotations);
    moves.add(result_text(record.result));
    return fmt::format("{}\n{}\n\n", text, moves.text());
}

}  // namespace riposte::pgn
