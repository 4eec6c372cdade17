// Internal: which of the rows that are trained make up each input's weights.
#pragma once

#include "eval/nnue/inputs.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::train {

struct Factorization {
    Factorization(Family family, std::vector<Recipe> for_new_inputs);

    std::size_t stored_inputs() const { return factors.size(); }
    std::size_t all_inputs() const { return factors.size() + recipes.size(); }

    /// For each of the network's own inputs: a row of its own, and the rows that it shares.
    std::vector<std::vector<std::size_t>> factors;
    std::size_t factor_count = 0;
    /// For each of the network's own inputs: whether only recipes use it.
    std::vector<bool> is_trait;
    /// For the inputs after the network's own. What those learn goes to their parts.
    std::vector<Recipe> recipes;
};

}  // namespace riposte::train
