#include <sys/syscall.h>
#include <unistd.h>

#include <functional>

#include "bench/support/durable_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::test {
namespace {

thread_local std::function<void(const std::filesystem::path&)> on_sync;

}  // namespace
}  // namespace riposte::test

// Interposes the C library's fsync, because only a power cut would otherwise show a missing sync.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's is reserved
extern "C" int fsync(int descriptor) {
    if (riposte::test::on_sync) {
        riposte::test::on_sync(
            std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
    }
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

namespace riposte::test {

TEST_CASE("A folder is synced after a file is created in it") {
    const ScratchFolder root;
    std::vector<std::string> synced;
    on_sync = [&](const std::filesystem::path& folder) {
        if (!is_directory(folder)) return;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            synced.push_back(entry.path().filename());
        }
    };
    create_folder(root / "run");
    replace_file(root / "run/summary", "text");
    std::filesystem::remove(root / "run/summary");
    const Journal journal(root / "run/games");
    on_sync = nullptr;
    CHECK(synced == std::vector<std::string>{"run", "summary", "games"});
}

TEST_CASE("A file that was replaced after it was opened cannot be locked") {
    const ScratchFolder root;
    os::File late(root / "games");
    Journal(root / "games").replace("merged");
    CHECK_FALSE(late.try_lock());
}

}  // namespace riposte::test
