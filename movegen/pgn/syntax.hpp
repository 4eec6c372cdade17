// Internal: PGN text cut into tags, words and comments, with no knowledge of any rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/outcome.hpp"

namespace riposte::pgn {

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

using Tags = std::vector<Tag>;

/// In bytes, with the brackets.
inline constexpr std::size_t max_tag_length = 4096;

/// The value of the first tag with this name, in any case.
std::optional<std::string> find_tag(const Tags& tags, std::string_view name);

/// The result that "*", "1-0", "0-1" or "1/2-1/2" stands for.
std::optional<Result> to_result(std::string_view text);

/// One action of the main line, not yet checked.
struct Word {
    std::string text;
    std::size_t line;
};

struct GameText {
    std::size_t line = 0;
    Tags tags;
    std::vector<Word> words;
    /// `comments[n]` follows the first `n` words.
    std::vector<std::string> comments = {""};
    Result result = Result::open;
};

/// Reads one game after another, and skips move numbers, glyphs and variations.
class Scanner {
public:
    static constexpr int max_variation_depth = 256;
    static constexpr std::size_t max_tags = 1000;

    /// The text, as `decode_text` gives it, must outlive the scanner.
    explicit Scanner(std::string_view text, std::size_t first_line = 1)
        : rest_(text), line_(first_line) {}

    /// Nothing at the end of the text. Throws an InputError that starts "line N: ".
    std::optional<GameText> next();

private:
    std::string_view take(std::size_t count);
    bool skip_space();
    void add_tag(GameText& game);
    Tag take_tag();
    std::string take_comment();
    void skip_variation();
    std::string_view take_word();

    std::string_view rest_;
    std::size_t line_;
    bool at_line_start_ = true;
};

/// Throws an InputError that starts "line N: ".
[[noreturn]] void fail_at(std::size_t line, std::string_view cause);

}  // namespace riposte::pgn
