#include "tests/support/processes.hpp"

#include <unistd.h>

#include <csignal>
#include <fstream>

#include "engine/os/posix/spawn.hpp"

namespace riposte::test {

int own_process_id() { return getpid(); }

bool is_dead(int process_id) {
    // An orphan stays a zombie where nothing reaps it, as in many containers.
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process_id) + "/stat"), status);
    return kill(process_id, 0) != 0 || status.find(") Z ") != std::string::npos;
}

void kill_outright(int process_id) { kill(process_id, SIGKILL); }

std::string killed_exit_text() { return "dies of signal 9"; }

void crash() {
    kill_outright(getpid());
    std::abort();
}

std::string crashed_exit_text() { return killed_exit_text(); }

void close_output() { close(STDOUT_FILENO); }

int start_own_child(const std::string& argument) {
    return os::spawn({os::executable_path(), argument}, {}, {0, 1, 2}, getpgrp());
}

}  // namespace riposte::test
