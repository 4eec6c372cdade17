#include "engine/records/pgn/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "movegen/game/game.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool ends_word(char c) {
    return is_space(c) || c == '{' || c == '}' || c == '(' || c == ')' || c == '[' || c == ']' ||
           c == ';' || c == '$' || c == '*';
}

std::string_view up_to_space(std::string_view text) {
    return {text.begin(), std::find_if(text.begin(), text.end(), is_space)};
}

/// Where the first line that holds a tag starts.
std::size_t find_tag_line(std::string_view text) {
    for (std::size_t at = 0; (at = text.find("\n[", at)) != nowhere;) {
        std::string_view line = text.substr(++at, max_tag_length);
        line = line.substr(0, line.find('\n'));
        if (!line.starts_with("[%") && take_tag(line)) return at;
    }
    return nowhere;
}

/// A pick, a placement or an army, after which the count of moves may begin again.
bool looks_like_set_up(std::string_view action) {
    return action.find('@') != nowhere ||
           (!action.starts_with("O-O") && std::none_of(action.begin(), action.end(), is_digit));
}

}  // namespace

std::string at_line(std::size_t line, std::string_view text) {
    return fmt::format("line {}: {}", line, text);
}

void fail_at(std::size_t line, std::string_view cause) { throw InputError(at_line(line, cause)); }

const Token* GameText::fault() const {
    return !tokens.empty() && tokens.back().type == TokenType::fault ? &tokens.back() : nullptr;
}

std::optional<GameText> Scanner::next() {
    draft_ = {};
    draft_.game = std::exchange(next_game_, {});
    while (!draft_.game.has_ending && skip_space()) {
        if (draft_.is_empty() && draft_.game.fault() == nullptr) draft_.game.line = line_;
        if (!scan_token()) break;
    }
    if (draft_.is_empty() && !draft_.game.has_ending && draft_.game.fault() == nullptr) {
        return std::nullopt;
    }
    return finish();
}

GameText Scanner::finish() {
    GameText& game = draft_.game;
    if (!draft_.open_variations.empty()) {
        add_fault(draft_.open_variations.front(),
                  "this variation is never closed; the game may be cut short");
    }
    // The result stands twice: in a tag and after the last move. Either may be left open.
    const std::string tag = find_tag(game.tags, "Result").value_or("");
    const std::optional<Result> tagged = to_result(trim(tag));
    if (!tagged && !trim(tag).empty() && tag != "?" && game.result == Result::open) {
        game.notes.push_back(at_line(game.line, "the Result tag holds no result: " + quote(tag)));
    }
    if (game.result == Result::open) {
        game.result = tagged.value_or(Result::open);
    } else if (tagged.value_or(Result::open) != Result::open && tagged != game.result) {
        add_fault(line_, fmt::format("the game ends with {}, but its Result tag says {}",
                                     result_text(game.result), result_text(*tagged)));
    }
    while (game.has_ending && skip_space() && gap_ == Gap::space && rest().front() == '{') {
        scan_comment();
    }
    return std::move(game);
}

std::string_view Scanner::rest(std::size_t size) {
    while (source_ && buffer_.size() - taken_ < size) {
        buffer_.erase(0, std::exchange(taken_, 0));
        if (!source_(buffer_)) source_ = nullptr;
    }
    return std::string_view(buffer_).substr(taken_);
}

std::string_view Scanner::take(std::size_t count) {
    const std::string_view taken = std::string_view(buffer_).substr(taken_, count);
    taken_ += taken.size();
    line_ += std::count(taken.begin(), taken.end(), '\n');
    if (!taken.empty()) at_line_start_ = taken.back() == '\n';
    if (taken.find('\0') != nowhere) add_fault(line_, not_text);
    return taken;
}

std::string_view Scanner::rest_of_line(std::size_t longest) {
    const std::string_view text = rest(longest).substr(0, longest);
    return text.substr(0, text.find('\n'));
}

/// Also skips the lines that "%" escapes, and EPD's remarks. Returns whether any text is left.
bool Scanner::skip_space() {
    for (int line_ends = 0; !rest().empty();) {
        const char first = buffer_[taken_];
        const bool is_remark = first == '#' && gap_ != Gap::space && !draft_.has_moves();
        if (is_remark || (at_line_start_ && first == '%')) {
            take(rest_of_line(max_run_length).size());
            line_ends = 0;
        } else if (is_space(first)) {
            ++taken_;
            at_line_start_ = first == '\n';
            if (!at_line_start_) continue;
            ++line_;
            gap_ = std::max(gap_, ++line_ends > 1 ? Gap::blank_line : Gap::line_end);
        } else {
            return true;
        }
    }
    return false;
}

bool Scanner::scan_token() {
    const char first = rest().front();
    if (first == '{' || first == ';') {
        scan_comment();
        return true;
    }
    if (first == '(' || first == ')' || first == '}' || first == ']') {
        scan_bracket();
    } else if (first == '[') {
        if (!scan_tag()) return false;
    } else if (gap_ != Gap::space && is_board(up_to_space(rest().substr(0, max_tag_length)))) {
        if (!scan_position()) return false;
    } else if (!scan_word()) {
        return false;
    }
    gap_ = Gap::space;
    return true;
}

bool Scanner::scan_tag() {
    GameText& game = draft_.game;
    if (draft_.has_moves() || !game.position.empty()) return false;
    if (game.fault() != nullptr && gap_ == Gap::blank_line) return false;
    const std::string_view line = rest_of_line(max_tag_length);
    std::string_view after = line;
    std::optional<Tag> tag = take_tag(after);
    if (!tag) {
        add_fault(line_,
                  line.size() == max_tag_length
                      ? fmt::format("a tag may have at most {} bytes", max_tag_length)
                      : fmt::format("a tag must look like [Name \"value\"], not {}{}", quote(line),
                                    line.size() == rest().size() ? "; the game is cut short" : ""));
        take(line.size());
        return true;
    }
    if (game.tags.empty() && game.fault() == nullptr) game.tokens.clear();
    if (gap_ == Gap::blank_line && !game.tags.empty()) {
        if (tag->is_named("Event")) return false;
        draft_.tag_block = game.tags.size();
        draft_.tag_block_line = line_;
    }

    // A game without moves or a result shows its end only when a tag comes again.
    const auto earlier = std::find_if(game.tags.begin(), game.tags.end(),
                                      [&](const Tag& each) { return each.is_named(tag->name); });
    if (const auto block = game.tags.begin() + draft_.tag_block; earlier < block) {
        next_game_.line = draft_.tag_block_line;
        next_game_.tags.assign(block, game.tags.end());
        game.tags.erase(block, game.tags.end());
        return false;
    }
    if (earlier != game.tags.end()) {
        const bool differs = earlier->value != tag->value;
        if (tag->is_named("Event") && (differs || find_tag(game.tags, "FEN"))) return false;
        if (differs) add_fault(line_, fmt::format("a second {} tag in one game", tag->name));
    } else if (game.tags.size() == max_tags) {
        exceed(fmt::format("a game may have at most {} tags", max_tags));
    } else {
        game.tags.push_back(std::move(*tag));
    }
    take(line.size() - after.size());
    return true;
}

bool Scanner::scan_position() {
    if (!draft_.is_empty() || draft_.game.fault() != nullptr) return false;
    draft_.game.tokens.clear();
    draft_.game.position = take(rest_of_line(max_run_length).size());
    if (draft_.game.position.size() == max_run_length) {
        exceed(fmt::format("a line of EPD may have at most {} bytes", max_run_length));
    }
    return true;
}

bool Scanner::scan_word() {
    const std::string_view text = rest().substr(0, max_tag_length);
    const std::string_view word(
        text.begin(), text.front() == '*' ? text.begin() + 1
                                          : std::find_if(text.begin() + 1, text.end(), ends_word));
    if (scan_result(word)) return true;
    WordParts parts = split_word(word);
    const bool is_main = draft_.open_variations.empty();
    if (is_main && restarts_numbering(parts, text.substr(word.size()))) return false;
    take(word.size());
    if (is_main && !parts.action.empty()) {
        if (draft_.main_actions == 0 && draft_.tag_block > 0) {
            const Tags& tags = draft_.game.tags;
            if (find_tag({tags.begin(), tags.begin() + draft_.tag_block}, "FEN")) {
                note("a blank line divides the tags; the FEN above it is taken as this game's");
            }
        }
        if (++draft_.main_actions > max_game_length) {
            exceed(fmt::format("a game may have at most {} actions", max_game_length));
        }
        draft_.last_action = parts.action;
    }
    if (!parts.action.empty()) add({TokenType::action, line_, std::move(parts.action)});
    for (const int glyph : parts.glyphs) add({TokenType::glyph, line_, {}, glyph});
    return true;
}

/// Also one with spaces around its dash. In a variation, a result ends nothing.
bool Scanner::scan_result(std::string_view word) {
    if (is_upper(word.front()) || is_lower(word.front())) return false;
    std::string_view text = std::string_view(buffer_).substr(taken_, 32);
    std::optional<Result> result;
    if (word.size() <= 3 && word != "*" && text.substr(word.size()).starts_with(' ')) {
        const std::vector<std::string_view> words = split_words(text.substr(0, text.find('\n')));
        if (words.size() >= 3) {
            text = {text.data(), words[2].data() + words[2].size()};
            result = to_result(text);
        }
    }
    if (!result) result = to_result(text = word);
    if (!result) return false;
    take(text.size());
    if (draft_.open_variations.empty()) {
        draft_.game.result = *result;
        draft_.game.has_ending = true;
    }
    return true;
}

/// Without tags or results, only a new move 1 at the start of a line tells games apart.
bool Scanner::restarts_numbering(const WordParts& parts, std::string_view after) {
    if (parts.number.empty()) {
        if (gap_ == Gap::blank_line && !parts.action.empty() && draft_.main_actions > 0 &&
            !draft_.numbered_from && draft_.game.tags.empty()) {
            note("the moves after a blank line are taken as the same game; a result would end it");
        }
        return false;
    }
    if (!draft_.numbered_from) draft_.numbered_from = draft_.main_actions;
    const std::size_t actions = draft_.main_actions - *draft_.numbered_from;
    const bool is_first = (parts.number == "1." || parts.number == "1") && actions > 0;
    if (!is_first || looks_like_set_up(draft_.last_action)) return false;
    if (parts.action.empty() && split_word(up_to_space(trim(after))).number.starts_with('.')) {
        return false;
    }
    if (gap_ == Gap::space) {
        if (actions > 1) note("move 1 comes again in mid-line, and is taken as the same game");
        return false;
    }
    if (gap_ == Gap::line_end && actions == 1) note("move 1 comes again, and starts another game");
    return true;
}

void Scanner::scan_comment() {
    const std::size_t line = line_;
    if (take(1) == ";") {
        const std::string_view comment = take(rest_of_line(max_run_length).size());
        // Between lines of EPD, it is a remark on the file.
        if (draft_.game.position.empty() || draft_.has_moves()) {
            add({TokenType::comment, line, join(split_words(comment))});
        }
        return;
    }
    std::string_view text = rest();
    if (text.find('}') == nowhere) text = rest(max_run_length + 1);
    text = text.substr(0, max_run_length + 1);
    const std::size_t end = text.find('}');
    const std::string_view comment = text.substr(0, end);
    // The brace of a later game's comment does not close this one.
    const std::size_t next_game = find_tag_line(comment);
    if (end == nowhere || (next_game != nowhere && comment.find('{', next_game) != nowhere)) {
        add_fault(line, next_game == nowhere && comment.size() > max_run_length
                            ? fmt::format("a comment may have at most {} bytes", max_run_length)
                            : "this comment is never closed; the game may be cut short");
        take(std::min(next_game, comment.size()));
        gap_ = Gap::blank_line;
        return;
    }
    if (comment.find('{', comment.find("\n\n")) != nowhere) {
        note("this comment runs past a blank line and another '{', and may hide a game");
    }
    add({TokenType::comment, line, join(split_words(take(end)))});
    take(1);
}

void Scanner::scan_bracket() {
    std::vector<std::size_t>& open = draft_.open_variations;
    const std::string_view bracket = take(1);
    if (bracket == "(" && open.size() == max_variation_depth) {
        exceed(fmt::format("variations nest more than {} deep", max_variation_depth));
    } else if (bracket == "(") {
        open.push_back(line_);
        add({TokenType::open, line_});
    } else if (bracket == ")" && !open.empty()) {
        open.pop_back();
        add({TokenType::close, line_});
    } else {
        add_fault(line_, fmt::format("{} closes nothing", quote(bracket)));
    }
}

void Scanner::add(Token token) {
    if (draft_.game.tokens.size() == max_tokens) {
        exceed(fmt::format("a game may have at most {} words and comments", max_tokens));
    }
    if (draft_.game.fault() == nullptr) draft_.game.tokens.push_back(std::move(token));
}

void Scanner::add_fault(std::size_t line, std::string_view cause) {
    if (draft_.game.fault() != nullptr) return;
    draft_.game.tokens.push_back({TokenType::fault, line, std::string(cause)});
}

void Scanner::exceed(std::string_view limit) {
    if (draft_.game.fault() == nullptr) draft_.game.tokens.clear();
    add_fault(line_, limit);
}

void Scanner::note(std::string_view doubt) {
    constexpr std::size_t most_notes = 10;
    if (draft_.game.notes.size() < most_notes) draft_.game.notes.push_back(at_line(line_, doubt));
}

}  // namespace riposte::pgn
