// Internal: the exception for invalid input.
#pragma once

#include <stdexcept>

namespace riposte {

/// Invalid text, file or request. `what()` states the cause and is shown to the user.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace riposte
