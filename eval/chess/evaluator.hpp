// Internal: the chess family's evaluator, as search sees it.
#pragma once

#include "eval/chess/exchange.hpp"
#include "eval/chess/hand_evaluation.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/evaluator.hpp"
#include "eval/network/accumulators.hpp"
#include "movegen/chess/rules.hpp"

namespace riposte::chess {

template <class Cpu>
class Evaluator {
public:
    using Rules = chess::Rules<Cpu>;

    /// For a search from `root`. Without a network, or with a piece that it does not know, the hand
    /// evaluation serves.
    Evaluator(const Position& root, const Network* network)
        : values_(piece_values(root.variant())), encoder_(root.variant()) {
        if (network != nullptr && encoder_.covers(root)) accumulators_.emplace(*network);
    }

    Score evaluate(const Position& position, int ply) {
        if (!accumulators_ || is_mopping_up(position)) {
            return HandEvaluation<Cpu>(values_, position).score();
        }
        // Half-way through the set-up one side may have placed more, which is no advantage.
        if (position.phase() != Phase::move) return draw_score;
        prepare(position, ply);
        return accumulators_->evaluate(ply, position.actor());
    }

    bool has_network() const { return accumulators_.has_value(); }

    void prepare(const Position& position, int ply) {
        if (accumulators_ && !accumulators_->holds(ply, position.key())) {
            accumulators_->update(ply, position.key(), encoder_.scene(position));
        }
    }

    Score gain(const Position& position, Action action) const {
        return material_gain(values_, position, action);
    }
    bool exchange_reaches(const Position& position, Action action, Score threshold) const {
        return chess::exchange_reaches<Cpu>(values_, position, action, threshold);
    }

    static bool gives_check(const Position& position, const Turn<Cpu>& turn, Action action) {
        return chess::gives_check<Cpu>(position, turn.unmaskers(), action);
    }
    static Action* list_quiet_checks(const Turn<Cpu>& turn, Action* buffer) {
        return turn.generate_quiet_checks(buffer);
    }

    static bool is_cornered(const Position& position, const Turn<Cpu>& turn) {
        const Bitboard around = king_attacks(position.king_square(position.actor()));
        return has_several(around & turn.attacked()) &&
               !has_several(around & ~turn.attacked() & ~position.pieces(position.actor()));
    }

    /// Dear pieces should leave attacked squares and keep off them, and safe checks come early.
    int promise(const Position& position, const Turn<Cpu>& turn, Action action) const {
        constexpr int for_safe_check = 12000;
        const bool is_safe = !has(turn.attacked(), action.to());
        const int escape = int{has(turn.attacked(), action.from())} - int{!is_safe};
        return 8 * values_[position.kind_on(action.from())] * escape +
               (is_safe && gives_check(position, turn, action) ? for_safe_check : 0);
    }

    static StructureKeys structure_keys(const Position& position) {
        return pawn_and_piece_keys(position);
    }

private:
    /// Against a bare king all scores look won to the network, so it cannot show the way to mate.
    static bool is_mopping_up(const Position& position) {
        return position.pieces(pawn) == 0 &&
               !(has_several(position.pieces(white)) && has_several(position.pieces(black)));
    }

    PieceValues values_;
    InputEncoder encoder_;
    std::optional<Accumulators> accumulators_;
};

static_assert(CheckingEvaluator<Evaluator<PortableCpu>>);

}  // namespace riposte::chess
