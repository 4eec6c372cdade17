// Hoppers, lame leapers, riders and the like, against a generator that walks square by square.
#include <set>

#include "movegen/chess/queries.hpp"
#include "movegen/chess/rules.hpp"
#include "movegen/game/random_position.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"

namespace riposte::test {
namespace {

Square step_from(Square from, Offset step) {
    const Bitboard reached = walk(from, step, 1);
    return reached == 0 ? no_square : lowest(reached);
}

Bitboard walked(Square from, Offset step, const MoveComponent& component, Bitboard occupied) {
    if (component.motion == Motion::lame && step_from(from, step) != no_square) {
        Square at = from;
        for (const Offset part : lame_path(step)) {
            if (at != from && has(occupied, at)) return 0;
            at = step_from(at, part);
        }
    }
    bool needs_screen = component.motion == Motion::hop || component.motion == Motion::grasshop;
    Bitboard reached = 0;
    for (int left = component.range; left > 0 && (from = step_from(from, step)) != no_square;
         --left) {
        if (needs_screen) {
            needs_screen = !has(occupied, from);
            continue;
        }
        reached |= bit(from);
        if (has(occupied, from) || component.motion == Motion::grasshop) break;
    }
    return reached;
}

/// The destinations of any piece except a pawn.
Bitboard walked_destinations(const Variant& variant, const Mailbox& squares, Square from) {
    Bitboard occupied = 0;
    for (const Square square : squares_of(all_squares)) {
        occupied |= squares[square] != no_piece ? bit(square) : 0;
    }
    const Color color = color_of(squares[from]);
    Bitboard found = 0;
    for (const MoveComponent& component : variant.pieces[kind_of(squares[from])].components) {
        if (component.is_first_move && !has(variant.double_steps[color], from)) continue;
        found |=
            walked(from, color == white ? component.step : -component.step, component, occupied) &
            ((component.moves ? ~occupied : 0) | (component.captures ? occupied : 0));
    }
    return found;
}

bool is_in_check(const Variant& variant, const Mailbox& squares, Color color) {
    const auto target =
        static_cast<Square>(std::ranges::find(squares, make_piece(color, king)) - squares.begin());
    for (const Square from : squares_of(all_squares)) {
        if (squares[from] == no_piece || color_of(squares[from]) == color) continue;
        const Bitboard attacks = kind_of(squares[from]) == pawn
                                     ? pawn_attacks(~color, bit(from))
                                     : walked_destinations(variant, squares, from);
        if (has(attacks, target)) return true;
    }
    return false;
}

Bitboard pawn_destinations(const chess::Position& position, Square from) {
    const Color us = position.actor();
    const Bitboard one = forward(us, bit(from)) & ~position.occupied();
    const Bitboard two = has(position.variant().double_steps[us], from) ? forward(us, one) : 0;
    return one | (two & ~position.occupied()) | (pawn_attacks(us, bit(from)) & position.occupied());
}

/// Without castling, en passant, promotions' kinds and gating by choice.
std::set<std::string> walked_moves(const chess::Position& position) {
    const Variant& variant = position.variant();
    const Color us = position.actor();
    std::set<std::string> moves;
    for (const Square from : squares_of(position.pieces(us))) {
        const Bitboard targets = position.kind_on(from) == pawn
                                     ? pawn_destinations(position, from)
                                     : walked_destinations(variant, position.squares(), from);
        for (const Square to : squares_of(targets & ~position.pieces(us))) {
            Mailbox squares = position.squares();
            squares[to] = std::exchange(squares[from], no_piece);
            if (is_in_check(variant, squares, us)) continue;
            if (variant.gating == Gating::musketeer && has(position.gates(), from)) {
                squares[from] = make_piece(us, knight);
                if (is_in_check(variant, squares, us)) continue;
            }
            moves.insert(square_name(from) + square_name(to));
        }
    }
    return moves;
}

void check_against_walking(const Game& game) {
    const chess::Position& position = chess_position(game);
    const Variant& variant = game.variant();
    const chess::MoveGenerator<PortableCpu> generator(position);
    INFO(variant.definition << game.fen());
    std::set<std::string> moves;
    std::vector<Action> quiet_checks;
    bool agrees = true;
    for (const Action action : game.legal_actions()) {
        const chess::Position next = after(position, action);
        const bool checks = is_in_check(variant, next.squares(), next.actor());
        agrees &= !is_in_check(variant, next.squares(), game.actor());
        agrees &=
            chess::gives_check<PortableCpu>(position, generator.check_info(), action) == checks;
        agrees &= next.key() == next.compute_key() && generator.is_legal(action);
        if (checks && !chess::Rules<PortableCpu>::is_noisy(position, action)) {
            quiet_checks.push_back(action);
        }
        if (action.type() == ActionType::move || action.type() == ActionType::promotion) {
            moves.insert(square_name(action.from()) + square_name(action.to()));
        }
    }
    for (const Square square : squares_of(position.occupied())) {
        const Bitboard others = position.occupied() & ~king_attacks(square);
        agrees &=
            position.attackers<PortableCpu>(position.potential_attackers(square), square, others) ==
            (position.attackers(white, square, others) | position.attackers(black, square, others));
    }
    REQUIRE(agrees);
    REQUIRE(moves == walked_moves(position));
    REQUIRE(generator.count() == std::ssize(game.legal_actions()));
    REQUIRE(generator.is_threatened() == is_in_check(variant, position.squares(), game.actor()));
    ActionBuffer buffer;
    REQUIRE(std::is_permutation(buffer.data(), generator.generate_quiet_checks(buffer.data()),
                                quiet_checks.begin(), quiet_checks.end()));
    REQUIRE(chess_position(Game(game.variant_ptr(), game.fen())).key() == position.key());
}

std::string random_betza(Random& random) {
    constexpr std::array ways = {"", "", "", "f", "bs", "fh", "l", "hr"};
    constexpr std::array modes = {"", "", "", "m", "c", "i"};
    constexpr std::array atoms = {"pR", "pQ", "gQ", "pB4", "nN",  "nZ", "nC", "nD", "nH", "nG",
                                  "NN", "DD", "CC", "pNN", "gDD", "A2", "R",  "B2", "K",  "D"};
    std::string betza;
    for (auto left = 1 + random.below(3); left > 0; --left) {
        betza += random.pick(ways);
        betza += random.pick(modes);
        // The same letter twice would be read as a rider.
        const std::string atom = random.pick(atoms);
        betza += (betza.ends_with(atom[0]) ? "mc" : "") + atom;
    }
    return betza;
}

VariantPtr variant_with(std::string_view parent, const std::string& lines) {
    return parse_variants("[own:" + std::string(parent) + "]\n" + lines).find("own");
}

std::string tokens_from(const Game& game, std::string_view prefix) {
    std::set<std::string> tokens;
    for (const Action action : game.legal_actions()) {
        if (game.token(action).starts_with(prefix)) tokens.insert(game.token(action));
    }
    return join(tokens);
}

}  // namespace

TEST_CASE("Random pieces have the same moves, checks and SAN as with a naive generator") {
    Random random(14);
    for (int trial = 0; trial < 24; ++trial) {
        // They take the letters of two pieces that are gated, and of the knight.
        std::string lines;
        for (const char* const piece : {"1 = h:", "2 = e:", "3 = n:"}) {
            lines += "customPiece" + (piece + random_betza(random)) + "\n";
        }
        const bool is_musketeer = trial % 2 == 0;
        const VariantPtr variant = variant_with(is_musketeer ? "musketeer" : "seirawan", lines);
        for (int board = 0; board < 8; ++board) {
            // Randomly placed pieces attack the kings far more often, and the pieces on the back
            // ranks hold gates.
            Game game = random_position_with(variant, "KHHEENNRPPPkhheennrppp",
                                             is_musketeer ? "[H-E-h-e-] w - - 0 1" : "[] w - - 0 1",
                                             random);
            if (board == 0) game = Game(variant);
            if (board == 0 && is_musketeer) game.play("H E H@e0 H@e9 E@d0 E@f9");
            for (int ply = 0; ply < (board == 0 ? 30 : 2) && !game.outcome().is_over(); ++ply) {
                check_against_walking(game);
                const Action action = random.pick(game.legal_actions());
                REQUIRE(game.parse_san(game.san(action)) == action);
                game.play(action);
            }
        }
    }
}

TEST_CASE("A hopper's check is made by adding a screen, and met by adding or removing one") {
    const VariantPtr cannons = variant_with("chess", "cannon = c");
    const Game quiet(cannons, "4k3/8/8/8/R7/8/8/K3C3 w");
    CHECK(quiet.san(quiet.parse("a4e4")) == "Re4+");
    CHECK(tokens_from(Game(cannons, "4k3/8/1n6/8/7r/8/8/K3C3 b"), "h4") ==
          "h4a4 h4b4 h4c4 h4d4 h4f4 h4g4 h4h1 h4h2 h4h3 h4h5 h4h6 h4h7 h4h8");
    const Game check(cannons, "4k3/8/4b3/8/7r/8/8/1K2C3 b");
    CHECK(tokens_from(check, "h4") == "h4e4");
    CHECK_THAT(tokens_from(check, "e6"), contains("e6d5"));
}

TEST_CASE("A piece that enters or castles may not become the screen of a check") {
    const VariantPtr gated = variant_with("musketeer", "customPiece1 = y:mRcpR");
    CHECK(tokens_from(Game(gated, "7k/8/8/8/8/8/8/1y1NK3[YdL-y-l-] w"), "d1").empty());
    CHECK(tokens_from(Game(gated, "7k/8/8/8/8/8/8/1y2K3[YeL-y-l-] w"), "e1") ==
          "e1d1 e1d2 e1e2 e1f2");
    const VariantPtr hand = variant_with("seirawan", "cannon = c");
    CHECK(tokens_from(Game(hand, "7k/8/8/8/8/8/8/1c1NK3[H] w D"), "d1b2") == "d1b2");
    CHECK(tokens_from(Game(hand, "k7/8/8/8/8/8/8/1c2K2R[] w K"), "e1g1").empty());
    CHECK(tokens_from(Game(hand, "k7/8/8/8/8/8/1c6/4K2R[] w K"), "e1g1") == "e1g1");
}

TEST_CASE(
    "A first move starts on the second rank, never captures, and can be captured en passant") {
    const VariantPtr variant = variant_with("chess", "customPiece1 = y:fWifH");
    CHECK(tokens_from(Game(variant, "7k/8/8/1p6/8/2Y5/1Y6/Y6K w"), "b2") == "b2b3");
    Game game(variant, "7k/8/8/2p5/p7/2Y5/1Y6/Y6K w");
    CHECK(tokens_from(game, "a1") + ' ' + tokens_from(game, "c3") == "a1a2 c3c4");
    game.play("b2b5");
    CHECK(game.fen() == "7k/8/8/1Yp5/p7/2Y5/8/Y6K b - b3b4b5 1 1");
    for (const char* const capture : {"a4b3", "c5b4"}) {
        Game taken(variant, game.fen());
        taken.play(capture);
        CHECK(taken.view().squares[b5] == no_piece);
    }
    game.play("h8g8 h1g1");
    CHECK(tokens_from(game, "a4") == "a4a3");
    CHECK_THROWS_WITH(Game(variant, "7k/8/8/8/8/8/8/7K w - b3b"), contains("en passant"));
}

}  // namespace riposte::test
