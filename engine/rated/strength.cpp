#include "engine/rated/strength.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace riposte::rated {
namespace {

struct Row {
    int rating;
    Strength strength;
};

/// From 1000 to 2100 the rows match people's error rates. Outside that range they are tuned so that
/// a gap of 400 scores about 91% in matches. At the low end that needs a lower `model_rating`.
// clang-format off
constexpr auto rows = std::to_array<Row>({
    // rating, {model_rating, nodes, search_weight, tolerance}
    { 800, { 400,  300,  0.0, 0.160}},
    {1100, {1050,  350,  0.0, 0.070}},
    {1300, {1300,  400,  0.0, 0.030}},
    {1550, {1550,  500,  0.3, 0.020}},
    {1950, {1950, 1000,  1.6, 0.010}},
    {2200, {2150, 1200,  2.8, 0.006}},
    {2500, {2300, 2000,  6.0, 0.002}},
    {2800, {2300, 3200, 15.0, 0.001}},
});
// clang-format on

}  // namespace

Strength strength_at(int rating) {
    const auto above = std::find_if(rows.begin() + 1, rows.end() - 1,
                                    [rating](const Row& row) { return row.rating >= rating; });
    const Row& below = *(above - 1);
    const double share =
        static_cast<double>(rating - below.rating) / (above->rating - below.rating);
    const Strength& low = below.strength;
    const Strength& high = above->strength;
    // Each doubling of the nodes gains about the same, so they grow geometrically.
    const double node_growth = static_cast<double>(high.nodes) / static_cast<double>(low.nodes);
    return {
        static_cast<int>(std::lerp(low.model_rating, high.model_rating, share)),
        static_cast<std::uint64_t>(static_cast<double>(low.nodes) * std::pow(node_growth, share)),
        std::lerp(low.search_weight, high.search_weight, share),
        std::lerp(low.tolerance, high.tolerance, share)};
}

}  // namespace riposte::rated
