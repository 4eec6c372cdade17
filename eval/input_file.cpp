#include "eval/input_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include "movegen/support/error.hpp"

namespace riposte {
namespace {

InputCheck input_check = nullptr;

[[noreturn]] void fail_to_read(const std::filesystem::path& path, std::string_view cause) {
    throw InputError(fmt::format("cannot read {}: {}", path.string(), cause));
}

TextSource blocks_of(std::shared_ptr<std::FILE> stream, std::filesystem::path name) {
    return [file = std::move(stream), path = std::move(name)](std::string& bytes) {
        std::string block(1 << 16, '\0');
        block.resize(std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0)
            fail_to_read(path, std::generic_category().message(errno));
        bytes += block;
        return !block.empty();
    };
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
    const TextSource source = open_file(path);
    std::string bytes;
    for (bool has_more = true; has_more;) has_more = source(bytes);
    return bytes;
}

void set_input_check(InputCheck check) { input_check = check; }

TextSource open_file(const std::filesystem::path& path) {
    if (input_check != nullptr) input_check(path);
    if (std::error_code ignored; is_directory(path, ignored)) fail_to_read(path, "it is a folder");
    std::FILE* const opened = std::fopen(path.string().c_str(), "rb");
    if (opened == nullptr) fail_to_read(path, std::generic_category().message(errno));
    std::shared_ptr<std::FILE> file(opened, [](std::FILE* stream) { std::fclose(stream); });
    // A device such as /dev/zero would never end.
    if (is_character_file(path) && path != "/dev/null" && path != "/dev/stdin") {
        fail_to_read(path, "it is a device");
    }
    return blocks_of(std::move(file), path);
}

TextSource open_standard_input() {
    return blocks_of({stdin, [](std::FILE*) {}}, "standard input");
}

}  // namespace riposte
