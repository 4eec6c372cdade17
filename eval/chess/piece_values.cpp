#include "eval/chess/piece_values.hpp"

#include "eval/chess/openness.hpp"

namespace riposte::chess {

Score worth_of(const Movement& movement) {
    // The squares reached on average, in hundredths. A capture counts twice as much as a move.
    int total = 0;
    for (const Square from : squares_of(all_squares)) {
        for_each_chance(movement.captures(white, from), from, [&](Square, int percent) {
            total += (movement.is_intricate() ? 2 : 3) * percent;
        });
        if (!movement.is_intricate()) continue;
        for_each_chance(movement.moves(white, from), from,
                        [&](Square, int percent) { total += percent; });
    }
    const int reach = total / (3 * 64);
    // The parabola through nothing, the knight and the queen.
    return reach * 57 / 100 + reach * reach / 12700;
}

PieceValues piece_values(const Variant& variant) {
    PieceValues values = {100, 320, 330, 510, 950, 0};
    for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
        values[kind] = worth_of(variant.pieces[kind].movement);
    }
    return values;
}

}  // namespace riposte::chess
