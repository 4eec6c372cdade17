// Internal: the exception for invalid input.
#pragma once

#include <stdexcept>
#include <string>

namespace riposte {

/// Invalid text, file or request. `what()` states the cause and is shown to the user.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause) : std::runtime_error(without_zeros(cause)) {}

private:
    /// A zero byte that came from the input would cut `what()` short.
    static std::string without_zeros(std::string text) {
        for (char& c : text) {
            if (c == '\0') c = '?';
        }
        return text;
    }
};

}  // namespace riposte
