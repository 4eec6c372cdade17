#include "engine/text/text_decoder.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

constexpr auto unicode_spaces = std::to_array<std::string_view>(
    {"\u00A0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
     "\u2008", "\u2009", "\u200A", "\u202F", "\u205F", "\u3000"});

/// DOS end of file, zero-width space, direction marks, word joiner and byte-order mark.
constexpr auto invisible_characters =
    std::to_array<std::string_view>({"\x1A", "\u200B", "\u200E", "\u200F", "\u2060", "\uFEFF"});

bool is_printable_ascii(char c) { return c >= ' ' && c <= '~'; }

/// Some programs write each line as a C string, with its terminating zero.
/// `previous` is the character before `text`.
void drop_line_terminators(std::string& text, char previous) {
    if (text.find('\0') == std::string::npos) return;
    const std::string padded = previous + text + '\n';
    text.clear();
    for (std::size_t at = 1; at + 1 < padded.size(); ++at) {
        const char before = padded[at - 1];
        const char after = padded[at + 1];
        const bool is_terminator =
            padded[at] == 0 && before != 0 && after != 0 && (before == '\n' || after == '\n');
        if (!is_terminator) text += padded[at];
    }
}

void normalize_white_space(std::string& text) {
    replace_all(text, "\r\n", "\n");
    std::replace(text.begin(), text.end(), '\r', '\n');
    for (const std::string_view space : unicode_spaces) replace_all(text, space, " ");
    for (const std::string_view invisible : invisible_characters) replace_all(text, invisible, "");
}

std::size_t count_line_ends(std::string text) {
    normalize_white_space(text);
    return std::count(text.begin(), text.end(), '\n');
}

void refuse_zero_byte(const std::string& text) {
    if (const auto zero = std::find(text.begin(), text.end(), '\0'); zero != text.end()) {
        throw InputError(fmt::format("line {}: {}", 1 + std::count(text.begin(), zero, '\n'),
                                     zero_byte_message));
    }
}

}  // namespace

TextDecoder::TextDecoder(Decoding decoding) : decoding_(std::move(decoding)) {
    if (!decoding_.encoding.empty()) open(decoding_.encoding);
}

void TextDecoder::open(const std::string& encoding) {
    iconv_t descriptor = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(descriptor) == -1) {
        throw InputError(
            fmt::format("unknown encoding {}; 'iconv -l' lists the names, such as "
                        "windows-1251",
                        quote(encoding)));
    }
    converter_.reset(descriptor, iconv_close);
    decoding_.encoding = encoding;
}

bool TextDecoder::convert(bool is_last) {
    char* in = input_.data();
    std::size_t in_left = input_.size();
    int error = E2BIG;
    while (error == E2BIG) {
        std::array<char, 1 << 14> block;
        char* out = block.data();
        std::size_t out_left = block.size();
        const std::size_t status = iconv(converter_.get(), &in, &in_left, &out, &out_left);
        error = status == static_cast<std::size_t>(-1) ? errno : 0;
        // Encodings with combining marks hold a character back until they are flushed.
        if (error == 0 && is_last) iconv(converter_.get(), nullptr, nullptr, &out, &out_left);
        output_.append(block.data(), out);
        may_be_latin1_ = may_be_latin1_ &&
                         std::all_of(block.data(), out, [](char c) { return (c & 0x80) == 0; });
    }
    input_.erase(0, input_.size() - in_left);
    return error == 0 || (error == EINVAL && !is_last);
}

void TextDecoder::decode(std::string_view bytes, bool is_last, std::string& text) {
    input_.append(bytes);
    if (!converter_) {
        if (input_.size() < 2 && !is_last) return;
        may_be_latin1_ = true;
        open(input_.starts_with("\xFF\xFE")   ? "UTF-16LE"
             : input_.starts_with("\xFE\xFF") ? "UTF-16BE"
                                              : "UTF-8");
    }
    while (!convert(is_last)) {
        const std::size_t line = line_ + count_line_ends(output_);
        if (!std::exchange(may_be_latin1_, false)) {
            throw InputError(fmt::format(
                "line {}: the text is not valid {}; save the whole file as UTF-8, or name its "
                "encoding with --encoding",
                line, decoding_.encoding));
        }
        open("WINDOWS-1252");
        if (decoding_.on_note) {
            decoding_.on_note(fmt::format(
                "line {}: the text is not UTF-8, so it is read as Windows-1252; --encoding names "
                "any other encoding",
                line));
        }
    }
    // Stopping after a printable character keeps "\r\n" and a line's zero byte in one piece.
    const auto last = std::find_if(output_.rbegin(), output_.rend(), is_printable_ascii).base();
    std::string ready(output_.begin(), is_last ? output_.end() : last);
    output_.erase(0, ready.size());
    normalize_white_space(ready);
    drop_line_terminators(ready, previous_);
    if (!ready.empty()) previous_ = ready.back();
    line_ += std::count(ready.begin(), ready.end(), '\n');
    text += ready;
}

std::string decode_text(std::string_view bytes, const Decoding& decoding) {
    std::string text;
    TextDecoder(decoding).decode(bytes, true, text);
    refuse_zero_byte(text);
    return text;
}

std::string normalize_text(std::string text) {
    normalize_white_space(text);
    drop_line_terminators(text, '\n');
    refuse_zero_byte(text);
    return text;
}

}  // namespace riposte
