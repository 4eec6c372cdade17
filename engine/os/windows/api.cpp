#include "engine/os/windows/api.hpp"

#include "engine/os/failure.hpp"

namespace riposte::os {

Handle::~Handle() {
    if (is_open()) CloseHandle(raw(*this));
}

void check(bool is_done, const char* deed) {
    const std::error_code error = last_error();
    if (!is_done) fail_to(deed, error);
}

Handle make_event() {
    Handle event = adopt(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    check(event.is_open(), "make an event");
    return event;
}

}  // namespace riposte::os
