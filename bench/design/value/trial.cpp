#include "bench/design/value/trial.hpp"

#include <fmt/format.h>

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

class OddsPosition {
public:
    OddsPosition(const VariantPtr& trial, Random& random)
        : trial_(*trial), random_(random), squares_(Game(trial).view().squares) {}

    std::string fen() {
        // Remove material from both sides, to test the piece on open files and emptier boards too.
        for (auto left = random_.below(4); left > 0; --left)
            remove_from_both_sides(random_.pick(removable_pieces(white, 1)));
        for (auto left = random_.below(5); left > 0; --left) {
            remove_from_both_sides(random_.pick(removable_pieces(white, classical_values[queen])));
        }
        const Color owner = random_.pick(colors);
        const double guess = initial_estimate(trial_);
        // Two copies double the signal, but two strong pieces would cost most of an army.
        double lead = add_piece(owner, guess);
        if (guess < 6) lead += add_piece(owner, guess);
        // Random imbalances in both directions show how much a pawn changes the result.
        balance(owner, lead - (2 * random_.unit() - 1) * (2.5 + guess / 8));
        return fmt::format("{} w KQkq - 0 1", write_fen_board(trial_, squares_));
    }

private:
    double value_on(Square square) const {
        return squares_[square] == no_piece ? 0 : classical_values[kind_of(squares_[square])];
    }

    /// Each side keeps at least four pawns.
    std::vector<Square> removable_pieces(Color color, double max_value) const {
        std::vector<Square> candidates;
        for (const Kind kind : {pawn, knight, bishop, rook, queen}) {
            const Bitboard found = find_pieces(squares_, make_piece(color, kind));
            if (classical_values[kind] > max_value || (kind == pawn && count(found) <= 4)) continue;
            for (const Square square : squares_of(found)) candidates.push_back(square);
        }
        return candidates;
    }

    void remove_from_both_sides(Square square) {
        squares_[square] = squares_[relative(black, square)] = no_piece;
    }

    /// Returns the material that the owner gains.
    double add_piece(Color owner, double guess) {
        for (;;) {
            const Square square = relative(owner, make_square(random_.below(8), 0));
            if (kind_of(squares_[square]) == king || kind_of(squares_[square]) == tested_kind)
                continue;
            const double gain = guess - value_on(square);
            squares_[square] = make_piece(owner, tested_kind);
            return gain;
        }
    }

    /// Removes material from the side that is ahead. Pawns go last, since that also opens lines.
    void balance(Color owner, double lead) {
        while (std::abs(lead) > 0.5) {
            std::vector<Square> candidates =
                removable_pieces(lead > 0 ? owner : ~owner, std::abs(lead) + 0.5);
            if (candidates.empty()) return;
            if (value_on(candidates.back()) > 1) {
                std::erase_if(candidates, [this](Square square) { return value_on(square) == 1; });
            }
            const Square square = random_.pick(candidates);
            lead -= std::copysign(value_on(square), lead);
            squares_[square] = no_piece;
        }
    }

    const Variant& trial_;
    Random& random_;
    Mailbox squares_;
};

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
    constexpr int max_tries = 1000;
    for (int tries = 0; tries < max_tries; ++tries) {
        try {
            Game game(trial, OddsPosition(trial, random).fen());
            if (openings::play_random_plies(game, 2, random)) return {trial, game.fen()};
        } catch (const InputError&) {
            // The piece gives check from where it starts.
            continue;
        }
    }
    throw InputError("the piece wins at once wherever it starts, so no game can measure it");
}

}  // namespace riposte::value
