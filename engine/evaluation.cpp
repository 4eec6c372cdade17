#include "engine/evaluation.hpp"

#include <utility>

#include "eval/chess/evaluator.hpp"
#include "eval/chess2/evaluator.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/error.hpp"

namespace riposte {
namespace {

chess::Position without_piece(const chess::Position& position, Square square) {
    chess::Setup setup = position.setup();
    setup.squares[square] = no_piece;
    setup.castling_rooks &= ~bit(square);
    setup.en_passant = no_square;
    return {position.variant(), setup};
}

chess2::Position without_piece(chess2::Position position, Square square) {
    position.remove(square);
    return position;
}

template <class Evaluator, class Position>
Score score_for_white(Evaluator& evaluator, const Position& position) {
    const Score score = clamp_evaluation(evaluator.evaluate(position, 0));
    return position.actor() == white ? score : -score;
}

template <class Evaluator, class Position>
Evaluation evaluate_board(Evaluator& evaluator, const Position& position) {
    Evaluation result{score_for_white(evaluator, position), evaluator.has_network(), {}};
    for (const Square square : squares_of(position.occupied() & ~position.pieces(king))) {
        const Score rest = score_for_white(evaluator, without_piece(position, square));
        result.shares.push_back({position.squares()[square], square, false, result.score - rest});
    }
    return result;
}

Evaluation evaluate_family(const chess::Position& position, const Network* network) {
    chess::Evaluator<PortableCpu> evaluator(position, network);
    Evaluation result = evaluate_board(evaluator, position);
    for (const Color color : colors) {
        for (const int slot : chess::slots) {
            chess::Setup setup = position.setup();
            const Square place = std::exchange(setup.reserves.places[color][slot], no_square);
            if (place == no_square) continue;
            const Score rest =
                score_for_white(evaluator, chess::Position(position.variant(), setup));
            result.shares.push_back({make_piece(color, setup.reserves.kinds[slot]),
                                     std::min(place, no_square), true, result.score - rest});
        }
    }
    return result;
}

Evaluation evaluate_family(const chess2::Position& position, const Network* network) {
    chess2::Evaluator<PortableCpu> evaluator(network);
    return evaluate_board(evaluator, position);
}

}  // namespace

Evaluation evaluate_game(const Game& game, const NetworkChoice& networks) {
    if (game.phase() != Phase::move) {
        throw InputError("only a normal turn has an evaluation: not a set-up, king-turn or duel");
    }
    const NetworkPtr network = networks.for_variant(game.variant());
    return std::visit(
        [&](const auto& position) { return evaluate_family(position, network.get()); },
        game.steps().back().position);
}

}  // namespace riposte
