// Internal: the interface that the UCI and XBoard front ends share.
#pragma once

#include <string_view>

namespace riposte {

inline constexpr std::string_view engine_name = "Riposte " RIPOSTE_VERSION;
inline constexpr std::string_view engine_authors = "the Riposte developers";

class FrontEnd {
public:
    virtual ~FrontEnd() = default;

    /// Carries out one command, or reports why not. Returns false to quit.
    virtual bool handle(std::string_view line) = 0;
    /// Called at the end of input. Waits for any search that has a limit.
    virtual void finish() = 0;
};

}  // namespace riposte
