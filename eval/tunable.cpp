#include "eval/tunable.hpp"

#include <cstdio>
#include <cstdlib>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {

int tuned_value(const char* variable, int default_value, int min, int max) {
    const char* const text = std::getenv(variable);
    try {
        return text ? static_cast<int>(parse_integer(text, variable, min, max)) : default_value;
    } catch (const InputError& error) {
        // This runs before `main`, so nothing could catch the exception.
        std::fprintf(stderr, "riposte: %s\n", error.what());
        std::_Exit(2);
    }
}

}  // namespace riposte
