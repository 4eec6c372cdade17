#include "engine/os/windows/api.hpp"

#include "engine/os/failure.hpp"

namespace riposte::os {

Handle::~Handle() {
    if (is_open()) CloseHandle(raw(*this));
}

void check(bool succeeded, const char* action) {
    const std::error_code error = last_error();
    if (!succeeded) throw_os_error(action, error);
}

Handle make_event() {
    Handle event = adopt(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    check(event.is_open(), "make an event");
    return event;
}

}  // namespace riposte::os
