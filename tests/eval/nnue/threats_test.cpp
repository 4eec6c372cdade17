#include "eval/nnue/features/threats.hpp"

#include <set>

#include "eval/chess/network_inputs.hpp"
#include "eval/chess2/network_inputs.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

using InputSet = std::multiset<Input>;

/// The terms of `attack_defence_index`.
struct AttackAndDefence {
    int attacker;
    int defence;
    bool is_attacked_twice = false;
};

constexpr int by_pawn = 0;
constexpr int by_minor = 1;
constexpr int by_rook = 2;
constexpr int by_king = 4;

Input threat_input(int type, Color target, AttackAndDefence terms) {
    const int number = 6 * terms.attacker + 2 * terms.defence + int{terms.is_attacked_twice};
    return make_input(type, target, relative(target, make_square(number % 4, number / 4)));
}

InputSet threats_in(const Game& game) {
    const ActiveInputs active_inputs =
        game.variant().name == "chess2"
            ? chess2::active_inputs_of(chess2_position(game))
            : chess::InputEncoder(game.variant()).active_inputs(chess_position(game));
    return {active_inputs.threats.active().begin(), active_inputs.threats.active().end()};
}

}  // namespace

TEST_CASE("An attacked piece's input names its cheapest attacker and its defence") {
    constexpr int victims = chess::first_threat_type + king_zone_type_count;
    CHECK(threats_in(game_of("chess")).empty());
    CHECK(threats_in(game_of("chess", "7k/8/2p5/1n6/P7/8/8/1R5K w - - 0 1")) ==
          InputSet{threat_input(victims + knight, black, {by_pawn, 2, true})});
    CHECK(threats_in(game_of("chess", "r6k/8/8/n7/8/8/8/R3B2K w - - 0 1")) ==
          InputSet{threat_input(victims + knight, black, {by_minor, 1, true})});
}

TEST_CASE("An attacked square near a king has an input for its place and its occupant") {
    const auto zone_type = [](int ranks_ahead, int is_beside, int is_occupied) {
        return chess::first_threat_type + 4 * (ranks_ahead + 1) + 2 * is_beside + is_occupied;
    };
    constexpr int victims = chess::first_threat_type + king_zone_type_count;
    // The rook attacks g3 and the pawn on g2, and the pawn shields g1.
    CHECK(threats_in(game_of("chess", "k5r1/8/8/8/8/8/6P1/7K w - - 0 1")) ==
          InputSet{threat_input(zone_type(2, 1, 0), white, {by_rook, 0}),
                   threat_input(zone_type(1, 1, 1), white, {by_rook, 1}),
                   threat_input(victims + pawn, white, {by_rook, 1})});
    const InputSet between_kings = threats_in(game_of("chess", "8/8/8/k7/8/8/K7/8 w - - 0 1"));
    CHECK(between_kings.size() == 4);
    CHECK(between_kings.contains(threat_input(zone_type(2, 0, 0), black, {by_king, 0})));
}

TEST_CASE("A reaper threatens only undefended pieces, and nothing threatens a ghost") {
    constexpr int victims = chess2::first_threat_type + king_zone_type_count;
    const InputSet threats =
        threats_in(game_of("chess2", "q6k/8/r7/8/8/P1P5/1P6/7K w - - 0 1 cr 33"));
    CHECK(threats == InputSet{threat_input(victims + pawn, white, {3, 0})});
    CHECK(threats_in(game_of("chess2", "7k/8/r7/1P6/8/8/8/7K w - - 0 1 cr 33")).empty());
}

}  // namespace riposte::test
