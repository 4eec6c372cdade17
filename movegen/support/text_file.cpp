#include "movegen/support/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "movegen/support/error.hpp"

namespace riposte {
namespace {

/// Collects code points as clean UTF-8.
class CleanText {
public:
    void add(char32_t point) {
        constexpr char32_t byte_order_mark = 0xFEFF;
        constexpr char32_t no_break_space = 0xA0;
        constexpr char32_t dos_end_of_file = 0x1A;
        const bool ends_crlf = point == '\n' && after_carriage_return_;
        after_carriage_return_ = point == '\r';
        if (ends_crlf || point == byte_order_mark || point == dos_end_of_file) return;
        if (point == 0) {
            throw InputError(fmt::format("line {}: a zero byte, so this is not a text file",
                                         1 + std::count(text_.begin(), text_.end(), '\n')));
        }
        append(point == '\r' ? '\n' : point == no_break_space ? ' ' : point);
    }

    std::string take() { return std::move(text_); }

private:
    void append(char32_t point) {
        constexpr std::array<char32_t, 4> lead = {0x00, 0xC0, 0xE0, 0xF0};
        const int tail = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        text_ += static_cast<char>(lead[tail] | point >> (6 * tail));
        for (int i = tail - 1; i >= 0; --i) {
            text_ += static_cast<char>(0x80 | (point >> (6 * i) & 0x3F));
        }
    }

    std::string text_;
    bool after_carriage_return_ = false;
};

std::string decode_utf16(std::string_view bytes, bool big_endian) {
    if (bytes.size() % 2 != 0) throw InputError("UTF-16 text ends in the middle of a character");
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8 | second : second << 8 | first;
    };
    CleanText text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t point = unit(at);
        if ((point & 0xF800) == 0xD800) {
            at += 2;
            if (point >= 0xDC00 || at == bytes.size() || (unit(at) & 0xFC00) != 0xDC00) {
                throw InputError("UTF-16 text holds half of a surrogate pair");
            }
            point = 0x10000 + ((point & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        text.add(point);
    }
    return text.take();
}

/// Takes one UTF-8 character off the front. A byte that starts none is read as Latin-1.
char32_t take_character(std::string_view& bytes) {
    constexpr std::array<char32_t, 5> least = {0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    bool valid = length >= 2 && length <= 4 && length <= bytes.size();
    char32_t point = lead & (0x7F >> length);
    for (std::size_t i = 1; valid && i < length; ++i) {
        valid = (bytes[i] & 0xC0) == 0x80;
        point = point << 6 | (bytes[i] & 0x3F);
    }
    valid = valid && point >= least[length] && point <= 0x10FFFF && point >> 11 != 0xD800 >> 11;
    bytes.remove_prefix(valid ? length : 1);
    return valid ? point : lead;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    if (bytes.size() >= 2) {
        // Without a mark, UTF-16 shows by the zero half of its first, ASCII character.
        const bool first_is_zero = bytes[0] == 0;
        const bool second_is_zero = bytes[1] == 0;
        if (bytes.starts_with("\xFF\xFE")) return decode_utf16(bytes, false);
        if (bytes.starts_with("\xFE\xFF")) return decode_utf16(bytes, true);
        if (first_is_zero != second_is_zero) return decode_utf16(bytes, first_is_zero);
    }
    CleanText text;
    while (!bytes.empty()) text.add(take_character(bytes));
    return text.take();
}

std::string read_file(const std::filesystem::path& path) {
    const auto failure = [&] {
        return InputError(fmt::format("cannot read {}: {}", path.string(),
                                      std::generic_category().message(errno)));
    };
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.string().c_str(), "rb"));
    if (!file) throw failure();
    // A device such as /dev/zero would never end.
    if (std::filesystem::is_character_file(path) && path != "/dev/null" && path != "/dev/stdin") {
        throw InputError(fmt::format("cannot read {}: it is a device", path.string()));
    }
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) throw failure();
    return bytes;
}

std::string read_text_file(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    try {
        return decode_text(bytes);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace riposte
