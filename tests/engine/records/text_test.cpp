#include "movegen/support/text.hpp"

#include "movegen/support/text_file.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {

using namespace std::string_view_literals;

TEST_CASE("Words are split at any white space") {
    CHECK(join(split_words(" a\tbc \r\n d "), "|") == "a|bc|d");
    CHECK(split_words("  ").empty());
    CHECK(join(split("a,,b,", ','), "|") == "a||b|");
}

TEST_CASE("An integer is read whole or refused by name") {
    CHECK(parse_integer("-12", "x", -20, 20) == -12);
    for (const char* bad : {"", "abc", "1x", "21", "1.5", "99999999999999999999"}) {
        CHECK_THROWS_WITH(parse_integer(bad, "Hash", -20, 20), contains("Hash must be"));
    }
}

TEST_CASE("Quoted text stays on one short line") {
    CHECK(quote("a\nb") == "'a\\x0Ab'");
    CHECK(quote(std::string(5000, 'x')).size() < 200);
}

TEST_CASE("Text reads the same however it was saved") {
    const auto saved =
        GENERATE("a\n\xC3\xA9\n"sv, "\xEF\xBB\xBF\x61\r\n\xC3\xA9\r\n"sv, "a\r\xE9\r"sv,
                 "\xFF\xFE\x61\0\r\0\n\0\xE9\0\n\0"sv, "\xFE\xFF\0a\0\n\0\xE9\0\n"sv,
                 "a\0\n\0\xE9\0\n\0"sv, "\xEF\xBB\xBF\x61\0\r\n\xC3\xA9\n\0"sv);
    CHECK(decode_text(saved) == "a\n\xC3\xA9\n");

    TextDecoder decoder;
    std::string text;
    for (std::size_t at = 0; at <= saved.size(); ++at)
        decoder.decode(saved.substr(at, 1), at == saved.size(), text);
    CHECK(text == "a\n\xC3\xA9\n");
}

TEST_CASE("What is not a text file is refused with its cause") {
    CHECK_THROWS_WITH(decode_text("ab\nc\0d"sv), contains("line 2"));
    CHECK_THROWS_WITH(decode_text("\xFF\xFE\x61"sv), contains("UTF-16"));
    CHECK_THROWS_WITH(read_text_file("no/such/file"), contains("no/such/file"));
    CHECK_THROWS_WITH(read_text_file(RIPOSTE_TEST_DATA), contains("cannot read"));
}

}  // namespace riposte::test
