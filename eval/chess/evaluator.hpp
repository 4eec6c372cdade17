// Internal: the chess family's evaluator, as search sees it.
#pragma once

#include "eval/chess/exchange.hpp"
#include "eval/chess/hand_evaluation.hpp"
#include "eval/evaluator.hpp"
#include "movegen/chess/rules.hpp"

namespace riposte::chess {

template <class Cpu>
class Evaluator {
public:
    using Rules = chess::Rules<Cpu>;

    explicit Evaluator(const Variant& variant) : values_(piece_values(variant)) {}

    Score evaluate(const Position& position, int /*ply*/) const {
        return HandEvaluation<Cpu>(values_, position).score();
    }
    void prepare(const Position& /*position*/, int /*ply*/) {}

    Score gain(const Position& position, Action action) const {
        return material_gain(values_, position, action);
    }
    bool exchange_reaches(const Position& position, Action action, Score threshold) const {
        return chess::exchange_reaches<Cpu>(values_, position, action, threshold);
    }

    /// Dear pieces should leave attacked squares and keep off them.
    int promise(const Position& position, const Turn<Cpu>& turn, Action action) const {
        const Bitboard attacked = turn.safety().attacked;
        return 8 * values_[position.kind_on(action.from())] *
               (int{has(attacked, action.from())} - int{has(attacked, action.to())});
    }

    static StructureKeys structure_keys(const Position& position) {
        const Bitboard pawns = position.pieces(pawn);
        return {pawns + 3 * position.pieces(white, pawn), position.pieces(white) & ~pawns,
                position.pieces(black) & ~pawns};
    }

private:
    PieceValues values_;
};

static_assert(GameEvaluator<Evaluator<PortableCpu>>);

}  // namespace riposte::chess
