#include "engine/os/posix/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "engine/os/failure.hpp"

namespace riposte::os {

Handle::~Handle() {
    if (is_open()) close(descriptor(*this));
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw_os_error("make a pipe", last_errno());
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reader = Handle(ends[0]);
    writer = Handle(ends[1]);
}

Handle open_to_append(const std::filesystem::path& path) {
    Handle file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file.is_open()) throw_os_error("write " + path.string(), last_errno());
    return file;
}

}  // namespace riposte::os
