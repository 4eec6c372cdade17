#include "engine/os/stop_signal.hpp"

#include <unistd.h>

#include <csignal>
#include <mutex>

#include "engine/os/posix/descriptor.hpp"

namespace riposte::os {
namespace {

sigset_t sigcont_set() {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCONT);
    return set;
}

}  // namespace

StopSignal::StopSignal() {
    Pipe pipe;
    alarm_ = std::move(pipe.reader);
    alarm_writer_ = std::move(pipe.writer);
}

void StopSignal::watch_signals() {
    watching_instance = this;
    const auto on_signal = [](int /*number*/) {
        if (StopSignal* const stop = watching_instance) stop->request();
    };
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup a closed terminal must not end the match.
        if (std::signal(number, on_signal) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
    // SIGCONT stays pending for `resumptions` to find. A handler could run too late, after another
    // thread had already read its clock.
    const sigset_t blocked = sigcont_set();
    pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

void StopSignal::request() {
    if (requested_.exchange(true)) return;
    [[maybe_unused]] const auto written = write(descriptor(alarm_writer_), "!", 1);
}

int StopSignal::resumptions() {
    static std::mutex mutex;
    static int count = 0;
    const std::lock_guard lock(mutex);
    sigset_t pending;
    sigpending(&pending);
    if (sigismember(&pending, SIGCONT) == 1) {
        const sigset_t blocked = sigcont_set();
        int number = 0;
        sigwait(&blocked, &number);
        ++count;
    }
    return count;
}

}  // namespace riposte::os
