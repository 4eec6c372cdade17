#include "bench/support/output_file.hpp"

#include <fmt/format.h>

#include <string>
#include <system_error>

#include "bench/support/durable_file.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/support/error.hpp"

namespace riposte {
namespace {

[[noreturn]] void refuse_output(const std::filesystem::path& path, std::string_view cause) {
    throw InputError(
        fmt::format("will not write to {}: {}; choose another path", path.string(), cause));
}

bool is_stream(const std::filesystem::path& path) {
    std::error_code ignored;
    return is_other(status(path, ignored));
}

}  // namespace

bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second) {
    std::error_code ignored;
    const std::filesystem::path first_target = resolve_path(first);
    const std::filesystem::path second_target = resolve_path(second);
    return first_target == second_target || equivalent(first_target, second_target, ignored);
}

void check_distinct(const std::filesystem::path& output, const Paths& others) {
    if (is_stream(output)) return;
    for (const std::filesystem::path& other : others) {
        if (!other.empty() && is_same_file(output, other)) {
            refuse_output(output, fmt::format("this command also uses it as {}", other.string()));
        }
    }
}

void check_output(const std::filesystem::path& path, const FileFormat& format,
                  const Paths& others) {
    check_distinct(path, others);
    // Resolved, since "new/../file" does not exist until the command creates the folder "new".
    const std::filesystem::path target = resolve_path(path);
    std::error_code ignored;
    if (is_directory(target, ignored)) refuse_output(path, "it is a folder");
    if (is_stream(path) || is_stream(target)) refuse_output(path, "it is not a regular file");
    if (!exists(target, ignored)) return;

    constexpr std::size_t start_size = 4096;
    std::string start;
    open_file(target)(start);
    if (!start.empty() && !format.matches(std::string_view(start).substr(0, start_size))) {
        refuse_output(path, fmt::format("it exists and is not {}", format.description));
    }
}

void check_log(const std::filesystem::path& path, const FileFormat& format, const Paths& others) {
    if (!is_stream(path)) check_output(path, format, others);
}

void write_output(const std::filesystem::path& path, const FileFormat& format,
                  std::string_view content) {
    check_output(path, format);
    replace_file(path, content);
}

}  // namespace riposte
