// The tables are those of `riposte survey`. docs/figures.md says which games it read.
#include "eval/setup_results.hpp"

#include <algorithm>

namespace riposte {
namespace {

constexpr std::string_view surveyed_musketeers = "ACDEFHLMSU";

// clang-format off
constexpr std::array<std::array<double, 10>, 10> pair_results = {{
    {50.0, 48.8, 48.2, 49.9, 49.8, 48.4, 51.0, 51.0, 49.2, 50.7},  // Archbishop
    {48.8, 50.0, 50.7, 50.8, 49.5, 50.7, 49.4, 49.5, 48.8, 48.9},  // Cannon
    {48.2, 50.7, 50.0, 48.9, 50.4, 50.7, 52.5, 50.2, 49.8, 49.8},  // Dragon
    {49.9, 50.8, 48.9, 50.0, 51.7, 51.7, 49.4, 49.9, 50.5, 48.7},  // Elephant
    {49.8, 49.5, 50.4, 51.7, 50.0, 50.8, 50.3, 50.3, 49.4, 49.0},  // Fortress
    {48.4, 50.7, 50.7, 51.7, 50.8, 50.0, 49.7, 51.6, 49.0, 51.0},  // Hawk
    {51.0, 49.4, 52.5, 49.4, 50.3, 49.7, 50.0, 50.2, 50.8, 49.7},  // Leopard
    {51.0, 49.5, 50.2, 49.9, 50.3, 51.6, 50.2, 50.0, 49.5, 49.7},  // Chancellor
    {49.2, 48.8, 49.8, 50.5, 49.4, 49.0, 50.8, 49.5, 50.0, 51.2},  // Spider
    {50.7, 48.9, 49.8, 48.7, 49.0, 51.0, 49.7, 49.7, 51.2, 50.0},  // Unicorn
}};
constexpr std::array<std::array<double, 8>, 10> placement_results = {{
    {48.1, 49.8, 49.8, 49.7, 51.7, 51.0, 49.0, 49.7},  // Archbishop
    {46.2, 48.1, 50.5, 51.2, 52.0, 50.5, 50.6, 50.0},  // Cannon
    {45.0, 49.3, 49.8, 52.0, 50.5, 50.0, 50.6, 50.1},  // Dragon
    {46.0, 50.3, 51.2, 50.5, 52.3, 51.2, 50.2, 49.2},  // Elephant
    {45.9, 49.7, 49.7, 51.4, 51.8, 51.7, 51.2, 49.1},  // Fortress
    {45.2, 50.3, 50.7, 51.7, 50.4, 49.4, 51.6, 48.1},  // Hawk
    {44.9, 48.9, 50.4, 51.3, 52.5, 50.0, 50.6, 50.4},  // Leopard
    {46.2, 49.2, 49.8, 51.7, 53.6, 48.7, 50.3, 49.0},  // Chancellor
    {46.0, 49.2, 49.5, 50.6, 52.1, 51.3, 51.8, 50.6},  // Spider
    {45.5, 52.2, 49.3, 50.0, 53.3, 50.1, 51.0, 48.6},  // Unicorn
}};
constexpr std::array<std::array<double, 6>, 6> match_up_results = {{
    {49.9, 34.6, 61.2, 36.8, 56.7, 54.0},  // Classic
    {67.1, 50.2, 80.7, 56.2, 86.6, 53.6},  // Nemesis
    {40.0, 17.5, 51.2, 40.6, 41.7, 45.6},  // Empowered
    {63.4, 46.1, 65.8, 51.5, 18.9, 50.0},  // Reaper
    {48.1, 13.4, 56.7, 83.8, 52.3, 70.1},  // Two Kings
    {49.6, 48.9, 53.8, 51.7, 31.0, 49.8},  // Animals
}};
// clang-format on

}  // namespace

double pair_percent(char first, char second) {
    const std::size_t row = surveyed_musketeers.find(first);
    const std::size_t column = surveyed_musketeers.find(second);
    return std::max(row, column) == std::string_view::npos ? 50 : pair_results[row][column];
}

double placement_percent(char musketeer, int file) {
    const std::size_t row = surveyed_musketeers.find(musketeer);
    return row == std::string_view::npos ? 50 : placement_results[row][file];
}

double match_up_percent(Army whites, Army blacks) {
    return match_up_results[static_cast<int>(whites)][static_cast<int>(blacks)];
}

}  // namespace riposte
