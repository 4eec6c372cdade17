#include "eval/chess/piece_values.hpp"

namespace riposte::chess {

Score estimate_value(const Movement& movement) {
    const int reach = movement.average_mobility();
    // A parabola through the origin that fits the values of the knight and the queen.
    return reach * 57 / 100 + reach * reach / 12700;
}

PieceValues piece_values(const Variant& variant) {
    PieceValues values = orthodox_values;
    for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
        values[kind] = estimate_value(variant.pieces[kind].movement);
    }
    return values;
}

}  // namespace riposte::chess
