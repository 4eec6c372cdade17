#include "bench/tournament/posix/stop_signal.hpp"

#include <unistd.h>

#include <csignal>

namespace riposte::tournament {
namespace {

std::atomic<StopSignal*> watching_signal = nullptr;
std::atomic<int> resumption_count = 0;

void on_signal(int number) {
    if (number == SIGCONT) {
        ++resumption_count;
    } else if (StopSignal* const stop = watching_signal) {
        stop->request();
    }
}

}  // namespace

StopSignal::~StopSignal() {
    StopSignal* self = this;
    watching_signal.compare_exchange_strong(self, nullptr);
}

void StopSignal::watch_signals() {
    watching_signal = this;
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGCONT}) {
        // Under nohup a closed terminal must not end the match.
        if (std::signal(number, on_signal) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
}

void StopSignal::request() {
    if (requested_.exchange(true)) return;
    [[maybe_unused]] const auto written = write(pipe_.writer.number(), "!", 1);
}

int StopSignal::resumptions() { return resumption_count; }

}  // namespace riposte::tournament
