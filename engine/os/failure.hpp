// Internal: turns an error of the operating system into an InputError.
#pragma once

#include <cerrno>
#include <string>
#include <system_error>

#include "movegen/support/error.hpp"

namespace riposte::os {

inline std::error_code last_errno() { return {errno, std::generic_category()}; }

/// Throws an InputError "cannot <action>: <error>". The error has its portable wording if there is
/// one.
[[noreturn]] inline void throw_os_error(const std::string& action, std::error_code error) {
    const bool is_out_of_resources = error == std::errc::resource_unavailable_try_again ||
                                     error == std::errc::not_enough_memory ||
                                     error == std::errc::too_many_files_open;
    throw InputError("cannot " + action + ": " + error.default_error_condition().message() +
                     (is_out_of_resources ? "; lower --concurrency or --threads" : ""));
}

}  // namespace riposte::os
