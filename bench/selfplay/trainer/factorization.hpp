// Internal: feature factorisation: the trained rows that add up to each input's weights.
#pragma once

#include "eval/nnue/inputs.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::train {

struct Factorization {
    Factorization(Family family, std::vector<Recipe> for_new_inputs);

    std::size_t stored_inputs() const { return factors.size(); }
    std::size_t all_inputs() const { return factors.size() + recipes.size(); }

    /// For each input that the network stores: its own row and the rows that it shares.
    std::vector<std::vector<std::size_t>> factors;
    std::size_t factor_count = 0;
    /// For each input that the network stores: whether only custom pieces use it.
    std::vector<bool> is_attribute;
    /// The composed inputs of custom pieces. Their gradients go to the inputs that they are made
    /// of.
    std::vector<Recipe> recipes;
};

}  // namespace riposte::train
