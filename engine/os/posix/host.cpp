#include "engine/os/host.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <system_error>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "engine/os/posix/spawn.hpp"
#include "movegen/support/thread.hpp"

namespace riposte::os {

void prepare_standard_streams() {
    // POSIX streams need no preparation.
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::string file_name_from_gui(std::string_view bytes) { return std::string(bytes); }

std::int64_t memory_bytes() {
    return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
}

void return_freed_memory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 17);
    mallopt(M_ARENA_MAX, 1);
#endif
}

void set_exclusive_port(std::uintptr_t socket) {
    const int yes = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

bool open_in_browser(const std::string& address) {
#ifdef __APPLE__
    const std::string opener = "open";
#else
    const std::string opener = "xdg-open";
#endif
    try {
        // In a process group of its own, so that Ctrl-C ends the server and not the browser.
        const pid_t id =
            spawn({opener, address}, {}, {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}, 0);
        Thread([id] { reap(id); }).detach();
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

}  // namespace riposte::os
