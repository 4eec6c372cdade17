// Internal: splits PGN into games, and each game into tags and tokens. It knows no chess rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/pgn/tags.hpp"
#include "engine/records/pgn/words.hpp"
#include "engine/text/text_file.hpp"

namespace riposte::pgn {

/// `open` and `close` are the parentheses of a variation.
enum class TokenType { action, comment, glyph, open, close, fault };

struct Token {
    TokenType type;
    std::size_t line;
    /// An action that is not yet validated, a comment, or the message of a syntax error.
    std::string text = {};
    int glyph = 0;
};

struct GameText {
    std::size_t line = 0;
    Tags tags;
    /// A line of FEN or EPD, if the game starts with one instead of tags.
    std::string position;
    /// A syntax error is always the last token.
    std::vector<Token> tokens;
    Result result = Result::open;
    /// Whether the moves end with a game termination marker, such as "1-0" or "*".
    bool has_termination = false;
    /// What the scanner had to assume. Each note starts "line N: ".
    std::vector<std::string> notes;

    /// Returns the syntax error, or null.
    const Token* fault() const;
};

/// Reads PGN, and lines of FEN or EPD. A syntax error affects only its own game.
class Scanner {
public:
    static constexpr int max_variation_depth = 256;
    static constexpr std::size_t max_tags = 1000;
    static constexpr std::size_t max_tokens = 1'000'000;
    /// The limit for a comment or a line of EPD, in bytes.
    static constexpr std::size_t max_run_length = 1 << 20;

    /// The text must come from `decode_text`.
    explicit Scanner(std::string_view text, std::size_t first_line = 1)
        : buffer_(text), line_(first_line) {}
    /// Keeps only about one game in memory.
    explicit Scanner(TextSource source) : source_(std::move(source)), line_(1) {}

    /// Returns nothing at the end of the text. Throws only what the source throws.
    std::optional<GameText> next();

private:
    /// The white space before the next token.
    enum class Gap { space, line_end, blank_line };

    /// The game that is being scanned.
    struct PartialGame {
        GameText game;
        std::size_t main_actions = 0;
        std::string last_action;
        /// The number of main-line actions before the first move number.
        std::optional<std::size_t> numbered_from;
        /// Whether the latest move number was 0, which some programs count from.
        bool is_in_move_zero = false;
        /// The value of a Result tag that is not standard, such as "0-0" or "-/+".
        std::string odd_result;
        /// The lines on which the variations that are still open began.
        std::vector<std::size_t> open_variations;
        /// The first tag after the latest blank line, and its line.
        std::size_t tag_block = 0;
        std::size_t tag_block_line = 0;

        bool has_moves() const { return main_actions > 0 || !open_variations.empty(); }
        bool is_empty() const { return !has_moves() && game.tags.empty() && game.position.empty(); }
    };

    /// Returns the unread text, after buffering at least `size` bytes of it if there are so many.
    std::string_view rest(std::size_t size = max_tag_length);
    std::string_view take(std::size_t count);
    std::string_view rest_of_line(std::size_t longest);
    bool skip_space();

    /// These return false, and consume nothing, if the next token starts another game.
    bool scan_token();
    bool scan_tag();
    bool scan_word();
    bool scan_position();

    /// Text that starts with '[', and the tag that could be read from it.
    struct Bracketed {
        std::string text;
        std::optional<Tag> tag = {};
        bool is_well_formed = false;
    };
    Bracketed peek_bracketed();
    bool starts_next_game(const Tag& tag, std::string_view after);
    void add_tag(const Tag& tag, std::string_view text);

    void scan_comment();
    void scan_trailing_comments(GameText& game);
    void scan_bracket();
    bool scan_odd_result();
    bool scan_result(std::string_view word);
    bool restarts_numbering(const WordParts& parts, std::string_view after);
    void reconcile_results();
    GameText finish();

    void add(Token token);
    /// Keeps text that has no other place in the record.
    void keep_as_comment(std::string_view text, std::string_view why);
    void add_fault(std::size_t line, std::string_view cause);
    /// Reports an exceeded limit, and drops the tokens so that this error is reported first.
    void exceed(std::string_view limit);
    void note(std::string_view text);

    TextSource source_;
    std::string buffer_;
    std::size_t taken_ = 0;
    std::size_t line_;
    bool at_line_start_ = true;
    Gap gap_ = Gap::blank_line;

    PartialGame current_;
    /// Tags or comments that turned out to belong to the next game.
    GameText next_game_;
};

/// Returns "line N: " and the text.
std::string at_line(std::size_t line, std::string_view text);
/// Throws an InputError with the message `at_line(line, cause)`.
[[noreturn]] void fail_at(std::size_t line, std::string_view cause);

}  // namespace riposte::pgn
