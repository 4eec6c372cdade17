#include "bench/selfplay/trainer/factorization.hpp"

#include "eval/nnue/network_choice.hpp"

namespace riposte::train {
namespace {

/// Where an input's square only encodes a number, both mirror images share the files a to d.
std::size_t unmirrored(std::size_t input) { return input % 8 < 4 ? input : input ^ 7; }

/// Thermometer encoding: a feature's value n is the sum of the factors 1 to n, so a rare value
/// starts out like its neighbour.
std::vector<std::size_t> cumulative_factors(std::size_t input) {
    const auto color = static_cast<Color>(input / 64 % 2);
    const auto square = static_cast<Square>(input % 64);
    std::vector<std::size_t> steps;
    for (int rank = 0; rank <= relative_rank(color, square); ++rank) {
        steps.push_back(unmirrored(input - square + make_square(file_of(square), rank)));
    }
    return steps;
}

}  // namespace

Factorization::Factorization(Family family, std::vector<Recipe> for_new_inputs)
    : recipes(std::move(for_new_inputs)) {
    const InputLayout layout = input_layout(family);
    const std::size_t first_material_factor = layout.size() * inputs_per_type;
    const std::size_t first_shared_factor = first_material_factor + 2 * layout.size();
    for (std::size_t input = 0; input < first_material_factor; ++input) {
        const InputType& type = layout[input / inputs_per_type];
        is_attribute.push_back(type.group == InputGroup::attributes);
        if (type.group == InputGroup::handcrafted) {
            factors.push_back(cumulative_factors(input));
            continue;
        }
        const std::size_t own = type.group == InputGroup::threats ? unmirrored(input) : input;
        const std::size_t offset = own % inputs_per_type;
        factors.push_back({own, first_material_factor + 2 * type.material_factor + offset / 64});
        for (const std::size_t group : Members<std::size_t>(type.square_factor_mask)) {
            factors.back().push_back(first_shared_factor + group * inputs_per_type + offset);
        }
        factor_count = std::max(factor_count, factors.back().back() + 1);
    }
}

}  // namespace riposte::train
