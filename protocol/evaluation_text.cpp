#include "protocol/evaluation_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/evaluation.hpp"

namespace riposte {

std::string evaluation_text(const Game& game, const NetworkChoice& networks) {
    const Evaluation evaluation = evaluate_game(game, networks);
    const Variant& variant = game.variant();
    const Mailbox squares = game.view().squares;
    BySquare<std::string> cells;
    for (const Square square : squares_of(all_squares)) {
        cells[square] = squares[square] == no_piece ? '.' : variant.letter_of(squares[square]);
    }
    std::string waiting;
    for (const auto& [piece, square, is_waiting, score] : evaluation.shares) {
        const std::string cell = fmt::format("{}{:+.2f}", variant.letter_of(piece), score / 100.0);
        if (is_waiting) {
            waiting += fmt::format(
                "Waiting {}: {}\n",
                square == no_square ? "in hand" : "behind " + square_name(square), cell);
        } else {
            cells[square] = cell;
        }
    }

    std::string text = "\nWhat each piece adds for White, in pawns:\n\n";
    for (int rank = 7; rank >= 0; --rank) {
        text += fmt::format(" {}  {:<7}\n", rank + 1,
                            fmt::join(&cells[8 * rank], &cells[8 * rank] + 8, " "));
    }
    text += fmt::format("    {:<7}\n\n", fmt::join(std::string_view("abcdefgh"), " "));
    if (const std::string evaluation_note = networks.evaluation_note(variant);
        !evaluation_note.empty())
        waiting += fmt::format("Note: {}\n", evaluation_note);
    return fmt::format("{}{}Evaluation: {:+.2f} for White, by {}", text, waiting,
                       evaluation.score / 100.0,
                       evaluation.is_by_network ? "the network" : "the hand evaluation");
}

}  // namespace riposte
