// Internal: the ways in which an engine forfeits a game.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace riposte::tournament {

enum class FaultKind { time, crash, hang, flood, illegal };

/// The PGN Termination tag of each kind, as cutechess-cli has them where it does.
inline constexpr std::array<std::string_view, 5> fault_terminations = {
    "time forfeit", "abandoned", "stalled connection", "rules infraction", "illegal move"};

/// `what()` goes on from the engine's name: "exits with status 1".
class Fault : public std::runtime_error {
public:
    Fault(FaultKind kind, const std::string& deed) : std::runtime_error(deed), kind_(kind) {}

    FaultKind kind() const { return kind_; }
    std::string_view termination() const { return fault_terminations[static_cast<int>(kind_)]; }

private:
    FaultKind kind_;
};

}  // namespace riposte::tournament
