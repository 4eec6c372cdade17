#include "engine/text/text_file.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

using namespace std::string_view_literals;

std::string decode_byte_by_byte(std::string_view bytes, const Decoding& decoding = {}) {
    TextDecoder decoder(decoding);
    std::string text;
    for (std::size_t at = 0; at <= bytes.size(); ++at) {
        decoder.decode(bytes.substr(at, 1), at == bytes.size(), text);
    }
    return text;
}

}  // namespace

TEST_CASE("UTF-8, UTF-16 and Latin-1 give the same text, with any line ends") {
    const auto saved =
        GENERATE("a\n\xC3\xA9\n"sv, "\xEF\xBB\xBF\x61\r\n\xC3\xA9\r\n"sv, "a\r\xE9\r"sv,
                 "\xFF\xFE\x61\0\r\0\n\0\xE9\0\n\0"sv, "\xFE\xFF\0a\0\n\0\xE9\0\n"sv,
                 "\xEF\xBB\xBF\x61\0\r\n\xC3\xA9\n\0"sv);
    CHECK(decode_text(saved) == "a\né\n");
    CHECK(decode_byte_by_byte(saved) == "a\né\n");
}

TEST_CASE("Text that is not UTF-8 is read as Windows-1252, with one note") {
    std::vector<std::string> notes;
    const Decoding decoding{"", [&](const std::string& note) { notes.push_back(note); }};
    CHECK(decode_text("Zoë", decoding) == "Zoë");
    CHECK(notes.empty());
    const std::string padding(100'000, 'x');
    CHECK(decode_text(padding + "\r\nO\x92K \x8E\x85\xE9", decoding) == padding + "\nO’K Ž…é");
    REQUIRE(notes.size() == 1);
    CHECK_THAT(notes[0], contains("line 2") && contains("Windows-1252"));
}

TEST_CASE("A named encoding is used, and never falls back to another") {
    CHECK(decode_text("\xCF\xB8\xF2\xF0", {"windows-1251"}) == "Пётр");
    CHECK(decode_byte_by_byte("\x8F\xAB\x8A\xFB", {"Shift_JIS"}) == "将棋");
    CHECK(decode_text("a\0\n\0"sv, {"UTF-16LE"}) == "a\n");
    CHECK_THROWS_WITH(decode_text("\xE9 ", {"UTF-8"}), contains("not valid UTF-8"));
    CHECK_THROWS_WITH(decode_text("a", {"klingon"}), contains("unknown encoding 'klingon'"));
}

TEST_CASE("Text that cannot be decoded is refused with its line and cause") {
    CHECK_THROWS_WITH(decode_text("é\r\n\xE9 "), contains("line 2") && contains("--encoding"));
    CHECK_THROWS_WITH(decode_byte_by_byte("é\r\n\xE9 "), contains("line 2"));
    CHECK_THROWS_WITH(decode_text("ab\nc\0d"sv), contains("line 2: a zero byte"));
    CHECK_THROWS_WITH(decode_text("a\0b\0"sv), contains("UTF-16 without a byte-order mark"));
    CHECK_THROWS_WITH(decode_text("\xFF\xFE\x61"sv), contains("UTF-16"));
    CHECK_THROWS_WITH(read_text_file("no/such/file"), contains("no/such/file"));
    CHECK_THROWS_WITH(read_text_file(RIPOSTE_TEST_DATA), contains("cannot read"));
}

}  // namespace riposte::test
