// Internal: turns stored games into samples for the trainer.
#pragma once

#include <filesystem>
#include <optional>

#include "bench/selfplay/stored_games.hpp"
#include "bench/selfplay/trainer/sample_store.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::selfplay {

struct Dataset {
    explicit Dataset(std::iostream& scratch) : training(scratch), validation(scratch) {}

    std::optional<Family> family;
    std::size_t games = 0;
    DuplicateFilter filter;
    train::SampleStore training;
    /// Whole games, since positions of one game are too alike to test each other.
    train::SampleStore validation;
    /// Those that are not built in, in the order of their inputs.
    std::vector<Movement> new_pieces;

    /// Adds a file, or every self-play file under a folder. A target is the searched score, moved
    /// towards the next position's target by the share `hindsight`: TD(lambda).
    /// Throws an InputError that names the file.
    void add(const std::filesystem::path& path, float hindsight, int threads = 1);
    /// For the inputs of the new pieces.
    std::vector<Recipe> recipes() const;
};

}  // namespace riposte::selfplay
