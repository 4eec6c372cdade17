#include "engine/records/pgn/pgn.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace riposte::test {
namespace {

/// `count` lines, each with its number between `before` and `after`.
std::string numbered(const std::string& before, const std::string& after, std::size_t count) {
    std::string text;
    for (std::size_t i = 1; i <= count; ++i)
        text.append(before).append(std::to_string(i)).append(after);
    return text;
}

}  // namespace

TEST_CASE("PGN is read up to each limit, and refused past it") {
    const auto tags = [](std::size_t count) { return numbered("[T", " \"x\"]\n", count); };
    CHECK(pgn::read(tags(1000)).at(0).tags.size() == 1000);
    CHECK_THROWS_WITH(pgn::read(tags(1001)), "line 1001: a game may have at most 1000 tags");

    const auto long_tag = [](std::size_t size) {
        return "[T \"" + std::string(size - 6, 'x') + "\"]";
    };
    pgn::Record record = pgn::read(long_tag(4096)).at(0);
    CHECK_THAT(pgn::write(record), contains(long_tag(4096)));
    CHECK_THROWS_WITH(pgn::read(long_tag(4097)), "line 1: a tag may have at most 4096 bytes");
    record.tags.at(0).value += 'x';
    CHECK_THROWS_WITH(pgn::write(record), contains("more than 4096 bytes"));

    const auto nested = [](std::size_t depth) {
        return "e4 " + std::string(depth, '(') + std::string(depth, ')') + " e5";
    };
    CHECK(pgn::read(nested(256)).at(0).game.ply_count() == 2);
    CHECK_THROWS_WITH(pgn::read(nested(257)), "line 1: variations nest more than 256 deep");

    CHECK_THROWS_WITH(pgn::read(numbered("", "0. e4\n", max_game_length + 1)),
                      "line 100001: a game may have at most 100000 actions");
    CHECK_THROWS_WITH(pgn::read("e4 {" + std::string(pgn::Scanner::max_run_length + 1, 'x') + "}"),
                      "line 1: a comment may have at most 1048576 bytes");
}

TEST_CASE("A variant file is refused past its limits") {
    CHECK_THROWS_WITH(parse_variants(numbered("[v", "]\n", 1001)),
                      "line 1001: a file may have at most 1000 variants");
    CHECK_THROWS_WITH(parse_variants("[v]\n" + numbered("customPiece", " = -\n", 201)),
                      "line 202: a variant may have at most 200 keys");
}

}  // namespace riposte::test
