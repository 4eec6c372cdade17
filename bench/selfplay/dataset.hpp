// Internal: turns stored games into training samples.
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
    /// Whole games are held out, because the positions of one game are correlated.
    train::SampleStore validation;
    /// The custom pieces, in the order of their inputs.
    std::vector<Movement> custom_pieces;

    /// Adds a file, or every self-play file under a folder, and skips games that were added before.
    /// Targets are TD(lambda), with `hindsight` as lambda. Throws an InputError that names the
    /// file.
    void add(const std::filesystem::path& path, float hindsight, int threads = 1);
    /// How the inputs of the custom pieces are composed.
    std::vector<Recipe> recipes() const;
};

}  // namespace riposte::selfplay
