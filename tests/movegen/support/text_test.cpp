#include "movegen/support/text.hpp"

#include "tests/support/catch.hpp"

namespace riposte::test {

TEST_CASE("Words are split at any white space") {
    CHECK(join(split_words(" a\tbc \r\n d "), "|") == "a|bc|d");
    CHECK(split_words("  ").empty());
    CHECK(join(split("a,,b,", ','), "|") == "a||b|");
}

TEST_CASE("An invalid integer is refused with the name of its setting") {
    CHECK(parse_integer("-12", "x", -20, 20) == -12);
    for (const char* bad : {"", "abc", "1x", "21", "1.5", "99999999999999999999"}) {
        CHECK_THROWS_WITH(parse_integer(bad, "Hash", -20, 20), contains("Hash must be"));
    }
}

TEST_CASE("Quoted text stays on one short line") {
    CHECK(quote("a\nb") == "'a\\x0Ab'");
    CHECK(quote(std::string(5000, 'x')).size() < 200);
}

TEST_CASE("A Boolean is true, false, 1 or 0, in any case") {
    for (const char* text : {"true", "TRUE", " 1 "}) CHECK(to_boolean(text) == true);
    for (const char* text : {"false", "False", "0"}) CHECK(to_boolean(text) == false);
    for (const char* text : {"", "yes", "2"}) {
        CHECK_THROWS_WITH(parse_boolean(text, "Ponder"), contains("Ponder must be true or false"));
    }
}

TEST_CASE("Replacing text does not rescan the replacement") {
    std::string text = "a-b--";
    replace_all(text, "-", "--");
    CHECK(text == "a--b----");
}

}  // namespace riposte::test
