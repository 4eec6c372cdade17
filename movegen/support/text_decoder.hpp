// Internal: bytes as people save them, to UTF-8 with "\n" line ends and plain spaces.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace riposte {

/// Takes UTF-8, UTF-16 or Latin-1 a block at a time, with any line ends and byte-order marks.
class TextDecoder {
public:
    /// Adds to `text`, but holds back what the next block may complete. Throws an InputError for
    /// broken UTF-16. A zero byte stays in the text, unless it only ends a line as in C.
    void decode(std::string_view bytes, bool is_last, std::string& text);

private:
    enum class Encoding { utf8, utf16_little, utf16_big };

    void transcode_utf16(bool is_last);
    void tidy(std::string_view utf8, std::string& text);

    std::optional<Encoding> encoding_;
    std::string raw_;
    std::string untidy_;
    char32_t previous_ = '\n';
};

/// All of the bytes at once. Throws an InputError if they are not text.
std::string decode_text(std::string_view bytes);

/// Why a zero byte is refused.
inline constexpr std::string_view not_text = "a zero byte, so this is not a text file";

}  // namespace riposte
