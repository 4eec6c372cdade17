// Internal: the ways in which an engine forfeits a game.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace riposte::tournament {

enum class FaultKind { time, crash, hang, flood, illegal };

/// The PGN Termination tag of each kind. The names are those of cutechess-cli where it has one.
inline constexpr std::array<std::string_view, 5> fault_terminations = {
    "time forfeit", "abandoned", "stalled connection", "rules infraction", "illegal move"};

/// `what()` completes a sentence that starts with the engine's name, as in "exits with status 1".
class EngineFault : public std::runtime_error {
public:
    EngineFault(FaultKind kind, const std::string& description)
        : std::runtime_error(description), kind_(kind) {}

    FaultKind kind() const { return kind_; }
    std::string_view termination() const { return fault_terminations[static_cast<int>(kind_)]; }

private:
    FaultKind kind_;
};

}  // namespace riposte::tournament
