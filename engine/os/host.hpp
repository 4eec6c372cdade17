// Internal: the machine that we run on: its terminal, memory, ports and browser.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace riposte::os {

/// From now on the standard streams carry plain bytes, and a terminal shows them as UTF-8 with
/// ANSI escapes.
void prepare_standard_streams();

bool is_terminal(std::FILE* stream);

/// A file name as a GUI sent it, in the encoding that std::filesystem takes.
std::string file_name_from_gui(std::string_view bytes);

std::int64_t memory_bytes();

/// Otherwise each of many threads might keep the most memory that it has ever needed.
void return_freed_memory();

/// Before `bind`. No other server can then share the port, and ours can restart on it at once.
void keep_port_to_ourselves(std::uintptr_t socket);

/// Whether the desktop's opener could be started.
bool open_in_browser(const std::string& address);

}  // namespace riposte::os
