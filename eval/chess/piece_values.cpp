#include "eval/chess/piece_values.hpp"

namespace riposte::chess {
namespace {

/// The squares attacked on average, in hundredths, with three squares in ten occupied.
int mean_reach(const Movement& movement) {
    constexpr std::array<int, 8> chance_of_open_path = {0, 100, 70, 49, 34, 24, 17, 12};
    int total = 0;
    for (const Square from : squares_of(all_squares)) {
        const Reach& reach = movement.reach[white][from];
        total += 100 * count(reach.leaps);
        for (const Square to : squares_of(reach.slides & ~reach.leaps)) {
            total += chance_of_open_path[distance(from, to)];
        }
    }
    return total / 64;
}

}  // namespace

PieceValues piece_values(const Variant& variant) {
    PieceValues values = {100, 320, 330, 510, 950, 0};
    for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
        // The parabola through nothing, the knight and the queen.
        const int reach = mean_reach(variant.pieces[kind].movement);
        values[kind] = reach * 57 / 100 + reach * reach / 12700;
    }
    return values;
}

}  // namespace riposte::chess
