// The tables are those of `riposte survey`. docs/figures.md says which games it read.
#include "eval/setup_results.hpp"

#include <algorithm>

namespace riposte {
namespace {

constexpr std::string_view surveyed_musketeers = "ACDEFHLMSU";

// clang-format off
constexpr std::array<std::array<double, 10>, 10> pair_results = {{
    {50.0, 47.5, 52.5, 53.5, 48.3, 52.7, 47.8, 50.2, 49.5, 52.0},  // Archbishop
    {47.5, 50.0, 48.3, 53.7, 50.7, 49.5, 49.0, 46.5, 43.8, 46.3},  // Cannon
    {52.5, 48.3, 50.0, 42.8, 45.3, 43.8, 49.3, 52.8, 45.0, 52.8},  // Dragon
    {53.5, 53.7, 42.8, 50.0, 53.0, 47.2, 50.2, 49.2, 50.5, 46.0},  // Elephant
    {48.3, 50.7, 45.3, 53.0, 50.0, 46.2, 51.5, 56.5, 51.0, 49.8},  // Fortress
    {52.7, 49.5, 43.8, 47.2, 46.2, 50.0, 53.2, 46.8, 50.2, 52.2},  // Hawk
    {47.8, 49.0, 49.3, 50.2, 51.5, 53.2, 50.0, 51.2, 54.0, 52.8},  // Leopard
    {50.2, 46.5, 52.8, 49.2, 56.5, 46.8, 51.2, 50.0, 48.5, 47.2},  // Chancellor
    {49.5, 43.8, 45.0, 50.5, 51.0, 50.2, 54.0, 48.5, 50.0, 46.0},  // Spider
    {52.0, 46.3, 52.8, 46.0, 49.8, 52.2, 52.8, 47.2, 46.0, 50.0},  // Unicorn
}};
constexpr std::array<std::array<double, 8>, 10> placement_results = {{
    {50.0, 49.6, 50.6, 49.5, 52.2, 48.7, 50.7, 47.6},  // Archbishop
    {51.5, 48.8, 49.0, 51.3, 43.2, 53.0, 50.4, 50.9},  // Cannon
    {42.4, 50.0, 52.7, 51.4, 52.6, 50.7, 48.1, 49.3},  // Dragon
    {48.9, 47.9, 51.7, 48.8, 54.3, 48.7, 51.5, 45.9},  // Elephant
    {43.8, 54.1, 48.0, 54.8, 48.6, 52.9, 48.1, 53.4},  // Fortress
    {43.5, 53.0, 49.9, 49.5, 53.6, 51.3, 49.7, 47.8},  // Hawk
    {49.9, 46.9, 50.7, 52.6, 52.3, 51.5, 48.3, 50.2},  // Leopard
    {41.1, 47.3, 47.0, 54.5, 52.7, 49.6, 57.4, 49.4},  // Chancellor
    {42.2, 45.0, 50.0, 49.5, 52.0, 50.8, 59.1, 52.5},  // Spider
    {42.7, 51.9, 51.0, 50.2, 52.2, 52.7, 50.7, 45.3},  // Unicorn
}};
constexpr std::array<std::array<double, 6>, 6> match_up_results = {{
    {52.9, 35.2, 67.0, 48.7, 68.5, 50.0},  // Classic
    {63.2, 40.5, 71.9, 68.8, 90.4, 50.2},  // Nemesis
    {36.8, 21.7, 50.3, 50.0, 58.2, 41.6},  // Empowered
    {51.9, 26.7, 49.2, 47.7, 32.5, 34.4},  // Reaper
    {33.1, 13.5, 38.9, 72.7, 53.1, 45.7},  // Two Kings
    {47.1, 47.6, 55.4, 61.5, 56.4, 50.5},  // Animals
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
