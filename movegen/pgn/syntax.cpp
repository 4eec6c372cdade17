#include "movegen/pgn/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/game.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

/// The action in a word such as "12...Nf6". Empty if it is only a number or an annotation.
std::string_view action_in(std::string_view word) {
    constexpr std::string_view ellipsis = "\u2026";
    const auto only = [](std::string_view text, std::string_view characters) {
        return text.find_first_not_of(characters) == std::string_view::npos;
    };
    if (word == "--" || word == "0000") return word;
    if (word == "e.p." || only(word, "0123456789") || only(word, "!?+-=/#")) return {};
    if (word.size() > 1 && word.front() == '$' && only(word.substr(1), "0123456789")) return {};

    const std::string_view after_number = word.substr(word.find_first_not_of("0123456789"));
    if (after_number.starts_with(ellipsis)) return after_number.substr(ellipsis.size());
    if (!after_number.starts_with('.')) return word;
    return after_number.substr(std::min(after_number.find_first_not_of('.'), after_number.size()));
}

/// A game's result stands twice: in a tag and after the last move. Either may be left open.
Result agreed_result(const GameText& game, Result ending, std::size_t line) {
    const Result tagged =
        to_result(trim(find_tag(game.tags, "Result").value_or("*"))).value_or(Result::open);
    if (tagged != Result::open && ending != Result::open && tagged != ending) {
        fail_at(line, fmt::format("the game ends with {}, but its Result tag says {}",
                                  result_text(ending), result_text(tagged)));
    }
    return ending == Result::open ? tagged : ending;
}

}  // namespace

void fail_at(std::size_t line, std::string_view cause) {
    throw InputError(fmt::format("line {}: {}", line, cause));
}

std::optional<std::string> find_tag(const Tags& tags, std::string_view name) {
    const auto same_letter = [](char a, char b) { return to_lower(a) == to_lower(b); };
    for (const Tag& tag : tags) {
        if (std::equal(name.begin(), name.end(), tag.name.begin(), tag.name.end(), same_letter)) {
            return tag.value;
        }
    }
    return std::nullopt;
}

std::optional<Result> to_result(std::string_view text) {
    if (text == "1/2" || text == "\u00BD-\u00BD") return Result::draw;
    for (const Result result :
         {Result::open, Result::white_wins, Result::black_wins, Result::draw}) {
        if (text == result_text(result)) return result;
    }
    return std::nullopt;
}

std::optional<GameText> Scanner::next() {
    GameText game;
    std::optional<Result> ending;
    while (!ending && skip_space()) {
        if (game.tags.empty() && game.words.empty()) game.line = line_;
        const char first = rest_.front();
        if (first == '[') {
            // Tags after moves belong to the next game: this one lacks its result.
            if (!game.words.empty()) break;
            add_tag(game);
        } else if (first == '{' || first == ';') {
            std::string& comment = game.comments.back();
            const std::string more = take_comment();
            comment.append(comment.empty() || more.empty() ? "" : " ").append(more);
        } else if (first == '(') {
            skip_variation();
        } else {
            const std::string_view word = take_word();
            ending = to_result(word);
            if (const std::string_view action = action_in(word); !ending && !action.empty()) {
                if (game.words.size() == max_game_length) {
                    fail_at(line_,
                            fmt::format("a game may have at most {} actions", max_game_length));
                }
                game.words.push_back({std::string(action), line_});
                game.comments.emplace_back();
            }
        }
    }
    if (!ending && game.tags.empty() && game.words.empty()) return std::nullopt;
    game.result = agreed_result(game, ending.value_or(Result::open), line_);
    return game;
}

std::string_view Scanner::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    line_ += std::count(taken.begin(), taken.end(), '\n');
    if (!taken.empty()) at_line_start_ = taken.back() == '\n';
    return taken;
}

/// Also skips the lines that "%" escapes. Returns whether any text is left.
bool Scanner::skip_space() {
    while (!rest_.empty()) {
        if (at_line_start_ && rest_.front() == '%') {
            take(rest_.find('\n'));
        } else if (is_space(rest_.front())) {
            take(1);
        } else {
            return true;
        }
    }
    return false;
}

void Scanner::add_tag(GameText& game) {
    if (game.tags.empty()) game.comments.front().clear();
    Tag tag = take_tag();
    if (const auto earlier = find_tag(game.tags, tag.name)) {
        if (*earlier == tag.value) return;
        fail_at(line_, fmt::format("a second {} tag in one game", tag.name));
    }
    if (game.tags.size() == max_tags) {
        fail_at(line_, fmt::format("a game may have at most {} tags", max_tags));
    }
    game.tags.push_back(std::move(tag));
}

Tag Scanner::take_tag() {
    const std::string_view start = rest_.substr(0, max_tag_length);
    const std::string_view line = start.substr(0, start.find('\n'));
    const std::size_t opening_quote = std::min(line.find('"'), line.size());
    Tag tag{std::string(trim(line.substr(1, opening_quote - 1))), ""};
    const bool has_name = split_words(tag.name).size() == 1;
    for (std::size_t at = opening_quote + 1; has_name && at < line.size(); ++at) {
        const std::string_view after = line.substr(at + 1);
        // Many programs leave inner quotes bare, so only one before "]" ends the value.
        if (line[at] == '"' && trim(after).starts_with(']')) {
            take(line.find(']', at) + 1);
            return tag;
        }
        if (line[at] == '\\' && (after.starts_with('"') || after.starts_with('\\'))) ++at;
        tag.value += line[at];
    }
    if (line.size() == max_tag_length) {
        fail_at(line_, fmt::format("a tag may have at most {} bytes", max_tag_length));
    }
    fail_at(line_, fmt::format("a tag must look like [Name \"value\"], not {}", quote(line)));
}

std::string Scanner::take_comment() {
    const bool in_braces = take(1) == "{";
    const std::size_t end = rest_.find(in_braces ? '}' : '\n');
    if (in_braces && end == std::string_view::npos) fail_at(line_, "this comment is never closed");
    const std::string_view comment = take(end);
    take(1);
    return join(split_words(comment));
}

void Scanner::skip_variation() {
    const std::size_t first_line = line_;
    int depth = 0;
    do {
        if (!skip_space() || rest_.front() == '[') {
            fail_at(first_line, "this variation is never closed");
        }
        if (rest_.front() == '{' || rest_.front() == ';') {
            take_comment();
            continue;
        }
        const char character = take(1).front();
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        if (depth > max_variation_depth) {
            fail_at(line_, fmt::format("variations nest more than {} deep", max_variation_depth));
        }
    } while (depth > 0);
}

std::string_view Scanner::take_word() {
    if (rest_.front() == '*') return take(1);
    if (std::string_view(")}]").find(rest_.front()) != std::string_view::npos) {
        fail_at(line_, fmt::format("{} closes nothing", quote(rest_.substr(0, 1))));
    }
    return take(rest_.find_first_of(" \t\n\v\f\r{}()[];$*", 1));
}

}  // namespace riposte::pgn
