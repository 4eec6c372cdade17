#include "movegen/chess2/move.hpp"

namespace riposte::chess2 {

void update_en_passant(Position& position, Color pawn_owner) {
    State& state = position.state;
    const Square passed = state.passed_square;
    const Square victim = shifted(passed, pawn_step(pawn_owner));
    if (has(position.occupied(), passed) || !has(position.pieces(pawn_owner, pawn), victim)) {
        state.passed_square = no_square;
        return;
    }
    const Bitboard takers =
        pawn_attacks_from(pawn_owner, passed) & position.pieces(~pawn_owner, pawn);
    for (const Square from : squares_of(takers)) {
        // A Nemesis pawn that may not capture there is also denied the plain step.
        const bool loses_a_step = position.role_on(from) == Role::nemesis_pawn &&
                                  is_safe_after<PortableCpu>(position, from, passed, 0);
        if (loses_a_step || is_safe_after<PortableCpu>(position, from, passed, bit(victim))) {
            state.en_passant = passed;
        }
    }
}

}  // namespace riposte::chess2
