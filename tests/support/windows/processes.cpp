#include "tests/support/processes.hpp"

#include <io.h>
#include <process.h>

#include "engine/os/child.hpp"
#include "engine/os/windows/api.hpp"

namespace riposte::test {

int own_process_id() { return static_cast<int>(GetCurrentProcessId()); }

bool is_dead(int process_id) {
    const os::Handle process = os::adopt(OpenProcess(SYNCHRONIZE, FALSE, process_id));
    return !process.is_open() || WaitForSingleObject(raw(process), 0) == WAIT_OBJECT_0;
}

void kill_outright(int process_id) {
    TerminateProcess(raw(os::adopt(OpenProcess(PROCESS_TERMINATE, FALSE, process_id))), 9);
}

std::string killed_exit_text() { return "exits with status 9"; }

void crash() {
    // The same end as for an unhandled exception, without the debugger that Wine would start.
    TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION);
    std::abort();
}

std::string crashed_exit_text() { return "dies of exception 0xC0000005"; }

void close_output() {
    // Wine's console keeps a copy of the pipe.
    FreeConsole();
    _close(_fileno(stdout));
}

int start_own_child(const std::string& argument) {
    const std::intptr_t child = _spawnl(_P_NOWAIT, os::executable_path().string().c_str(), "child",
                                        argument.c_str(), nullptr);
    return static_cast<int>(GetProcessId(raw(os::Handle(child))));
}

}  // namespace riposte::test
