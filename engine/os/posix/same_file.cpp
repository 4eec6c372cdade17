#include "engine/os/same_file.hpp"

#include <sys/stat.h>

namespace riposte::os {
namespace {

bool is_open_on(std::FILE* stream, const struct stat& file) {
    struct stat opened {};
    return fstat(fileno(stream), &opened) == 0 && S_ISREG(opened.st_mode) &&
           opened.st_dev == file.st_dev && opened.st_ino == file.st_ino;
}

}  // namespace

bool is_same_file(std::FILE* first, std::FILE* second) {
    struct stat file {};
    return fstat(fileno(second), &file) == 0 && is_open_on(first, file);
}

bool is_same_file(std::FILE* stream, const std::filesystem::path& path) {
    struct stat file {};
    return stat(path.c_str(), &file) == 0 && is_open_on(stream, file);
}

}  // namespace riposte::os
