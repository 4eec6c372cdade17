// Internal: a folder of a test's own, removed with all that it holds.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace riposte::test {

class ScratchFolder {
public:
    ScratchFolder() : root_((std::filesystem::temp_directory_path() / "riposte-XXXXXX").string()) {
        if (mkdtemp(root_.data()) == nullptr) throw std::runtime_error("cannot create " + root_);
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
