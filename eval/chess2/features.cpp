#include "eval/chess2/features.hpp"

#include "eval/chess2/values.hpp"

namespace riposte::chess2 {
namespace {

/// The first three add up; the others stand alone.
enum Gait { leaps = 1, slants = 2, runs = 4, steps = 8, pounces, tramples, gait_count };

/// Any piece stops an elephant here, though few do in play.
constexpr std::array<BySquare<Reach>, gait_count> gait_reaches = [] {
    std::array<BySquare<Reach>, gait_count> reaches{};
    for (const Square from : squares_of(all_squares)) {
        const Bitboard knight_leaps = walk_all_ways(from, {1, 2}, 1);
        const Bitboard diagonal = walk_all_ways(from, {1, 1}, 7);
        const Bitboard orthogonal = walk_all_ways(from, {1, 0}, 7);
        for (int gait = 0; gait < steps; ++gait) {
            reaches[gait][from] = {
                (gait & leaps) != 0 ? knight_leaps : 0,
                ((gait & slants) != 0 ? diagonal : 0) | ((gait & runs) != 0 ? orthogonal : 0)};
        }
        reaches[steps][from].leaps = with_neighbours(bit(from)) ^ bit(from);
        reaches[pounces][from].slides = diagonal & boxes<2>[from];
        reaches[tramples][from].slides = orthogonal & boxes<3>[from];
    }
    return reaches;
}();

constexpr int gait_of(Role role, int ways) {
    if (role == Role::elegant_queen) return steps;
    if (role == Role::tiger) return pounces;
    return role == Role::elephant ? tramples : ways;
}

}  // namespace

constexpr std::array<std::array<Officer, 8>, role_count> officers_by_role = [] {
    std::array<std::array<Officer, 8>, role_count> table{};
    for (int index = 0; index < role_count; ++index) {
        const auto role = static_cast<Role>(index);
        for (int ways = 0; ways < steps; ++ways) {
            const BySquare<Reach>& reach = gait_reaches[gait_of(role, ways)];
            table[index][ways] = {&reach, &reach, value_of(role), tier_of(value_of(role))};
        }
    }
    return table;
}();

}  // namespace riposte::chess2
