// Internal: a text protocol over an Engine.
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
    /// The input has ended.
    virtual void finish() = 0;
};

}  // namespace riposte
