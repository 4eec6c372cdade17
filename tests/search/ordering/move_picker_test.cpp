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
std::vector<Action> picked(const Evaluator& evaluator, const Position& position, Action hashed,
                           Action killer, bool skips_idle = false) {
    static const auto memory = std::make_unique<ThreadMemory>();
    ActionMerits* const replies = memory->history.replies_to(no_history_index);
    const Circumstances circumstances{position.actor(), 0, {replies, replies, replies}, replies};
    const Site<typename Evaluator::Rules> site([&] { return position; });
    static const HashTable table(1);
    Picker picker(site, evaluator, table, *memory, 0, hashed, killer, circumstances);
    if (skips_idle) picker.skip_idle();
    std::vector<Action> actions;
    while (const Action action = picker.next()) actions.push_back(action);
    return actions;
}

}  // namespace

TEST_CASE("The picker gives each legal action once, whatever the hash table says") {
    Random random(4);
    for (int i = 0; i < 400; ++i) {
        const Game game = random_position(random);
        if (game.phase() != Phase::move && game.phase() != Phase::king_turn) continue;
        const std::vector<Action> legal = game.legal_actions();
        const Action hashed = i % 2 == 0
                                  ? random.pick(legal)
                                  : Action::from_bits(random.below(1 << (i % 4 == 1 ? 12 : 21)));
        const Action killer = random.pick(legal);
        const auto* const other = std::get_if<chess2::Position>(&game.steps().back().position);
        CAPTURE(game.fen(), hashed.bits());
        REQUIRE(
            sorted_bits(legal) ==
            sorted_bits(other ? picked(chess2::Evaluator<PortableCpu>(*other, nullptr), *other,
                                       hashed, killer)
                              : picked(chess::Evaluator<PortableCpu>(chess_position(game), nullptr),
                                       chess_position(game), hashed, killer)));
    }
}

TEST_CASE("Without the idle actions, the picker gives just the noisy ones and the checks") {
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
