// Internal: how JavaScript calls a WebAssembly module of the npm package. See wasm.js.
#pragma once

#include <functional>
#include <string>

#include "protocol/library/library.hpp"

namespace riposte::library {

enum class Status { done, input_error, failure, missing_file };

/// Calls `function` with the name and the arguments that JavaScript has written. Keeps its result,
/// or the message of its exception, for JavaScript to read.
Status respond(const std::function<std::string(const std::string&, const Arguments&)>& function);

}  // namespace riposte::library
