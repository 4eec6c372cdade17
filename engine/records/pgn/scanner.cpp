#include "engine/records/pgn/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "movegen/game/game.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

bool ends_word(char c) {
    return is_space(c) || c == '{' || c == '}' || c == '(' || c == ')' || c == '[' || c == ']' ||
           c == ';' || c == '$' || c == '*';
}

std::string_view up_to_space(std::string_view text) {
    return {text.begin(), std::find_if(text.begin(), text.end(), is_space)};
}

/// Returns the offset of the first line that holds a tag.
std::size_t find_tag_line(std::string_view text) {
    for (std::size_t at = 0; (at = text.find("\n[", at)) != not_found;) {
        std::string_view line = text.substr(++at, max_tag_length);
        line = line.substr(0, line.find('\n'));
        if (!line.starts_with("[%") && take_tag(line)) return at;
    }
    return not_found;
}

/// A pick, a placement or an army. Move numbers may start again after these.
bool looks_like_setup(std::string_view action) {
    return action.find('@') != not_found ||
           (!action.starts_with("O-O") && std::none_of(action.begin(), action.end(), is_digit));
}

/// The length of a remark in parentheses at the start of `line`, as in "1-0 (time)", or else 0.
std::size_t remark_length(std::string_view line) {
    if (!line.starts_with('(')) return 0;
    int depth = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        depth += int{line[at] == '('} - int{line[at] == ')'};
        if (depth == 0) return at + 1;
    }
    return 0;
}

/// Whether only comments come before the next game or the end of the text.
bool is_end_of_game(std::string_view text) {
    for (text = trim(text); text.starts_with('{') || text.starts_with(';'); text = trim(text)) {
        const std::size_t end = text.find(text.front() == '{' ? '}' : '\n');
        if (end == not_found) return text.front() == ';';
        text.remove_prefix(end + 1);
    }
    return text.empty() || text.starts_with("1.") ||
           (text.starts_with('[') && !text.starts_with("[%"));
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
    current_ = {};
    current_.game = std::exchange(next_game_, {});
    while (!current_.game.has_termination && skip_space()) {
        if (current_.is_empty() && current_.game.fault() == nullptr) current_.game.line = line_;
        if (!scan_token()) break;
    }
    if (current_.is_empty() && !current_.game.has_termination && current_.game.fault() == nullptr) {
        return std::nullopt;
    }
    return finish();
}

GameText Scanner::finish() {
    GameText& game = current_.game;
    if (!current_.open_variations.empty()) {
        add_fault(current_.open_variations.front(),
                  "this variation is never closed; the game may be cut short");
    }
    reconcile_results();
    GameText finished = std::move(game);
    if (finished.has_termination) scan_trailing_comments(finished);
    return finished;
}

/// A game states its result twice, in a tag and after the moves. Either one may be "*".
void Scanner::reconcile_results() {
    GameText& game = current_.game;
    const std::string tag(trim(find_tag(game.tags, "Result").value_or("")));
    std::optional<Result> tagged = to_result(tag);
    if (!tagged) tagged = to_forfeit_result(tag);
    if (game.result == Result::open) game.result = tagged.value_or(Result::open);

    const bool is_odd = !to_result(tag) && !tag.empty() && tag != "?";
    const bool disagrees = tagged.value_or(Result::open) != Result::open && tagged != game.result;
    if (!is_odd && !disagrees) return;
    keep_as_comment(fmt::format("[Result \"{}\"]", tag),
                    fmt::format("the result is read as {}, but the Result tag says {}",
                                result_text(game.result), quote(tag)));
}

/// Comments after the result belong to that game, up to a blank line. Later ones introduce the next
/// game, if there is one.
void Scanner::scan_trailing_comments(GameText& game) {
    current_ = {};
    std::vector<Token>& comments = current_.game.tokens;
    std::size_t own = 0;
    while (current_.game.fault() == nullptr && skip_space()) {
        const std::size_t remark = remark_length(rest_of_line(max_tag_length));
        if (remark == 0 && rest().front() != '{' && rest().front() != ';') break;
        current_.game.line = line_;
        if (remark == 0) {
            scan_comment();
        } else {
            add({TokenType::comment, line_, normalize_comment(take(remark).substr(1, remark - 2))});
        }
        if (current_.game.fault() == nullptr && gap_ != Gap::blank_line) own = comments.size();
    }
    if (current_.game.fault() == nullptr && rest().empty()) own = comments.size();
    const auto own_end = comments.begin() + std::min(own, comments.size());
    if (game.fault() == nullptr) game.tokens.insert(game.tokens.end(), comments.begin(), own_end);
    comments.erase(comments.begin(), own_end);
    if (comments.empty()) {
        game.notes.insert(game.notes.end(), current_.game.notes.begin(), current_.game.notes.end());
    } else {
        next_game_ = std::move(current_.game);
    }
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
    if (taken.find('\0') != not_found) add_fault(line_, zero_byte_message);
    return taken;
}

std::string_view Scanner::rest_of_line(std::size_t longest) {
    const std::string_view text = rest(longest).substr(0, longest);
    return text.substr(0, text.find('\n'));
}

/// Also skips PGN's "%" escape lines and EPD's "#" comment lines. Returns whether text is left.
bool Scanner::skip_space() {
    for (int line_ends = 0; !rest().empty();) {
        const char first = buffer_[taken_];
        const bool is_epd_comment = first == '#' && gap_ != Gap::space && !current_.has_moves();
        if (is_epd_comment || (at_line_start_ && first == '%')) {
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

bool Scanner::scan_position() {
    if (!current_.is_empty() || current_.game.fault() != nullptr) return false;
    current_.game.position = take(rest_of_line(max_run_length).size());
    if (current_.game.position.size() == max_run_length) {
        exceed(fmt::format("a line of EPD may have at most {} bytes", max_run_length));
    }
    return true;
}

bool Scanner::scan_word() {
    if (scan_odd_result()) return true;
    const std::string_view text = rest().substr(0, max_tag_length);
    const std::string_view word(
        text.begin(), text.front() == '*' ? text.begin() + 1
                                          : std::find_if(text.begin() + 1, text.end(), ends_word));
    if (scan_result(word)) return true;
    WordParts parts = split_word(word);
    const bool is_main = current_.open_variations.empty();
    if (is_main && restarts_numbering(parts, text.substr(word.size()))) return false;
    take(word.size());
    if (is_main && !parts.action.empty()) {
        if (current_.main_actions == 0 && current_.tag_block > 0) {
            const Tags& tags = current_.game.tags;
            if (find_tag({tags.begin(), tags.begin() + current_.tag_block}, "FEN")) {
                note("a blank line divides the tags; the FEN above it is taken as this game's");
            }
        }
        if (++current_.main_actions > max_game_length) {
            exceed(fmt::format("a game may have at most {} actions", max_game_length));
        }
        current_.last_action = parts.action;
    }
    if (!parts.action.empty()) add({TokenType::action, line_, std::move(parts.action)});
    for (const int glyph : parts.glyphs) add({TokenType::glyph, line_, {}, glyph});
    return true;
}

/// A last word that repeats an odd Result tag is the result, and not castling or a glyph.
bool Scanner::scan_odd_result() {
    if (!current_.has_moves()) {
        current_.odd_result = trim(find_tag(current_.game.tags, "Result").value_or(""));
        if (to_result(current_.odd_result) || current_.odd_result == "?")
            current_.odd_result.clear();
    }
    const std::string& result = current_.odd_result;
    if (result.empty() || !current_.open_variations.empty()) return false;
    const std::string_view text = rest().substr(0, max_tag_length);
    if (!text.starts_with(result) || !is_end_of_game(text.substr(result.size()))) return false;
    current_.game.result = to_result(up_to_space(result)).value_or(Result::open);
    current_.game.has_termination = true;
    take(result.size());
    return true;
}

/// Also accepts spaces around the dash. Inside a variation, a result does not end the game.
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
    if (current_.open_variations.empty()) {
        current_.game.result = *result;
        current_.game.has_termination = true;
    }
    return true;
}

/// Without tags or results, a new game starts where move 1 appears at the start of a line.
bool Scanner::restarts_numbering(const WordParts& parts, std::string_view after) {
    if (parts.number.empty()) {
        if (gap_ == Gap::blank_line && !parts.action.empty() && current_.main_actions > 0 &&
            !current_.numbered_from && current_.game.tags.empty()) {
            note("the moves after a blank line are taken as the same game; a result would end it");
        }
        return false;
    }
    const bool follows_move_zero =
        parts.number.starts_with('.')
            ? current_.is_in_move_zero
            : std::exchange(current_.is_in_move_zero, split(parts.number, '.').front() == "0");
    if (!current_.numbered_from) current_.numbered_from = current_.main_actions;
    const std::size_t actions = current_.main_actions - *current_.numbered_from;
    const bool is_first = (parts.number == "1." || parts.number == "1") && actions > 0;
    if (!is_first || follows_move_zero || looks_like_setup(current_.last_action)) return false;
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
        add({TokenType::comment, line,
             normalize_comment(take(rest_of_line(max_run_length).size()))});
        return;
    }
    std::string_view text = rest();
    if (text.find('}') == not_found) text = rest(max_run_length + 1);
    text = text.substr(0, max_run_length + 1);
    const std::size_t end = text.find('}');
    const std::string_view comment = text.substr(0, end);
    // A closing brace in a later game must not close this comment.
    const std::size_t next_game = find_tag_line(comment);
    if (end == not_found || (next_game != not_found && comment.find('{', next_game) != not_found)) {
        add_fault(line, next_game == not_found && comment.size() > max_run_length
                            ? fmt::format("a comment may have at most {} bytes", max_run_length)
                            : "this comment is never closed; the game may be cut short");
        take(std::min(next_game, comment.size()));
        gap_ = Gap::blank_line;
        return;
    }
    if (comment.find('{', comment.find("\n\n")) != not_found) {
        note("this comment runs past a blank line and another '{', and may hide a game");
    }
    add({TokenType::comment, line, normalize_comment(take(end))});
    take(1);
}

void Scanner::scan_bracket() {
    std::vector<std::size_t>& open = current_.open_variations;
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
    if (current_.game.tokens.size() == max_tokens) {
        exceed(fmt::format("a game may have at most {} words and comments", max_tokens));
    }
    if (current_.game.fault() == nullptr) current_.game.tokens.push_back(std::move(token));
}

void Scanner::keep_as_comment(std::string_view text, std::string_view why) {
    note(fmt::format("{}; it is kept as a comment", why));
    add({TokenType::comment, line_, normalize_comment(text)});
}

void Scanner::add_fault(std::size_t line, std::string_view cause) {
    if (current_.game.fault() != nullptr) return;
    current_.game.tokens.push_back({TokenType::fault, line, std::string(cause)});
}

void Scanner::exceed(std::string_view limit) {
    if (current_.game.fault() == nullptr) current_.game.tokens.clear();
    add_fault(line_, limit);
}

void Scanner::note(std::string_view text) {
    constexpr std::size_t max_notes = 10;
    if (current_.game.notes.size() < max_notes) current_.game.notes.push_back(at_line(line_, text));
}

}  // namespace riposte::pgn
