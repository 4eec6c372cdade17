// Internal: Windows handles and error codes.
#pragma once

// Must precede windows.h, which would include the older winsock.h.
#include <winsock2.h>

#include <windows.h>

#include <system_error>

#include "engine/os/handle.hpp"

namespace riposte::os {

// NOLINTNEXTLINE(performance-no-int-to-ptr): a HANDLE is an integer with a pointer type.
inline HANDLE raw(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }
inline HANDLE raw(const Handle& handle) { return raw(handle.number()); }

/// Some calls fail with null, and others with INVALID_HANDLE_VALUE.
inline Handle adopt(HANDLE handle) {
    return handle == nullptr ? Handle() : Handle(reinterpret_cast<std::intptr_t>(handle));
}

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Throws an InputError "cannot <action>: <last error>" unless the call succeeded.
void check(bool succeeded, const char* action);

/// Creates a manual-reset event.
Handle make_event();

}  // namespace riposte::os
