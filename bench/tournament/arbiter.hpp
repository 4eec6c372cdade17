// Internal: plays one game between two engines: asks whoever is to act, and keeps the clocks.
#pragma once

#include <memory>
#include <string>

#include "bench/tournament/adjudication.hpp"
#include "bench/tournament/players/player.hpp"
#include "engine/records/pgn/pgn.hpp"

namespace riposte::tournament {

/// One side of a game.
struct Participant {
    const EngineSettings& settings;
    /// Kept from game to game. The arbiter starts it if it is empty, and empties it on a fault.
    std::unique_ptr<Player>& player;
    std::uint64_t seed;
};

struct PlayedGame {
    /// With scores and times as comments, and the Termination tag.
    pgn::Record record;
    /// How it ended, such as "White wins by checkmate".
    std::string ending = {};
    bool is_forfeit = false;
};

/// Takes the seats by colour. A fault ends the game; only an InputError or Stopped is thrown.
PlayedGame play_game(const Game& opening, const std::array<Participant, 2>& participants,
                     const Adjudication& adjudication, const MatchContext& context);

}  // namespace riposte::tournament
