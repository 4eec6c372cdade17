// Internal: process control that only tests need.
#pragma once

#include <string>

namespace riposte::test {

int own_process_id();
bool is_dead(int process_id);

/// Kills a process with no chance to clean up. `killed_exit_text` is how os::Child describes that.
void kill_outright(int process_id);
std::string killed_exit_text();

[[noreturn]] void crash();
std::string crashed_exit_text();

void close_output();

/// Starts this program again as a plain child, with one argument. Returns its id.
int start_own_child(const std::string& argument);

}  // namespace riposte::test
