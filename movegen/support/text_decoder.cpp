#include "movegen/support/text_decoder.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "movegen/support/error.hpp"

namespace riposte {
namespace {

bool is_printable_ascii(char c) { return c >= ' ' && c <= '~'; }

bool is_other_space(char32_t point) {
    return point == 0xA0 || (point >= 0x2000 && point <= 0x200A) || point == 0x202F ||
           point == 0x205F || point == 0x3000;
}

/// DOS's end of file, the zero-width space, the direction marks, the word joiner and the byte-order
/// mark.
bool is_invisible(char32_t point) {
    constexpr std::u32string_view invisible = U"\x1A\u200B\u200E\u200F\u2060\uFEFF";
    return invisible.find(point) != std::u32string_view::npos;
}

}  // namespace

void TextDecoder::decode(std::string_view bytes, bool is_last, std::string& text) {
    raw_.append(bytes);
    if (!encoding_) {
        if (raw_.size() < 2 && !is_last) return;
        // Without a mark, UTF-16 shows by the zero half of its first, ASCII character.
        const bool is_half_zero = raw_.size() >= 2 && (raw_[0] == 0) != (raw_[1] == 0);
        encoding_ = raw_.starts_with("\xFE\xFF") || (is_half_zero && raw_[0] == 0)
                        ? Encoding::utf16_big
                    : raw_.starts_with("\xFF\xFE") || is_half_zero ? Encoding::utf16_little
                                                                   : Encoding::utf8;
    }
    if (encoding_ == Encoding::utf8) {
        untidy_ += std::exchange(raw_, {});
    } else {
        transcode_utf16(is_last);
    }
    const auto whole = std::find_if(untidy_.rbegin(), untidy_.rend(), is_printable_ascii).base();
    const std::size_t size = is_last ? untidy_.size() : whole - untidy_.begin();
    tidy(std::string_view(untidy_).substr(0, size), text);
    untidy_.erase(0, size);
}

void TextDecoder::transcode_utf16(bool is_last) {
    const int high = encoding_ == Encoding::utf16_big ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < raw_.size(); at += 2) {
        units +=
            static_cast<char16_t>((raw_[at + high] & 0xFF) << 8 | (raw_[at + 1 - high] & 0xFF));
    }
    if (!is_last && !units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();
    raw_.erase(0, 2 * units.size());
    if (is_last && !raw_.empty()) throw InputError("UTF-16 text ends in the middle of a character");
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(untidy_));
    } catch (const utf8::exception&) {
        throw InputError("UTF-16 text holds half of a surrogate pair");
    }
}

void TextDecoder::tidy(std::string_view utf8, std::string& text) {
    const char* const end = utf8.data() + utf8.size();
    const char* valid_end = utf8.data();
    for (const char* at = utf8.data(); at != end;) {
        if (is_printable_ascii(*at)) {
            text += *at;
            previous_ = static_cast<unsigned char>(*at++);
            continue;
        }
        if (at >= valid_end) valid_end = utf8::find_invalid(at, end);
        // A byte that starts no UTF-8 character is Latin-1.
        const char32_t point =
            at == valid_end ? static_cast<unsigned char>(*at++) : utf8::unchecked::next(at);
        const char32_t before = std::exchange(previous_, point);
        const char next = at == end ? '\n' : *at;
        const bool is_terminator =
            point == 0 && before != 0 && next != 0 &&
            (before == '\n' || before == '\r' || next == '\n' || next == '\r');
        if (is_terminator || is_invisible(point) || (point == '\n' && before == '\r')) continue;
        const char32_t plain = point == '\r' ? '\n' : is_other_space(point) ? ' ' : point;
        utf8::unchecked::append(plain, std::back_inserter(text));
    }
}

std::string decode_text(std::string_view bytes) {
    std::string text;
    TextDecoder().decode(bytes, true, text);
    if (const auto zero = std::find(text.begin(), text.end(), '\0'); zero != text.end()) {
        throw InputError(
            fmt::format("line {}: {}", 1 + std::count(text.begin(), zero, '\n'), not_text));
    }
    return text;
}

}  // namespace riposte
