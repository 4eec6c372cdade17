#include "bench/tournament/posix/stop_signal.hpp"

#include <unistd.h>

#include <csignal>
#include <mutex>

namespace riposte::tournament {
namespace {

std::atomic<StopSignal*> watching_signal = nullptr;

void on_signal(int /*number*/) {
    if (StopSignal* const stop = watching_signal) stop->request();
}

sigset_t only_sigcont() {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCONT);
    return set;
}

}  // namespace

StopSignal::~StopSignal() {
    StopSignal* self = this;
    watching_signal.compare_exchange_strong(self, nullptr);
}

void StopSignal::watch_signals() {
    watching_signal = this;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup a closed terminal must not end the match.
        if (std::signal(number, on_signal) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
    // Left pending for `resumptions`: a handler might run only after a thread had read its clock.
    const sigset_t held = only_sigcont();
    pthread_sigmask(SIG_BLOCK, &held, nullptr);
}

void StopSignal::request() {
    if (requested_.exchange(true)) return;
    [[maybe_unused]] const auto written = write(pipe_.writer.number(), "!", 1);
}

int StopSignal::resumptions() {
    static std::mutex mutex;
    static int count = 0;
    const std::lock_guard lock(mutex);
    const sigset_t held = only_sigcont();
    const timespec no_wait{};
    if (sigtimedwait(&held, nullptr, &no_wait) == SIGCONT) ++count;
    return count;
}

}  // namespace riposte::tournament
