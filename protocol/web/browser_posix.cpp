#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "protocol/web/browser.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace riposte::web {

bool open_in_browser(std::string address) {
#ifdef __APPLE__
    std::string opener = "open";
#else
    std::string opener = "xdg-open";
#endif
    // In a process group of its own, so that Ctrl-C ends the server and not the browser.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const std::array<char*, 3> arguments = {opener.data(), address.data(), nullptr};
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, opener.c_str(), nullptr, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) return false;
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
    return true;
}

}  // namespace riposte::web
