#include "bench/support/durable_file.hpp"

#include <algorithm>
#include <fstream>
#include <future>
#include <thread>

#include "bench/selfplay/generation.hpp"
#include "bench/selfplay/shards.hpp"
#include "movegen/support/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::test {

TEST_CASE("A journal has one holder, any readers, and the very bytes that it was given") {
    const ScratchFolder root;
    {
        Journal journal(root / "games");
        journal.append("one\n\x1Atwo\r\n");
        CHECK_THROWS_WITH(Journal(root / "games"), contains("in use by a run"));
        journal.truncate(5);
        journal.append("three\n");
        CHECK(read_file(root / "games") == "one\n\x1Athree\n");
    }
    Journal(root / "games").replace("four\n");
    CHECK(read_file(root / "games") == "four\n");
}

TEST_CASE("A file is replaced although somebody is reading it just then") {
    const ScratchFolder root;
    replace_file(root / "report", "old");
    std::ifstream reader(root / "report");
    const std::future<void> reading = std::async(std::launch::async, [&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        reader.close();
    });
    replace_file(root / "report", "new");
    CHECK(read_file(root / "report") == "new");
}

TEST_CASE("A file that cannot be replaced is named, and no draft is left") {
    const ScratchFolder root;
    create_folder(root / "report/inside");
    CHECK_THROWS_WITH(replace_file(root / "report", "new"),
                      contains("cannot write " + (root / "report").string() + ": "));
    CHECK_FALSE(exists(root / "report.part"));
}

TEST_CASE("A merge locks its folder before it reads it, and keeps the games there") {
    const ScratchFolder root;
    const auto play = [&](const std::string& folder, Shard shard) {
        selfplay::generate({{builtin_variant("chess2"), {}, 10, 1}, root / folder, 2, shard},
                           [](selfplay::Progress) {});
        return read_file(root / folder / "games.selfplay");
    };
    const std::string both = play("both", {});
    play("first", {1, 2});
    create_folder(root / "whole");
    {
        Journal run(root / "whole/games.selfplay");
        run.append("half a head");
        CHECK_THROWS_WITH(selfplay::merge_shards({root / "first"}, root / "whole"),
                          contains("in use by a run"));
        run.truncate(0);
    }
    play("whole", {2, 2});
    selfplay::merge_shards({root / "first"}, root / "whole");
    CHECK((read_file(root / "whole/games.selfplay") == both));
}

TEST_CASE("Self-play resumes from a file that ends in zeros, wherever they begin") {
    const ScratchFolder root;
    const selfplay::Generation generation{
        .play = {builtin_variant("chess2"), {}, 10, 1}, .folder = root / "", .games = 2};
    std::vector<std::size_t> ends;
    const std::filesystem::path path = root / "games.selfplay";
    generate(generation, [&](selfplay::Progress) { ends.push_back(file_size(path)); });
    const std::string whole = read_file(path);
    for (const std::size_t kept :
         {std::size_t{0}, std::size_t{20}, ends[0], ends[0] + 3, ends[0] + 40, ends[1]}) {
        std::ofstream(path, std::ios::binary) << whole.substr(0, kept) << std::string(4096, '\0');
        int played = 0;
        generate(generation, [&](selfplay::Progress) { ++played; });
        CHECK(played ==
              std::count_if(ends.begin(), ends.end(), [&](std::size_t end) { return end > kept; }));
        CHECK((read_file(path) == whole));
    }
}

}  // namespace riposte::test
