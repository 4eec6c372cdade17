// Internal: games.pgn, the one record of a match, from which all else is worked out.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "bench/tournament/arbiter.hpp"
#include "bench/tournament/results/standings.hpp"

namespace riposte::tournament {

/// A game as the file holds it.
struct StoredGame {
    std::string text;
    GameResult result;
};

/// Adds the tags that say which game of the match it is.
StoredGame store_game(PlayedGame played, GameIndex index, const Manifest& manifest);

/// Reads one game at a time, so that the file may be of any size.
class GameFileReader {
public:
    /// The manifest must outlive the reader.
    GameFileReader(std::filesystem::path path, const Manifest& manifest);

    /// Nothing once there is no further whole game. Throws an InputError, with the file and the
    /// line, for a game that is damaged or is not of this match.
    std::optional<StoredGame> next();

    /// Where the games read so far end, in bytes.
    std::uintmax_t offset() const { return offset_; }
    /// Goes on from an earlier `offset`. Line numbers then count from there.
    void seek(std::uintmax_t offset);

private:
    GameResult identify(const std::string& text) const;

    std::filesystem::path path_;
    const Manifest& manifest_;
    Schedule schedule_;
    std::ifstream file_;
    std::uintmax_t offset_ = 0;
    std::size_t line_ = 1;
};

}  // namespace riposte::tournament
