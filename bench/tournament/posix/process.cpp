#include "bench/tournament/posix/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <thread>

#include "bench/tournament/players/fault.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::tournament {
namespace {

void reap(pid_t id) {
    while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) continue;
}

/// The leader of a group. It sleeps until the lifeline closes, which the system sees to however
/// its parent dies. As the child of a threaded process, it may make only system calls.
[[noreturn]] void keep_group(int lifeline) {
    if (setpgid(0, 0) != 0) _exit(1);
    // So that killing every "riposte" by name still leaves it to clean up.
    prctl(PR_SET_NAME, "engine-keeper");
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    char byte = 0;
    while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) continue;
    kill(0, SIGKILL);
    _exit(0);
}

std::string locate_program(const Command& command) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (command.program.empty()) {
        const fs::path self = fs::read_symlink("/proc/self/exe", error);
        // After a rebuild, only the link itself still leads to the program that is running.
        return fs::exists(self, error) ? self.string() : "/proc/self/exe";
    }
    const fs::path inside = fs::path(command.directory) / command.program;
    const bool is_path = command.program.find('/') != std::string::npos;
    const bool is_inside = (is_path || !command.directory.empty()) && fs::exists(inside, error);
    if (is_inside) return fs::absolute(inside).string();
    return is_path ? fs::absolute(command.program).string() : command.program;
}

Descriptor open_error_file(const Command& command) {
    const std::string path = command.error_file.empty() ? "/dev/null" : command.error_file;
    Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (file.number() < 0) fail_to("write " + path, errno);
    return file;
}

pid_t spawn(const Command& command, const std::array<int, 3>& streams, pid_t group) {
    std::error_code ignored;
    if (!command.directory.empty() && !std::filesystem::is_directory(command.directory, ignored)) {
        throw InputError(fmt::format("dir {} is not a folder", quote(command.directory)));
    }
    std::vector<std::string> words = command.arguments;
    words.insert(words.begin(), locate_program(command));
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    if (!command.directory.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, command.directory.c_str());
    }
    sigset_t all_signals;
    sigfillset(&all_signals);
    sigset_t no_signals;
    sigemptyset(&no_signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &all_signals);
    posix_spawnattr_setsigmask(&attributes, &no_signals);

    pid_t id = 0;
    const int error =
        posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        const bool has_space = command.program.find(' ') != std::string::npos;
        fail_to(fmt::format("start {}{}", quote(words[0]),
                            has_space ? " (each argument needs an arg= of its own)" : ""),
                error);
    }
    return id;
}

}  // namespace

ProcessGroup::ProcessGroup() : keeper_(fork()) {
    if (keeper_ < 0) fail_to("start a process", errno);
    if (keeper_ == 0) keep_group(lifeline_.reader.number());
    // From both sides, so that the group exists whichever runs first.
    setpgid(keeper_, keeper_);
    lifeline_.reader = Descriptor();
}

ProcessGroup::~ProcessGroup() {
    kill(-keeper_, SIGKILL);
    reap(keeper_);
}

Process::Process(const Command& command, const StopSignal& stop) : stop_(stop) {
    // Writing to a dead engine must be an error, not our own death.
    std::signal(SIGPIPE, SIG_IGN);
    Pipe in;
    Pipe out;
    const Descriptor errors = open_error_file(command);
    id_ = spawn(command, {in.reader.number(), out.writer.number(), errors.number()}, group_.id());
    input_ = std::move(in.writer);
    output_ = std::move(out.reader);
    fcntl(input_.number(), F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    // It is reaped only here, so the number cannot have passed to another process.
    kill(id_, SIGKILL);
    reap(id_);
}

void Process::send(std::string_view text, Instant deadline) {
    received_since_send_ = 0;
    while (!text.empty()) {
        const ssize_t count = write(input_.number(), text.data(), text.size());
        if (count >= 0) {
            text.remove_prefix(count);
        } else if (errno == EAGAIN || errno == EINTR) {
            await(input_, POLLOUT, deadline);
        } else {
            report_exit();
        }
    }
}

std::string_view Process::receive(Instant deadline) {
    constexpr std::size_t longest_line = 1 << 20;
    constexpr std::size_t longest_reply = 16 << 20;
    std::size_t end = buffer_.find('\n', consumed_);
    while (end == std::string::npos) {
        buffer_.erase(0, std::exchange(consumed_, 0));
        if (buffer_.size() > longest_line || received_since_send_ > longest_reply) {
            throw Fault(FaultKind::flood, "floods its output");
        }
        await(output_, POLLIN, deadline);
        std::array<char, 1 << 14> block;
        const ssize_t count = read(output_.number(), block.data(), block.size());
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) report_exit();
        received_since_send_ += count;
        buffer_.append(block.data(), count);
        end = buffer_.find('\n', buffer_.size() - count);
    }
    const std::size_t start = std::exchange(consumed_, end + 1);
    return trim(std::string_view(buffer_).substr(start, end - start));
}

void Process::await(const Descriptor& end, short event, Instant deadline) const {
    while (!stop_.is_requested()) {
        const Milliseconds left = std::chrono::ceil<Milliseconds>(deadline - now());
        if (left.count() <= 0) throw Fault(FaultKind::hang, "does not answer");
        std::array<pollfd, 2> watched = {
            {{end.number(), event, 0}, {stop_.descriptor(), POLLIN, 0}}};
        const auto wait = static_cast<int>(std::min(left, Milliseconds(60'000)).count());
        if (poll(watched.data(), watched.size(), wait) > 0 && watched[0].revents != 0) return;
    }
    throw Stopped();
}

void Process::report_exit() const {
    // A pipe closes a moment before the exit status is there.
    siginfo_t end{};
    for (int tries = 0; tries < 200 && end.si_pid == 0; ++tries) {
        std::this_thread::sleep_for(Milliseconds(tries < 10 ? 1 : 5));
        waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT);
    }
    // A shutdown signals the engines along with us, and that is no fault of theirs.
    if (stop_.is_requested()) throw Stopped();
    if (end.si_pid == 0) throw Fault(FaultKind::crash, "closes its input or output");
    throw Fault(FaultKind::crash, end.si_code == CLD_EXITED
                                      ? fmt::format("exits with status {}", end.si_status)
                                      : fmt::format("dies of signal {}", end.si_status));
}

}  // namespace riposte::tournament
