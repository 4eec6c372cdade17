#include "engine/os/stop_signal.hpp"

#include "engine/os/windows/api.hpp"

namespace riposte::os {

StopSignal::StopSignal() : alarm_(make_event()) {}

void StopSignal::watch_signals() {
    watching_instance = this;
    const auto on_event = [](DWORD /*kind*/) -> BOOL {
        StopSignal* const stop = watching_instance;
        if (stop != nullptr) stop->request();
        return stop != nullptr;
    };
    SetConsoleCtrlHandler(on_event, TRUE);
}

void StopSignal::request() {
    requested_ = true;
    SetEvent(raw(alarm_));
}

int StopSignal::resumptions() {
    // Windows has no Ctrl-Z that suspends a process.
    return 0;
}

}  // namespace riposte::os
