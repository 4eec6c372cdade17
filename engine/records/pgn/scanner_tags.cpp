// The part of the scanner that reads tag pairs, and other text in square brackets.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/records/pgn/scanner.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

/// Returns `line` up to the bracket that closes its first one, or all of it.
std::string_view up_to_closing_bracket(std::string_view line) {
    int depth = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        depth += line[at] == '[' ? 1 : line[at] == ']' ? -1 : 0;
        if (depth == 0) return line.substr(0, at + 1);
    }
    return line;
}

}  // namespace

Scanner::Bracketed Scanner::peek_bracketed() {
    const std::string_view text = rest().substr(0, max_tag_length);
    const std::string_view line = text.substr(0, text.find('\n'));
    std::string_view after = line;
    if (std::optional<Tag> tag = take_tag(after)) {
        return {std::string(line.substr(0, line.size() - after.size())), std::move(tag), true};
    }
    // An editor or a mail program may have wrapped the tag.
    const std::string_view lines = text.substr(0, std::min(text.find("\n["), text.find("\n\n")));
    after = lines;
    if (std::optional<Tag> tag = take_tag(after)) {
        tag->value = join(split_words(tag->value));
        return {std::string(lines.substr(0, lines.size() - after.size())), std::move(tag), true};
    }
    const std::string_view bracketed = up_to_closing_bracket(line);
    return {std::string(bracketed), read_malformed_tag(bracketed)};
}

bool Scanner::scan_tag() {
    GameText& game = current_.game;
    if (game.fault() != nullptr && gap_ == Gap::blank_line) return false;
    const Bracketed bracketed = peek_bracketed();
    const std::string& text = bracketed.text;
    const bool is_unclosed = !bracketed.is_well_formed && !text.ends_with(']');
    if (current_.has_moves() || !game.position.empty()) {
        const bool looks_like_tag = gap_ == Gap::blank_line ||
                                    (gap_ == Gap::line_end && text.find('"') != std::string::npos);
        const bool is_cut_short = is_unclosed && text.size() == rest().size();
        if (bracketed.is_well_formed || is_cut_short || (bracketed.tag && looks_like_tag)) {
            return false;
        }
        if (is_unclosed) {
            add_fault(line_, fmt::format("the '[' of {} is never closed", quote(text)));
        } else {
            keep_as_comment(text, quote(text) + " is neither a tag nor a move");
        }
    } else if (is_unclosed && text.size() == max_tag_length) {
        add_fault(line_, fmt::format("a tag may have at most {} bytes", max_tag_length));
    } else if (is_unclosed && text.size() == rest().size()) {
        add_fault(line_,
                  fmt::format("the tag {} is never closed; the game is cut short", quote(text)));
    } else if (!bracketed.tag || !is_valid_tag_name(bracketed.tag->name)) {
        keep_as_comment(text, quote(text) + " has no valid tag name");
    } else if (starts_next_game(*bracketed.tag, rest().substr(text.size()))) {
        return false;
    } else {
        if (!bracketed.is_well_formed) {
            note(fmt::format("{} is not of the form [Name \"value\"], and its value is read as {}",
                             quote(text), quote(bracketed.tag->value)));
        }
        add_tag(*bracketed.tag, text);
    }
    take(text.size());
    return true;
}

/// A game with neither moves nor a result ends only where one of its tags appears again.
bool Scanner::starts_next_game(const Tag& tag, std::string_view after) {
    Tags& tags = current_.game.tags;
    if (gap_ == Gap::blank_line && !tags.empty()) {
        if (tag.is_named("Event")) return true;
        current_.tag_block = tags.size();
        current_.tag_block_line = line_;
    }
    const auto earlier = std::find_if(tags.begin(), tags.end(),
                                      [&](const Tag& each) { return each.is_named(tag.name); });
    if (const auto block = tags.begin() + current_.tag_block; earlier < block) {
        next_game_.line = current_.tag_block_line;
        next_game_.tags.assign(block, tags.end());
        tags.erase(block, tags.end());
        return true;
    }
    if (earlier == tags.end() || !tag.is_named("Event")) return false;
    const bool is_among_other_tags = earlier + 1 != tags.end() && trim(after).starts_with('[');
    return find_tag(tags, "FEN") || (earlier->value != tag.value && is_among_other_tags);
}

void Scanner::add_tag(const Tag& tag, std::string_view text) {
    Tags& tags = current_.game.tags;
    if (const auto earlier = find_tag(tags, tag.name)) {
        if (*earlier == tag.value) return;
        keep_as_comment(text, fmt::format("the game has a second {} tag", tag.name));
    } else if (tags.size() == max_tags) {
        exceed(fmt::format("a game may have at most {} tags", max_tags));
    } else {
        tags.push_back(tag);
    }
}

}  // namespace riposte::pgn
