#include "engine/os/child.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>

#include "engine/os/failure.hpp"
#include "engine/os/windows/api.hpp"

namespace riposte::os {
namespace {

/// Quotes an argument so that the child's C runtime parses it back unchanged.
std::string quote_word(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        // Backslashes are special only before a quote.
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

std::wstring command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) line += (line.empty() ? "" : " ") + quote_word(word);
    return std::filesystem::path(line).wstring();
}

Handle open_for_child(const std::filesystem::path& path, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    Handle file = adopt(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    &inheritable, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
    const std::error_code error = last_error();
    if (!file.is_open()) throw_os_error("write " + path.string(), error);
    return file;
}

/// A named pipe, because anonymous pipes do not support overlapped I/O with a timeout.
struct Pipe {
    explicit Pipe(bool is_to_child) {
        static std::atomic<unsigned> count = 0;
        const std::string name = R"(\\.\pipe\riposte-)" + std::to_string(GetCurrentProcessId()) +
                                 "-" + std::to_string(count++);
        constexpr DWORD buffer_size = 1 << 16;
        ours = adopt(CreateNamedPipeA(name.c_str(),
                                      (is_to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                          FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                      PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_size, buffer_size, 0,
                                      nullptr));
        check(ours.is_open(), "make a pipe");
        theirs = open_for_child(name,
                                is_to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                            : GENERIC_WRITE | FILE_READ_ATTRIBUTES,
                                OPEN_EXISTING);
    }

    Handle ours;
    Handle theirs;
};

/// A job object that kills its processes when it is closed. Windows closes it however we exit.
Handle make_job() {
    Handle job = adopt(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second flag makes a crash exit without a dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    check(job.is_open() && SetInformationJobObject(raw(job), JobObjectExtendedLimitInformation,
                                                   &limits, sizeof limits),
          "make a job object");
    return job;
}

/// Starts the process inside the job. It inherits only its own three streams.
Handle spawn(const LaunchOptions& launch, std::array<HANDLE, 3> streams, HANDLE job) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::byte> buffer(size);
    const auto list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(buffer.data());
    check(InitializeProcThreadAttributeList(list, 2, 0, &size), "start a process");
    const std::shared_ptr<void> list_owner(list, DeleteProcThreadAttributeList);
    check(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                    sizeof streams, nullptr, nullptr) &&
              UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job, sizeof job,
                                        nullptr, nullptr),
          "start a process");
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    startup.lpAttributeList = list;

    std::wstring line = command_line(launch.words);
    PROCESS_INFORMATION started{};
    // CREATE_NO_WINDOW detaches it from our console, so that Ctrl-C reaches only us.
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                        EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, nullptr,
                        launch.directory.empty() ? nullptr : launch.directory.c_str(),
                        &startup.StartupInfo, &started)) {
        throw std::system_error(last_error());
    }
    CloseHandle(started.hThread);
    return adopt(started.hProcess);
}

}  // namespace

struct Child::Impl {
    explicit Impl(const StopSignal& signal) : stop(signal) {}

    /// Runs the read or write that `begin` starts.
    template <class Begin>
    std::optional<std::size_t> transfer(const Handle& pipe, Deadline deadline, Begin begin) {
        OVERLAPPED request{};
        request.hEvent = raw(transferred);
        if (!begin(&request)) {
            if (GetLastError() != ERROR_IO_PENDING) return std::nullopt;
            if (!await_transfer(deadline)) CancelIoEx(raw(pipe), &request);
        }
        DWORD count = 0;
        const bool succeeded = GetOverlappedResult(raw(pipe), &request, &count, TRUE);
        if (!succeeded && GetLastError() != ERROR_OPERATION_ABORTED) return std::nullopt;
        return count;
    }

    /// Waits for the full deadline, since a cancelled write does not report how much it wrote.
    bool await_transfer(Deadline deadline) const {
        using std::chrono::milliseconds;
        const std::array watched = {raw(transferred), raw(stop.alarm())};
        while (true) {
            const auto left = std::chrono::ceil<milliseconds>(deadline - Deadline::clock::now());
            if (left.count() <= 0) return false;
            const auto wait = static_cast<DWORD>(std::min(left, milliseconds(60'000)).count());
            const DWORD woken = WaitForMultipleObjects(watched.size(), watched.data(), FALSE, wait);
            if (woken != WAIT_TIMEOUT) return woken == WAIT_OBJECT_0;
        }
    }

    const StopSignal& stop;
    Handle job = make_job();
    Handle transferred = make_event();
    Handle process;
    Handle input;
    Handle output;
};

Child::Child(const LaunchOptions& launch, const StopSignal& stop)
    : impl_(std::make_unique<Impl>(stop)) {
    Pipe in(true);
    Pipe out(false);
    const Handle errors = open_for_child(launch.error_file.empty() ? "NUL" : launch.error_file,
                                         FILE_APPEND_DATA | FILE_READ_ATTRIBUTES, OPEN_ALWAYS);
    impl_->process = spawn(launch, {raw(in.theirs), raw(out.theirs), raw(errors)}, raw(impl_->job));
    impl_->input = std::move(in.ours);
    impl_->output = std::move(out.ours);
}

Child::~Child() {
    TerminateJobObject(raw(impl_->job), 1);
    // The process holds its memory and files until it has exited.
    WaitForSingleObject(raw(impl_->process), INFINITE);
}

int Child::id() const { return static_cast<int>(GetProcessId(raw(impl_->process))); }

std::optional<std::size_t> Child::write(std::string_view bytes, Deadline deadline) {
    return impl_->transfer(impl_->input, deadline, [&](OVERLAPPED* request) {
        return WriteFile(raw(impl_->input), bytes.data(), bytes.size(), nullptr, request);
    });
}

std::optional<std::size_t> Child::read(std::span<char> buffer, Deadline deadline) {
    return impl_->transfer(impl_->output, deadline, [&](OVERLAPPED* request) {
        return ReadFile(raw(impl_->output), buffer.data(), buffer.size(), nullptr, request);
    });
}

std::optional<std::string> Child::exit_description() const {
    if (WaitForSingleObject(raw(impl_->process), 0) != WAIT_OBJECT_0) return std::nullopt;
    DWORD status = 0;
    GetExitCodeProcess(raw(impl_->process), &status);
    constexpr DWORD first_exception = 0xC000'0000;
    constexpr DWORD last_exception = 0xCFFF'FFFF;
    if (status < first_exception || status > last_exception) {
        return "exits with status " + std::to_string(static_cast<int>(status));
    }
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "dies of exception 0x%lX", status);
    return text.data();
}

std::filesystem::path executable_path() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), path.size()));
    return path;
}

std::filesystem::path program_file(std::filesystem::path name) {
    std::error_code ignored;
    return is_regular_file(name, ignored) && name.has_extension() ? name : name += ".exe";
}

std::optional<std::filesystem::path> find_on_path(const std::string& name) {
    // Windows adds ".exe" only to a name without a dot, and so would miss "stockfish-16.1.exe".
    for (const std::filesystem::path file : {name + ".exe", name}) {
        std::wstring found(UNICODE_STRING_MAX_CHARS, L'\0');
        found.resize(
            SearchPathW(nullptr, file.c_str(), nullptr, found.size(), found.data(), nullptr));
        if (std::error_code ignored; std::filesystem::is_regular_file(found, ignored)) return found;
    }
    return std::nullopt;
}

char path_list_separator() { return ';'; }

}  // namespace riposte::os
