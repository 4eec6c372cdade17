#include "search/ordering/move_picker.hpp"

#include "eval/chess/evaluator.hpp"
#include "eval/chess2/evaluator.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/mirror.hpp"
#include "tests/support/random_positions.hpp"

namespace riposte::test {
namespace {

std::vector<std::uint32_t> sorted_bits(const std::vector<Action>& actions) {
    std::vector<std::uint32_t> bits;
    bits.reserve(actions.size());
    for (const Action action : actions) bits.push_back(action.bits());
    std::sort(bits.begin(), bits.end());
    return bits;
}

template <class Evaluator, class Position>
std::vector<Action> picked(const Evaluator& evaluator, const Position& position, Action tt_move,
                           Action killer, bool skips_quiets = false) {
    static const auto memory = std::make_unique<ThreadData>();
    PieceToHistory* const history = memory->history.continuation_history(no_history_index);
    const HistoryContext context{position.actor(), 0, {history, history, history}, history};
    const NodeState<typename Evaluator::Rules> state([&] { return position; });
    static const TranspositionTable table(1);
    MovePicker picker(state, evaluator, table, *memory, 0, tt_move, killer, context);
    if (skips_quiets) picker.skip_quiet_non_checks();
    std::vector<Action> actions;
    while (const Action action = picker.next()) actions.push_back(action);
    return actions;
}

}  // namespace

TEST_CASE("MovePicker returns each legal move once, whatever the TT move is") {
    Random random(4);
    for (int i = 0; i < 400; ++i) {
        const Game game = random_position(random);
        if (game.phase() != Phase::move && game.phase() != Phase::king_turn) continue;
        const std::vector<Action> legal = game.legal_actions();
        const Action tt_move = i % 2 == 0
                                   ? random.pick(legal)
                                   : Action::from_bits(random.below(1 << (i % 4 == 1 ? 12 : 21)));
        const Action killer = random.pick(legal);
        const auto* const other = std::get_if<chess2::Position>(&game.steps().back().position);
        CAPTURE(game.fen(), tt_move.bits());
        REQUIRE(sorted_bits(legal) ==
                sorted_bits(
                    other ? picked(chess2::Evaluator<PortableCpu>(nullptr), *other, tt_move, killer)
                          : picked(chess::Evaluator<PortableCpu>(chess_position(game), nullptr),
                                   chess_position(game), tt_move, killer)));
    }
}

TEST_CASE("After skip_quiet_non_checks, MovePicker returns only noisy moves and checks") {
    using Rules = chess::Rules<PortableCpu>;
    const auto check = [](const Game& game) {
        if (game.variant().family != Family::chess) return;
        const chess::Position& position = chess_position(game);
        std::vector<Action> wanted = game.legal_actions();
        std::erase_if(wanted, [&](Action action) {
            return !Rules::is_noisy(position, action) &&
                   Rules::after(position, action).checkers(~game.actor()) == 0;
        });
        CAPTURE(game.fen());
        const chess::Evaluator<PortableCpu> evaluator(position, nullptr);
        REQUIRE(sorted_bits(wanted) == sorted_bits(picked(evaluator, position, {}, {}, true)));
    };
    Random random(6);
    for (int i = 0; i < 500; ++i) check(random_position(random));
    for (const char* variant : {"musketeer", "seirawan"}) for_random_games(variant, 2, check);
    // By castling, and by a musketeer that enters.
    check(game_of("chess", "5k2/8/8/8/8/8/8/4K2R w K"));
    check(game_of("musketeer", "7k/8/8/8/8/8/8/K6B[MhL-m-l-] w"));
}

}  // namespace riposte::test
