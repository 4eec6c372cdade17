// Internal: openings from an EPD or PGN file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "movegen/game/game.hpp"

namespace riposte::openings {

class Book {
public:
    /// Keeps the openings of the given set-ups, or all if there are none, and cuts each after
    /// `plies` normal turns. Checks every one, and throws an InputError with the file and line.
    Book(const std::filesystem::path& path, VariantPtr variant,
         const std::vector<std::string>& setups = {}, std::optional<int> plies = {},
         const std::string& encoding = {});

    /// Takes the set-ups in turn, and the openings of each in the file's order, round and round.
    Game make(std::uint64_t index) const;

    /// The same for two books with the same openings, however their files are laid out.
    std::string fingerprint() const;
    /// What was assumed, and which games were left out for being over.
    const std::vector<std::string>& notes() const { return notes_; }

private:
    /// The openings of one set-up, kept as text since there may be millions.
    struct Group {
        /// Each is "FEN;tokens", with no FEN for the start position.
        std::string lines;
        std::vector<std::size_t> starts;
    };

    VariantPtr variant_;
    std::vector<Group> by_setup_;
    std::vector<std::string> notes_;
};

}  // namespace riposte::openings
