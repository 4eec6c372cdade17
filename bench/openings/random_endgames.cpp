#include "bench/openings/random_endgames.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/openings/setups.hpp"
#include "movegen/game/random_position.hpp"
#include "movegen/support/text.hpp"

namespace riposte::openings {

bool is_endgame(const Game& game) {
    constexpr int max_pieces = 8;
    return 64 - std::ranges::count(game.view().squares, no_piece) <= max_pieces;
}

Game random_endgame(const VariantPtr& variant, std::string_view setup, Random& random) {
    // Pieces are drawn from the start position, so that each type is as frequent as in a game.
    const BoardView start = set_up(variant, setup, random).view();
    std::string letters;
    std::array<std::string, 2> pieces;
    for (const Piece piece : start.squares) {
        if (piece == no_piece) continue;
        (kind_of(piece) == king ? letters : pieces[color_of(piece)]) += variant->letter_of(piece);
    }
    for (const WaitingPiece& waiting : start.waiting) {
        pieces[color_of(waiting.piece)] += variant->letter_of(waiting.piece);
    }
    // A pawn rules out a draw by insufficient material.
    letters += random.below(2) == 0 ? 'P' : 'p';
    for (auto left = 1 + random.below(5); left > 0; --left) {
        letters += random.pick(pieces[random.below(2)]);
    }

    std::string rest;
    if (variant->gating == Gating::musketeer) {
        rest = fmt::format("[{}-{}-{}-{}-]", setup[0], setup[1], to_lower(setup[0]),
                           to_lower(setup[1]));
    }
    rest += random.below(2) == 0 ? " w - - 0 1" : " b - - 0 1";
    if (variant->family == Family::chess2) {
        const auto stones = random.below(16);
        rest += fmt::format(" {} {}{}", setup, stones / 4, stones % 4);
    }
    return random_position_with(variant, letters, rest, random);
}

}  // namespace riposte::openings
