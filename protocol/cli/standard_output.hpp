// Internal: makes a failed write to standard output an error.
#pragma once

namespace riposte::cli {

/// Throws an InputError if this or any earlier write to standard output failed.
void flush_standard_output();

}  // namespace riposte::cli
