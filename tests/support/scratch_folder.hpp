// Internal: a temporary folder that is removed with its contents.
#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace riposte::test {

class ScratchFolder {
public:
    ScratchFolder() {
        // No one code page has both letters, so every test of files is a test of UTF-8 too.
        do {
            root_ = std::filesystem::temp_directory_path() /
                    ("riposte-éж-" + std::to_string(std::random_device()()));
        } while (!create_directory(root_));
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::filesystem::path operator/(const std::string& name) const { return root_ / name; }

private:
    std::filesystem::path root_;
};

}  // namespace riposte::test
