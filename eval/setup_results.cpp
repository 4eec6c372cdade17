// `riposte survey` produced these tables. docs/designers/balance-study.md says from which games.
#include "eval/setup_results.hpp"

#include <algorithm>

namespace riposte {
namespace {

constexpr std::string_view surveyed_musketeers = "ACDEFHLMSU";

// clang-format off
constexpr std::array<double, 10> musketeer_values = {
//   A    C     D    E    F    H    L    M    S    U
    7.0, 6.6, 10.4, 6.4, 6.8, 4.9, 6.2, 7.7, 8.0, 5.3};
constexpr std::array<std::array<double, 10>, 10> pair_results = {{
    {50.0, 53.8, 55.9, 54.2, 55.4, 54.8, 57.8, 55.6, 57.2, 54.6},  // Archbishop
    {53.8, 50.0, 53.1, 53.8, 56.2, 57.1, 54.9, 56.3, 54.5, 58.0},  // Cannon
    {55.9, 53.1, 50.0, 58.2, 54.8, 56.8, 62.1, 54.0, 58.7, 59.5},  // Dragon
    {54.2, 53.8, 58.2, 50.0, 55.8, 59.9, 54.5, 52.4, 56.4, 55.4},  // Elephant
    {55.4, 56.2, 54.8, 55.8, 50.0, 56.4, 56.4, 60.4, 55.0, 52.2},  // Fortress
    {54.8, 57.1, 56.8, 59.9, 56.4, 50.0, 56.3, 57.2, 57.7, 56.8},  // Hawk
    {57.8, 54.9, 62.1, 54.5, 56.4, 56.3, 50.0, 54.2, 55.7, 57.9},  // Leopard
    {55.6, 56.3, 54.0, 52.4, 60.4, 57.2, 54.2, 50.0, 58.2, 54.9},  // Chancellor
    {57.2, 54.5, 58.7, 56.4, 55.0, 57.7, 55.7, 58.2, 50.0, 59.8},  // Spider
    {54.6, 58.0, 59.5, 55.4, 52.2, 56.8, 57.9, 54.9, 59.8, 50.0},  // Unicorn
}};
constexpr std::array<std::array<double, 8>, 10> placement_results = {{
    {46.2, 51.9, 54.7, 50.9, 51.2, 49.1, 48.6, 47.2},  // Archbishop
    {43.2, 51.8, 49.6, 49.0, 54.0, 49.1, 53.8, 49.3},  // Cannon
    {38.8, 48.7, 51.7, 52.9, 56.2, 52.7, 49.1, 49.5},  // Dragon
    {40.4, 48.1, 51.5, 49.8, 55.2, 52.8, 52.6, 49.7},  // Elephant
    {38.6, 49.7, 49.8, 50.5, 56.4, 52.9, 51.0, 51.4},  // Fortress
    {43.4, 56.2, 48.4, 47.6, 54.6, 48.4, 53.4, 48.0},  // Hawk
    {41.6, 50.6, 49.9, 49.6, 57.9, 50.1, 50.1, 50.8},  // Leopard
    {44.3, 47.3, 50.2, 53.3, 56.1, 48.3, 50.6, 50.0},  // Chancellor
    {38.8, 49.3, 49.0, 50.6, 54.0, 52.8, 52.1, 52.7},  // Spider
    {41.8, 55.5, 48.8, 47.0, 53.7, 51.7, 53.6, 47.4},  // Unicorn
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
