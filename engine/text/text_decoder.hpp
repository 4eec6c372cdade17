// Internal: converts text to UTF-8 with iconv, and normalises its line ends and spaces.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace riposte {

struct Decoding {
    /// An iconv name. If it is empty, the text is UTF-8, or UTF-16 if it has that byte-order mark.
    /// Text that is not UTF-8 is read as Windows-1252, a superset of the PGN standard's Latin-1.
    std::string encoding = {};
    /// Called once if the text is read as Windows-1252.
    std::function<void(const std::string&)> on_note = {};
};

/// Decodes one block at a time. The output has "\n" line ends and ASCII spaces.
class TextDecoder {
public:
    /// Throws an InputError if the encoding is unknown.
    explicit TextDecoder(Decoding decoding = {});

    /// Appends to `text`, but holds back what the next block may complete. Throws an InputError
    /// that starts "line N: " for invalid input. A zero byte is dropped if it is next to a line
    /// end, and is otherwise left for the caller to report.
    void decode(std::string_view bytes, bool is_last, std::string& text);

private:
    void open(const std::string& encoding);
    /// Moves what it can from `input_` to `output_`. Returns false at an invalid sequence.
    bool convert(bool is_last);

    Decoding decoding_;
    /// The iconv descriptor. It is null until the encoding is chosen.
    std::shared_ptr<void> converter_;
    /// No encoding was named or marked, and all text so far is ASCII.
    bool may_be_latin1_ = false;
    std::string input_;
    std::string output_;
    /// The line on which `output_` starts, and the character before it.
    std::size_t line_ = 1;
    char previous_ = '\n';
};

/// Decodes a whole text. Also throws an InputError for a zero byte.
std::string decode_text(std::string_view bytes, const Decoding& decoding = {});

/// Like `decode_text`, for text that is known to be UTF-8. It does not use iconv.
std::string normalize_text(std::string text);

inline constexpr std::string_view zero_byte_message =
    "a zero byte, so this is not a text file, or it is UTF-16 without a byte-order mark";

}  // namespace riposte
