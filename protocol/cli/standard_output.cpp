#include "protocol/cli/standard_output.hpp"

#include <cstdio>

#include "engine/os/failure.hpp"
#include "movegen/support/error.hpp"

namespace riposte::cli {

void flush_standard_output() {
    if (std::fflush(stdout) != 0) os::throw_os_error("write to standard output", os::last_errno());
    if (std::ferror(stdout) != 0) throw InputError("cannot write to standard output");
}

}  // namespace riposte::cli
