// `riposte survey` produced these tables. docs/testers/figures.md says from which games.
#include "eval/setup_results.hpp"

#include <algorithm>

namespace riposte {
namespace {

constexpr std::string_view surveyed_musketeers = "ACDEFHLMSU";

// clang-format off
constexpr std::array<double, 10> musketeer_values = {
//   A    C     D    E    F    H    L    M    S    U
    7.4, 7.0, 11.6, 6.6, 7.1, 4.9, 6.6, 8.0, 8.3, 5.5};
constexpr std::array<std::array<double, 10>, 10> pair_results = {{
    {50.0, 50.5, 50.9, 50.6, 52.0, 49.6, 50.3, 52.4, 49.6, 49.3},  // Archbishop
    {50.5, 50.0, 48.7, 49.2, 49.7, 50.4, 50.4, 50.5, 49.9, 53.6},  // Cannon
    {50.9, 48.7, 50.0, 52.9, 51.6, 52.7, 51.5, 51.4, 48.7, 50.7},  // Dragon
    {50.6, 49.2, 52.9, 50.0, 51.3, 52.2, 49.8, 50.2, 53.5, 52.0},  // Elephant
    {52.0, 49.7, 51.6, 51.3, 50.0, 50.9, 52.2, 51.0, 49.9, 51.5},  // Fortress
    {49.6, 50.4, 52.7, 52.2, 50.9, 50.0, 50.9, 50.8, 51.7, 50.9},  // Hawk
    {50.3, 50.4, 51.5, 49.8, 52.2, 50.9, 50.0, 51.0, 55.0, 50.3},  // Leopard
    {52.4, 50.5, 51.4, 50.2, 51.0, 50.8, 51.0, 50.0, 50.7, 49.6},  // Chancellor
    {49.6, 49.9, 48.7, 53.5, 49.9, 51.7, 55.0, 50.7, 50.0, 51.9},  // Spider
    {49.3, 53.6, 50.7, 52.0, 51.5, 50.9, 50.3, 49.6, 51.9, 50.0},  // Unicorn
}};
constexpr std::array<std::array<double, 8>, 10> placement_results = {{
    {46.1, 52.0, 53.3, 49.0, 53.7, 51.4, 47.3, 48.3},  // Archbishop
    {44.6, 47.6, 50.5, 49.9, 52.9, 51.3, 52.1, 50.9},  // Cannon
    {44.0, 49.8, 51.0, 51.7, 53.2, 49.9, 50.5, 48.9},  // Dragon
    {44.5, 48.7, 50.3, 50.7, 52.8, 51.2, 50.6, 51.0},  // Elephant
    {46.3, 48.6, 51.7, 50.1, 53.7, 51.2, 48.2, 50.4},  // Fortress
    {44.2, 50.5, 49.2, 50.3, 53.0, 50.1, 51.5, 49.2},  // Hawk
    {47.0, 48.8, 49.9, 49.9, 52.8, 51.4, 49.7, 49.7},  // Leopard
    {44.4, 49.4, 49.4, 50.9, 53.4, 50.5, 50.2, 50.7},  // Chancellor
    {45.4, 48.8, 49.8, 49.9, 53.2, 50.4, 51.9, 50.5},  // Spider
    {45.0, 52.0, 49.5, 49.2, 53.7, 50.7, 52.5, 48.4},  // Unicorn
}};
constexpr std::array<std::array<double, 6>, 6> match_up_results = {{
    {51.8, 26.0, 57.0,  3.5, 24.4, 46.9},  // Classic
    {78.4, 54.8, 93.5, 41.6, 92.8, 52.3},  // Nemesis
    {46.1,  6.3, 55.5,  8.0, 18.8, 46.1},  // Empowered
    {99.4, 68.3, 95.3, 58.7,  3.5, 80.0},  // Reaper
    {77.4, 11.2, 87.5, 97.0, 61.5, 96.0},  // Two Kings
    {63.1, 61.9, 68.1, 29.6,  6.4, 62.7},  // Animals
}};
// clang-format on

}  // namespace

std::optional<double> musketeer_value(char musketeer) {
    const std::size_t index = surveyed_musketeers.find(musketeer);
    if (index == std::string_view::npos) return std::nullopt;
    return musketeer_values[index];
}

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
