// Internal: breaks PGN movetext into lines of at most 79 bytes.
#pragma once

#include <string>
#include <string_view>

namespace riposte::pgn {

/// Puts as many tokens on each line as fit (PGN standard, 8.2.1). A longer word is never broken.
class LineFiller {
public:
    /// Tokens are separated by a space, except after "(".
    void add(std::string_view token);
    /// Joins `suffix` to the previous token, unless the two are too long for one line.
    void attach(std::string_view suffix);
    /// Takes a comment from `normalize_comment`, with its braces. Wraps at spaces, but not inside a
    /// command such as [%eval 0.31].
    void add_comment(std::string_view comment);

    std::string finish();

private:
    void flush();

    std::string text_;
    std::size_t column_ = 0;
    /// The last token, which is not placed until its full length is known.
    std::string token_;
};

}  // namespace riposte::pgn
