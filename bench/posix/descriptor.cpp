#include "bench/posix/descriptor.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "movegen/support/error.hpp"

namespace riposte {

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to("make a pipe", errno);
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
}

void fail_to(std::string_view deed, int error) {
    const bool is_shortage = error == EAGAIN || error == ENOMEM || error == EMFILE;
    throw InputError(fmt::format("cannot {}: {}{}", deed, std::generic_category().message(error),
                                 is_shortage ? "; lower --concurrency or --threads" : ""));
}

}  // namespace riposte
