// Internal: a file of records cut into games, and each into tags and tokens. It knows no rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/pgn/tags.hpp"
#include "engine/records/pgn/words.hpp"
#include "movegen/support/text_file.hpp"

namespace riposte::pgn {

/// `open` and `close` are the brackets of a variation.
enum class TokenType { action, comment, glyph, open, close, fault };

struct Token {
    TokenType type;
    std::size_t line;
    /// Of an action, which is not yet checked; of a comment; or the cause of a fault.
    std::string text = {};
    int glyph = 0;
};

struct GameText {
    std::size_t line = 0;
    Tags tags;
    /// The line of FEN or EPD that stands in place of tags, if one does.
    std::string position;
    /// Nothing follows a fault.
    std::vector<Token> tokens;
    Result result = Result::open;
    /// Whether a result or "*" closes the moves.
    bool has_ending = false;
    /// Where it could have been read another way. Each starts "line N: ".
    std::vector<std::string> notes;

    /// Null if the syntax is sound.
    const Token* fault() const;
};

/// Reads PGN, and lines of FEN or EPD. A fault spoils only the game that it is in.
class Scanner {
public:
    static constexpr int max_variation_depth = 256;
    static constexpr std::size_t max_tags = 1000;
    static constexpr std::size_t max_tokens = 1'000'000;
    /// Of a comment or a line of EPD, in bytes.
    static constexpr std::size_t max_run_length = 1 << 20;

    /// Takes text as `decode_text` gives it.
    explicit Scanner(std::string_view text, std::size_t first_line = 1)
        : buffer_(text), line_(first_line) {}
    /// Holds little more than one game at a time.
    explicit Scanner(TextSource source) : source_(std::move(source)), line_(1) {}

    /// Nothing at the end of the text. Throws only what the source throws.
    std::optional<GameText> next();

private:
    /// What stands between two tokens.
    enum class Gap { space, line_end, blank_line };

    /// The game in hand.
    struct Draft {
        GameText game;
        std::size_t main_actions = 0;
        std::string last_action;
        /// The count of main actions when a move number was first seen.
        std::optional<std::size_t> numbered_from;
        /// The lines on which the variations that are still open began.
        std::vector<std::size_t> open_variations;
        /// The first tag after the latest blank line, and its line.
        std::size_t tag_block = 0;
        std::size_t tag_block_line = 0;

        bool has_moves() const { return main_actions > 0 || !open_variations.empty(); }
        bool is_empty() const { return !has_moves() && game.tags.empty() && game.position.empty(); }
    };

    /// What is left, of which at least `size` bytes are at hand if the text has so many.
    std::string_view rest(std::size_t size = max_tag_length);
    std::string_view take(std::size_t count);
    std::string_view rest_of_line(std::size_t longest);
    bool skip_space();

    /// These return false, and take nothing, if what comes next begins another game.
    bool scan_token();
    bool scan_tag();
    bool scan_word();
    bool scan_position();

    void scan_comment();
    void scan_bracket();
    bool scan_result(std::string_view word);
    bool restarts_numbering(const WordParts& parts, std::string_view after);
    GameText finish();

    void add(Token token);
    void add_fault(std::size_t line, std::string_view cause);
    /// A fault that comes before any other.
    void exceed(std::string_view limit);
    void note(std::string_view doubt);

    TextSource source_;
    std::string buffer_;
    std::size_t taken_ = 0;
    std::size_t line_;
    bool at_line_start_ = true;
    Gap gap_ = Gap::blank_line;

    Draft draft_;
    /// Tags that turned out to be the next game's.
    GameText next_game_;
};

/// "line N: " and the text.
std::string at_line(std::size_t line, std::string_view text);
/// Throws an InputError of `at_line`.
[[noreturn]] void fail_at(std::size_t line, std::string_view cause);

}  // namespace riposte::pgn
