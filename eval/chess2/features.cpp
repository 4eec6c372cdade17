#include "eval/chess2/features.hpp"

#include "eval/chess2/values.hpp"

namespace riposte::chess2 {
namespace {

/// The first three are bits that can be combined. The others are plain values.
enum MovePattern {
    as_knight = 1,
    as_bishop = 2,
    as_rook = 4,
    as_king = 8,
    as_tiger,
    as_elephant,
    pattern_count
};

/// As an approximation, any piece blocks an elephant here.
constexpr std::array<BySquare<Reach>, pattern_count> pattern_reaches = [] {
    std::array<BySquare<Reach>, pattern_count> reaches{};
    for (const Square from : squares_of(all_squares)) {
        const Bitboard knight_leaps = walk_all_ways(from, {1, 2}, 1);
        const Bitboard diagonal = walk_all_ways(from, {1, 1}, 7);
        const Bitboard orthogonal = walk_all_ways(from, {1, 0}, 7);
        for (int pattern = 0; pattern < as_king; ++pattern) {
            reaches[pattern][from] = {(pattern & as_knight) != 0 ? knight_leaps : 0,
                                      ((pattern & as_bishop) != 0 ? diagonal : 0) |
                                          ((pattern & as_rook) != 0 ? orthogonal : 0)};
        }
        reaches[as_king][from].leaps = with_neighbours(bit(from)) ^ bit(from);
        reaches[as_tiger][from].slides = diagonal & boxes<2>[from];
        reaches[as_elephant][from].slides = orthogonal & boxes<3>[from];
    }
    return reaches;
}();

constexpr int pattern_of(Role role, int borrowed) {
    if (role == Role::elegant_queen) return as_king;
    if (role == Role::tiger) return as_tiger;
    return role == Role::elephant ? as_elephant : borrowed;
}

}  // namespace

constexpr std::array<std::array<PieceInfo, 8>, role_count> piece_info_by_role = [] {
    std::array<std::array<PieceInfo, 8>, role_count> table{};
    for (int index = 0; index < role_count; ++index) {
        const auto role = static_cast<Role>(index);
        for (int borrowed = 0; borrowed < as_king; ++borrowed) {
            const BySquare<Reach>& reach = pattern_reaches[pattern_of(role, borrowed)];
            table[index][borrowed] = {&reach, &reach, value_of(role), tier_of(value_of(role))};
        }
    }
    return table;
}();

}  // namespace riposte::chess2
