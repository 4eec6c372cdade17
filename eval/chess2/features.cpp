#include "eval/chess2/features.hpp"

#include "eval/chess2/values.hpp"

namespace riposte::chess2 {
namespace {

/// The patterns below `as_king` are combinations of the `Borrowed` bits.
constexpr int as_king = 8;
constexpr int as_tiger = 9;
constexpr int as_elephant = 10;
constexpr int pattern_count = 11;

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
    switch (role) {
        case Role::knight:
        case Role::wild_horse: return as_knight;
        case Role::bishop: return as_bishop;
        case Role::rook: return as_rook;
        case Role::queen:
        case Role::nemesis: return as_bishop | as_rook;
        case Role::jungle_queen: return as_knight | as_rook;
        case Role::elegant_queen: return as_king;
        case Role::tiger: return as_tiger;
        case Role::elephant: return as_elephant;
        default: return borrowed;
    }
}

}  // namespace

constexpr std::array<ArmyPieceInfos, all_armies.size()> piece_infos = [] {
    std::array<ArmyPieceInfos, all_armies.size()> table{};
    for (const Army army : all_armies) {
        for (int borrowed = 0; borrowed < as_king; ++borrowed) {
            for (const Kind kind : {knight, bishop, rook, queen}) {
                const Role role = role_of(army, kind);
                if (role == Role::none) continue;
                const BySquare<Reach>& reach = pattern_reaches[pattern_of(role, borrowed)];
                table[static_cast<int>(army)][borrowed][kind] = {&reach, &reach, value_of(role),
                                                                 tier_of(value_of(role))};
            }
        }
    }
    return table;
}();

}  // namespace riposte::chess2
