#include "protocol/cli/standard_output.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "engine/os/failure.hpp"
#include "engine/os/same_file.hpp"
#include "movegen/support/error.hpp"

namespace riposte::cli {

void flush_standard_output() {
    if (std::fflush(stdout) != 0) os::throw_os_error("write to standard output", os::last_errno());
    if (std::ferror(stdout) != 0) throw InputError("cannot write to standard output");
}

void refuse_input_that_is_output(const std::filesystem::path& path) {
    for (std::FILE* const output : {stdout, stderr}) {
        if (path == "-" ? os::is_same_file(output, stdin) : os::is_same_file(output, path)) {
            throw InputError(fmt::format("{} is also the output; write to another file",
                                         path == "-" ? "standard input" : path.string()));
        }
    }
}

}  // namespace riposte::cli
