// Internal: what a survey keeps of one game.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/support/mean.hpp"
#include "bench/support/related_games.hpp"
#include "movegen/game/outcome.hpp"
#include "movegen/game/view.hpp"

namespace riposte::survey {

/// What a game's file says about it, beyond its record.
struct GameOrigin {
    /// The node limit of each move, or 0 if it is not known.
    std::uint64_t nodes = 0;
    /// The normal turns at the start of the record that are its random opening.
    int opening_plies = 0;
    /// The number of set-ups that the run cycles through, or 0 if it is not known.
    std::size_t setup_count = 0;
    /// The run starts some of its games from a random endgame.
    bool has_endgames = false;
    /// In a match, only the games of one round share an opening. Other rounds may start from the
    /// same position, but a clock or a seed makes their games independent.
    std::string round = {};
};

struct DuelCounts {
    int offered = 0;
    int fought = 0;
    int won_by_defender = 0;
};

struct GameFacts {
    GameKeys keys;
    std::uint64_t nodes = 0;
    Result result = Result::draw;
    Termination ending = Termination::adjudication;
    /// The length in moves of each side, as the move number counts it.
    int turns = 0;
    /// A name from `select_setups`.
    std::string setup;
    /// The musketeers that wait behind the back ranks at the start.
    std::vector<WaitingPiece> gates;
    DuelCounts duels = {};
    /// It starts from a random endgame, and so says nothing about the variant's balance.
    bool is_endgame = false;
};

}  // namespace riposte::survey
