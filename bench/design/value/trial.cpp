#include "bench/design/value/trial.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/openings/random_openings.hpp"
#include "eval/chess/piece_values.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/variants/variant_file.hpp"

namespace riposte::value {
namespace {

constexpr std::string_view trial_name = "value";

std::string definition_for(std::string_view betza) {
    return fmt::format("[{}:chess]\ncustomPiece1 = y:{}\n", trial_name, betza);
}

/// The owner gives up orthodox material for the piece, and the armies differ in nothing else. If
/// the opponent gave up material too, any error in `classical_values` would go into the difference,
/// which may be all that a weak piece is worth.
class OddsPosition {
public:
    OddsPosition(const VariantPtr& trial, Random& random)
        : trial_(*trial),
          random_(random),
          squares_(Game(trial).view().squares),
          owner_(random.pick(colors)) {}

    std::string fen(int copies, double price) {
        pay(price);
        // A pair stands on both colours, as bishops do, since a colour-bound piece needs that.
        const int first_color = static_cast<int>(random_.below(2));
        for (int copy = 0; copy < copies; ++copy) add_piece(copy ^ first_color);
        // Remove material from both sides, to test the piece on open files and emptier boards too.
        for (auto left = random_.below(4); left > 0; --left) remove_from_both_sides(1);
        for (auto left = random_.below(4); left > 0; --left) {
            remove_from_both_sides(classical_values[queen]);
        }
        return fmt::format("{} w KQkq - 0 1", write_fen_board(trial_, squares_));
    }

private:
    double value_on(Square square) const { return classical_values[kind_of(squares_[square])]; }

    /// The owner's orthodox pieces, pawns first. It keeps at least four pawns.
    std::vector<Square> removable_pieces(double max_value) const {
        std::vector<Square> candidates;
        for (const Kind kind : {pawn, knight, bishop, rook, queen}) {
            const Bitboard found = find_pieces(squares_, make_piece(owner_, kind));
            if (classical_values[kind] > max_value || (kind == pawn && count(found) <= 4)) continue;
            for (const Square square : squares_of(found)) candidates.push_back(square);
        }
        return candidates;
    }

    /// Pawns go last, since that also opens lines.
    void pay(double price) {
        for (;;) {
            std::vector<Square> candidates = removable_pieces(price + 0.5);
            if (candidates.empty()) return;
            if (value_on(candidates.back()) > 1) {
                std::erase_if(candidates, [this](Square square) { return value_on(square) == 1; });
            }
            const Square square = random_.pick(candidates);
            price -= value_on(square);
            squares_[square] = no_piece;
        }
    }

    /// On a file of this parity, in place of a piece that was paid. If there is none, both sides
    /// lose a minor piece to make room.
    void add_piece(int file_parity) {
        std::vector<Square> vacant;
        std::vector<Square> minor_pieces;
        for (int file = file_parity; file < 8; file += 2) {
            const Square square = relative(owner_, make_square(file, 0));
            const Piece piece = squares_[square];
            if (piece == no_piece) vacant.push_back(square);
            if (piece == make_piece(owner_, knight) || piece == make_piece(owner_, bishop)) {
                minor_pieces.push_back(square);
            }
        }
        const Square square = random_.pick(vacant.empty() ? minor_pieces : vacant);
        if (vacant.empty()) squares_[relative(black, square)] = no_piece;
        squares_[square] = make_piece(owner_, tested_kind);
    }

    void remove_from_both_sides(double max_value) {
        const std::vector<Square> candidates = removable_pieces(max_value);
        if (candidates.empty()) return;
        const Square square = random_.pick(candidates);
        squares_[square] = squares_[relative(black, square)] = no_piece;
    }

    const Variant& trial_;
    Random& random_;
    Mailbox squares_;
    Color owner_;
};

bool can_capture(const Game& game) {
    return std::ranges::any_of(game.legal_actions(),
                               [&](Action action) { return game.describe(action).captured != 0; });
}

}  // namespace

VariantPtr trial_variant(std::string_view betza) {
    // Validate first, so that only Betza notation is pasted into the variant's definition.
    read_betza(betza);
    return parse_variants(definition_for(betza)).find(trial_name);
}

bool is_trial(const Variant& variant) {
    return variant.definition == definition_for(variant.pieces.back().betza);
}

double initial_estimate(const Variant& trial) {
    return chess::estimate_value(trial.pieces[tested_kind].movement) / 103.0;
}

Game trial_start(const VariantPtr& trial, Random& random) {
    // A piece that attacks from behind the pawns may have no start without a capture.
    constexpr int quiet_tries = 50;
    const double guess = initial_estimate(*trial);
    // Two copies double the signal, but two strong pieces would cost most of an army.
    const int copies = guess < 6 ? 2 : 1;
    // Prices on both sides of the guess show how much a pawn changes the result.
    const double price = copies * guess + (2 * random.unit() - 1) * (3 + guess / 8);
    for (int tries = 0; tries < openings::max_opening_tries; ++tries) {
        try {
            Game game(trial, OddsPosition(trial, random).fen(copies, price));
            if (!openings::play_random_plies(game, 2, random)) continue;
            // If a piece hangs, the game is not played at the odds that its start shows.
            const bool is_quiet = !can_capture(game) && !can_capture(game.after_plies(1)) &&
                                  !can_capture(game.after_plies(0));
            if (is_quiet || tries >= quiet_tries) return {trial, game.fen()};
        } catch (const InputError&) {
            // The piece gives check from where it starts.
            continue;
        }
    }
    throw InputError("the piece wins at once wherever it starts, so no game can measure it");
}

}  // namespace riposte::value
