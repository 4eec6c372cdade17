#include "engine/os/host.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdlib>
#include <filesystem>

#include "engine/os/windows/api.hpp"

// After windows.h, which it needs.
#include <shellapi.h>

// Windows shells do not expand wildcards such as "shard-*". This makes the C runtime do so.
extern "C" {
int _dowildcard = -1;  // NOLINT(readability-identifier-naming)
}

namespace riposte::os {
namespace {

HANDLE handle_of(std::FILE* stream) { return raw(_get_osfhandle(_fileno(stream))); }

}  // namespace

void prepare_standard_streams() {
    for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    // Redirected standard error would otherwise be buffered until the program exits.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    if (!is_terminal(stdout) && !is_terminal(stderr)) return;

    // The console outlives us, and the next program expects its old code page.
    static const UINT old_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(old_page);
    });
    if (DWORD mode = 0; GetConsoleMode(handle_of(stderr), &mode)) {
        SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

bool is_terminal(std::FILE* stream) {
    // `isatty` would report NUL as a terminal.
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

std::string file_name_from_gui(std::string_view bytes) {
    const auto size = static_cast<int>(bytes.size());
    if (size == 0 ||
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes.data(), size, nullptr, 0) > 0) {
        return std::string(bytes);
    }
    // WinBoard writes in the code page of the system's language.
    DWORD page = 0;
    GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE | LOCALE_RETURN_NUMBER,
                   reinterpret_cast<LPWSTR>(&page), sizeof page / sizeof(wchar_t));
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(MultiByteToWideChar(page, 0, bytes.data(), size, wide.data(), size));
    return std::filesystem::path(wide).string();
}

std::int64_t memory_bytes() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return static_cast<std::int64_t>(status.ullTotalPhys);
}

void return_freed_memory() {
    // All threads share one heap, which already returns freed memory.
}

void set_exclusive_port(std::uintptr_t socket) {
    const BOOL yes = TRUE;
    setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes),
               sizeof yes);
}

bool open_in_browser(const std::string& address) {
    constexpr std::intptr_t last_error_code = 32;
    const HINSTANCE result =
        ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    return reinterpret_cast<std::intptr_t>(result) > last_error_code;
}

}  // namespace riposte::os
