#include <fmt/format.h>

#include <algorithm>

#include "movegen/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

std::string tag_line(const Tag& tag) {
    const auto fits_name = [](char c) {
        return is_upper(c) || is_lower(c) || is_digit(c) || c == '_';
    };
    if (tag.name.empty() || !std::all_of(tag.name.begin(), tag.name.end(), fits_name)) {
        throw InputError(fmt::format("{} cannot name a PGN tag", quote(tag.name)));
    }
    std::string value;
    for (const char c : tag.value) {
        if (c == '"' || c == '\\') value += '\\';
        value += is_control(c) ? ' ' : c;
    }
    const std::string line = fmt::format("[{} \"{}\"]", tag.name, value);
    if (line.size() > max_tag_length) {
        throw InputError(
            fmt::format("the {} tag would have more than {} bytes", tag.name, max_tag_length));
    }
    return line + '\n';
}

/// The standard's seven tags in its order, then the rules and the position, then the caller's.
Tags all_tags(const Record& record, Result result) {
    Tags tags;
    for (const std::string name : {"Event", "Site", "Date", "Round", "White", "Black"}) {
        const char* const unknown = name == "Date" ? "????.??.??" : "?";
        tags.push_back({name, find_tag(record.tags, name).value_or(unknown)});
    }
    tags.push_back({"Result", std::string(result_text(result))});

    const Variant& variant = record.game.variant();
    if (variant.name != "chess") tags.push_back({"Variant", variant.name});
    if (variant.chess960 && variant.name != "chess960" && variant.name != "fischerandom") {
        tags.push_back(variant.name == "chess" ? Tag{"Variant", "Chess960"} : Tag{"Chess960", "1"});
    }
    if (variant.check_forfeits_gate) tags.push_back({"CheckForfeitsGate", "1"});
    if (variant.chess960 || !record.game.has_standard_start()) {
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", record.game.start_fen()});
    }
    for (const Tag& tag : record.tags) {
        if (!is_derived_tag(tag.name) && !find_tag(tags, tag.name)) tags.push_back(tag);
    }
    return tags;
}

/// Fills lines of up to 79 characters. It never breaks an item, so no comment can start a line
/// with text that looks like a tag.
class Movetext {
public:
    void add(std::string_view item) {
        constexpr std::size_t width = 79;
        if (column_ > 0) {
            const bool fits = column_ + 1 + item.size() <= width;
            text_ += fits ? ' ' : '\n';
            column_ = fits ? column_ + 1 : 0;
        }
        text_ += item;
        column_ += item.size();
    }

    /// Returns whether there was anything to add.
    bool add_comment(std::string comment) {
        // PGN has no way to escape a brace.
        std::replace(comment.begin(), comment.end(), '{', '(');
        std::replace(comment.begin(), comment.end(), '}', ')');
        std::replace_if(comment.begin(), comment.end(), is_control, ' ');
        if (trim(comment).empty()) return false;
        add(fmt::format("{{{}}}", trim(comment)));
        return true;
    }

    const std::string& text() const { return text_; }

private:
    std::string text_;
    std::size_t column_ = 0;
};

}  // namespace

bool is_derived_tag(std::string_view name) {
    constexpr std::array<std::string_view, 6> derived = {
        "result", "variant", "chess960", "checkforfeitsgate", "setup", "fen"};
    return std::find(derived.begin(), derived.end(), lowercase(name)) != derived.end();
}

std::string write(const Record& record) {
    const Result result =
        record.result == Result::open ? record.game.outcome().result : record.result;
    std::string text;
    for (const Tag& tag : all_tags(record, result)) text += tag_line(tag);

    Movetext moves;
    std::size_t count = 0;
    const auto add_comment = [&] {
        return count < record.comments.size() && moves.add_comment(record.comments[count]);
    };
    add_comment();
    bool follows_move = false;
    for (const Ply& ply : record.game.record()) {
        // Only normal turns are numbered: set-up, duels and king-turns run on between them.
        const bool is_move = ply.phase == Phase::move;
        if (is_move && (ply.actor == white || !follows_move)) {
            moves.add(
                fmt::format("{}{} {}", ply.move_number, ply.actor == white ? "." : "...", ply.san));
        } else {
            moves.add(ply.san);
        }
        ++count;
        follows_move = !add_comment() && is_move;
    }
    moves.add(result_text(result));
    return fmt::format("{}\n{}\n\n", text, moves.text());
}

}  // namespace riposte::pgn
