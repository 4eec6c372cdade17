// Internal: a folder of a test's own, removed with all that it holds.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "tests/support/catch.hpp"

namespace riposte::test {

class ScratchFolder {
public:
    ScratchFolder() : root_((std::filesystem::temp_directory_path() / "riposte-XXXXXX").string()) {
        REQUIRE(mkdtemp(root_.data()) != nullptr);
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::filesystem::path operator/(const std::string& name) const { return root_ + "/" + name; }

private:
    std::string root_;
};

}  // namespace riposte::test
