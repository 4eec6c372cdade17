// Internal: the error for input that cannot be used.
#pragma once

#include <stdexcept>

namespace riposte {

/// Bad text, a bad file or a bad request. `what()` names the cause in words fit for the user.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace riposte
