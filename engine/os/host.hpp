// Internal: the host machine's terminal, memory, sockets and browser.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace riposte::os {

/// Puts the standard streams in binary mode, and makes a terminal show UTF-8 and ANSI escapes.
void prepare_standard_streams();

bool is_terminal(std::FILE* stream);

/// Converts a file name from a GUI to the encoding that std::filesystem expects.
std::string file_name_from_gui(std::string_view bytes);

std::int64_t memory_bytes();

/// Makes the allocator return freed memory to the system. Otherwise each thread keeps its peak.
void return_freed_memory();

/// Call this before `bind`. No other server can then share the port, and ours can reuse it right
/// after a restart.
void set_exclusive_port(std::uintptr_t socket);

/// Returns whether the desktop's program for opening URLs could be started.
bool open_in_browser(const std::string& address);

}  // namespace riposte::os
