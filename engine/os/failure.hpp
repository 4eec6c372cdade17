// Internal: puts a refusal of the system into words.
#pragma once

#include <cerrno>
#include <string>
#include <system_error>

#include "movegen/support/error.hpp"

namespace riposte::os {

inline std::error_code last_errno() { return {errno, std::generic_category()}; }

/// Throws an InputError "cannot <deed>: <the error>", in words that all systems share if any do.
[[noreturn]] inline void fail_to(const std::string& action, std::error_code error) {
    const bool is_out_of_resources = error == std::errc::resource_unavailable_try_again ||
                                     error == std::errc::not_enough_memory ||
                                     error == std::errc::too_many_files_open;
    throw InputError("cannot " + action + ": " + error.default_error_condition().message() +
                     (is_out_of_resources ? "; lower --concurrency or --threads" : ""));
}

}  // namespace riposte::os
