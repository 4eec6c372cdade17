// Internal: plays one game between two engines, with their clocks and forfeits.
#pragma once

#include <memory>
#include <string>

#include "bench/tournament/adjudication.hpp"
#include "bench/tournament/players/player.hpp"
#include "engine/records/pgn/pgn.hpp"

namespace riposte::tournament {

/// The engine that plays one side of a game.
struct Participant {
    const EngineSettings& settings;
    /// Reused between games. The arbiter starts the engine if this is null, and resets it on a
    /// fault.
    std::unique_ptr<Player>& player;
    std::uint64_t seed;
};

struct PlayedGame {
    /// Includes scores and times as comments, and the Termination tag.
    pgn::Record record;
    /// How it ended, such as "White wins by checkmate".
    std::string ending = {};
    bool is_forfeit = false;
};

/// `participants` is indexed by colour. An engine's fault ends the game. Throws only InputError or
/// Stopped.
PlayedGame play_game(const Game& opening, const std::array<Participant, 2>& participants,
                     const Adjudication& adjudication, const MatchContext& context);

}  // namespace riposte::tournament
