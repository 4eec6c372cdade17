#include "movegen/board/geometry.hpp"

namespace riposte::tables {
namespace {

constexpr BySquare<Bitboard> reach_table(Offset step, int range) {
    return tabulate([=](Square from) { return walk_all_ways(from, step, range); });
}

/// For each square on a line from `origin`, `value(the whole ray, the part before the square)`.
template <class Function>
constexpr BySquare<Bitboard> along_rays(Square origin, Function value) {
    BySquare<Bitboard> table{};
    for (const Offset step : {Offset{1, 0}, Offset{0, 1}, Offset{1, 1}, Offset{1, -1}}) {
        for (const Offset direction : {step, -step}) {
            const Bitboard whole = walk(origin, direction);
            for (const Square square : squares_of(whole)) {
                table[square] = value(whole, walk(origin, direction, distance(origin, square) - 1));
            }
        }
    }
    return table;
}

}  // namespace

constexpr std::array<BySquare<Bitboard>, 2> pawn_captures = {
    tabulate([](Square from) { return pawn_attacks(white, bit(from)); }),
    tabulate([](Square from) { return pawn_attacks(black, bit(from)); })};
constexpr BySquare<Bitboard> knight_leaps = reach_table({1, 2}, 1);
constexpr BySquare<Bitboard> king_steps = tabulate([](Square from) {
    return walk_all_ways(from, {1, 0}, 1) | walk_all_ways(from, {1, 1}, 1);
});
constexpr BySquare<Bitboard> diagonals = reach_table({1, 1}, 7);
constexpr BySquare<Bitboard> orthogonals = reach_table({1, 0}, 7);

constexpr BySquare<BySquare<Bitboard>> between = tabulate([](Square origin) {
    return along_rays(origin, [](Bitboard, Bitboard before) { return before; });
});
constexpr BySquare<BySquare<Bitboard>> rays = tabulate([](Square origin) {
    return along_rays(origin, [](Bitboard whole, Bitboard) { return whole; });
});

}  // namespace riposte::tables
