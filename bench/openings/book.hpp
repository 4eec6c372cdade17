// Internal: an opening book, read from an EPD or PGN file.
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
    /// Keeps the openings with the given set-ups, or all if none are given, and cuts each after
    /// `plies` normal turns. Validates every opening, and throws an InputError with the file and
    /// line. An empty `encoding` means the default of `Decoding`.
    Book(const std::filesystem::path& path, VariantPtr variant,
         const std::vector<std::string>& setups = {}, std::optional<int> plies = {},
         const std::string& encoding = {});

    /// Cycles through the set-ups, and through the openings of each in file order.
    Game make(std::uint64_t index) const;

    /// A hash of the openings, which does not depend on the file's formatting.
    std::string fingerprint() const;
    /// What the reader assumed, and which finished games it left out.
    const std::vector<std::string>& notes() const { return notes_; }

private:
    /// The openings of one set-up. They are stored as text, because there may be millions.
    struct Group {
        /// One "FEN;tokens" line for each opening. The FEN is empty for the start position.
        std::string lines;
        std::vector<std::size_t> starts;
    };

    VariantPtr variant_;
    std::vector<Group> by_setup_;
    std::vector<std::string> notes_;
};

}  // namespace riposte::openings
