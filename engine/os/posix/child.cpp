#include "engine/os/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <sstream>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "engine/os/failure.hpp"
#include "engine/os/posix/descriptor.hpp"
#include "engine/os/posix/spawn.hpp"

namespace riposte::os {
namespace {

/// Whether the pipe became ready.
bool wait_for_pipe(const Handle& end, short event, const StopSignal& stop,
                   Child::Deadline deadline) {
    using std::chrono::milliseconds;
    const auto left = std::chrono::ceil<milliseconds>(deadline - Child::Deadline::clock::now());
    const auto wait = static_cast<int>(std::clamp<milliseconds::rep>(left.count(), 0, 60'000));
    std::array<pollfd, 2> watched = {
        {{descriptor(end), event, 0}, {descriptor(stop.alarm()), POLLIN, 0}}};
    return poll(watched.data(), watched.size(), wait) > 0 && watched[0].revents != 0;
}

}  // namespace

/// A process group that is killed when this object is destroyed or this process ends, even by `kill
/// -9`. Its leader waits on a pipe from us, which the kernel closes however we exit, and then kills
/// the group.
class ProcessGroup {
public:
    ProcessGroup() {
        Pipe pipe;
        const Handle null_device = open_to_append("/dev/null");
        try {
            leader_ = spawn(
                {"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"}, {},
                {descriptor(pipe.reader), descriptor(null_device), descriptor(null_device)}, 0);
        } catch (const std::system_error& error) {
            throw_os_error("start /bin/sh", error.code());
        }
        leader_input_ = std::move(pipe.writer);
    }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup() {
        kill(-leader_, SIGKILL);
        reap(leader_);
    }

    pid_t id() const { return leader_; }

private:
    Handle leader_input_;
    pid_t leader_ = 0;
};

struct Child::Impl {
    explicit Impl(const StopSignal& signal) : stop(signal) {}

    const StopSignal& stop;
    ProcessGroup group;
    pid_t id = 0;
    Handle input;
    Handle output;
};

Child::Child(const LaunchOptions& launch, const StopSignal& stop) {
    // A new pipe is inheritable until FD_CLOEXEC is set, so no other child may start meanwhile.
    static std::mutex starting;
    const std::lock_guard lock(starting);
    // Writing to a dead child must return an error and not kill us.
    std::signal(SIGPIPE, SIG_IGN);
    impl_ = std::make_unique<Impl>(stop);
    Pipe in;
    Pipe out;
    const Handle errors =
        open_to_append(launch.error_file.empty() ? "/dev/null" : launch.error_file);
    impl_->id = spawn(launch.words, launch.directory,
                      {descriptor(in.reader), descriptor(out.writer), descriptor(errors)},
                      impl_->group.id());
    impl_->input = std::move(in.writer);
    impl_->output = std::move(out.reader);
    fcntl(descriptor(impl_->input), F_SETFL, O_NONBLOCK);
}

Child::~Child() {
    // The child is reaped only here, so its process id cannot have been reused.
    kill(impl_->id, SIGKILL);
    reap(impl_->id);
}

int Child::id() const { return impl_->id; }

std::optional<std::size_t> Child::write(std::string_view bytes, Deadline deadline) {
    const ssize_t count = ::write(descriptor(impl_->input), bytes.data(), bytes.size());
    if (count >= 0) return count;
    if (errno != EAGAIN && errno != EINTR) return std::nullopt;
    wait_for_pipe(impl_->input, POLLOUT, impl_->stop, deadline);
    return 0;
}

std::optional<std::size_t> Child::read(std::span<char> buffer, Deadline deadline) {
    if (!wait_for_pipe(impl_->output, POLLIN, impl_->stop, deadline)) return 0;
    const ssize_t count = ::read(descriptor(impl_->output), buffer.data(), buffer.size());
    if (count < 0 && errno == EINTR) return 0;
    if (count <= 0) return std::nullopt;
    return count;
}

std::optional<std::string> Child::exit_description() const {
    siginfo_t end{};
    waitid(P_PID, impl_->id, &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid == 0) return std::nullopt;
    return (end.si_code == CLD_EXITED ? "exits with status " : "dies of signal ") +
           std::to_string(end.si_status);
}

std::filesystem::path executable_path() {
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::absolute(path.data());
#else
    std::error_code error;
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", error);
    // If the file was replaced by a rebuild, only the link still refers to the running program.
    return exists(self, error) ? self : "/proc/self/exe";
#endif
}

std::filesystem::path program_file(std::filesystem::path name) { return name; }

std::optional<std::filesystem::path> find_on_path(const std::string& name) {
    const char* const variable = std::getenv("PATH");
    std::istringstream folders(variable != nullptr ? variable : "/bin:/usr/bin");
    for (std::string folder; std::getline(folders, folder, path_list_separator());) {
        const std::filesystem::path file = std::filesystem::path(folder) / name;
        std::error_code ignored;
        if (is_regular_file(file, ignored) && access(file.c_str(), X_OK) == 0) {
            return absolute(file);
        }
    }
    return std::nullopt;
}

char path_list_separator() { return ':'; }

}  // namespace riposte::os
