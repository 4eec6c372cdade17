#include "bench/support/durable_file.hpp"

#include <fstream>
#include <future>
#include <iterator>
#include <thread>

#include "engine/text/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::test {

TEST_CASE("A journal allows one writer and any readers, and stores bytes unchanged") {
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

TEST_CASE("A file can be replaced while it is open for reading") {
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

TEST_CASE("A failed replacement names the file and leaves no temporary file") {
    const ScratchFolder root;
    create_folder(root / "report/inside");
    CHECK_THROWS_WITH(replace_file(root / "report", "new"),
                      contains("cannot write " + (root / "report").string() + ": "));
    CHECK(std::distance(std::filesystem::directory_iterator(root / ""), {}) == 1);
}

TEST_CASE("Replacing a file leaves alone a file with a temporary-looking name") {
    const ScratchFolder root;
    replace_file(root / "report.part", "mine");
    replace_file(root / "report", "new");
    CHECK(read_file(root / "report.part") == "mine");
}

}  // namespace riposte::test
