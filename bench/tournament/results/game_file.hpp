// Internal: writes and reads games.pgn, from which all results of a match are computed.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "bench/tournament/arbiter.hpp"
#include "bench/tournament/results/standings.hpp"

namespace riposte::tournament {

/// A game's PGN text and its result.
struct StoredGame {
    std::string text;
    GameResult result;
};

/// Writes the game as PGN, with the tags that identify it within the match.
StoredGame store_game(PlayedGame played, GameIndex index, const Manifest& manifest);

/// Reads one game at a time, so that the file may be of any size.
class GameFileReader {
public:
    /// The manifest must outlive the reader.
    GameFileReader(std::filesystem::path path, const Manifest& manifest);

    /// Returns nothing after the last complete game. Throws an InputError with the file and line
    /// for a game that is damaged or belongs to another match.
    std::optional<StoredGame> next();

    /// The byte offset after the last game that was read.
    std::uintmax_t offset() const { return offset_; }
    /// Continues from an earlier `offset`. Line numbers then count from there.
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
