#include "bench/openings/random_endgames.hpp"

#include <algorithm>

#include "bench/openings/setups.hpp"
#include "movegen/game/families.hpp"
#include "movegen/game/random_position.hpp"

namespace riposte::openings {
namespace {

/// The FEN after the board: the game's set-up, with no castling and no piece waiting to enter.
std::string random_fen_state(const Game& game, std::string_view setup, Random& random) {
    const Variant& variant = game.variant();
    PositionDraft draft{.side_to_move = colors[random.below(2)], .armies = game.draft().armies};
    for (const char letter : variant.traits().has_gate_rows ? setup : "") {
        draft.reserves.push_back({variant.find_kind(letter).value()});
    }
    if (draft.armies) {
        const auto stones = static_cast<int>(random.below(16));
        draft.stones = {stones / 4, stones % 4};
    }
    const std::string fen =
        with_family(variant.family, [&](auto type) { return type.write_draft(variant, draft); });
    return fen.substr(fen.find_first_of("[ "));
}

}  // namespace

bool is_endgame(const Game& game) {
    constexpr int max_pieces = 8;
    return 64 - std::ranges::count(game.view().squares, no_piece) <= max_pieces;
}

Game random_endgame(const VariantPtr& variant, std::string_view setup, Random& random) {
    // Pieces are drawn from the start position, so that each type is as frequent as in a game.
    const Game game = set_up(variant, setup, random);
    const BoardView start = game.view();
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
        // A side may start with nothing but its king.
        const std::string& side = pieces[random.below(2)];
        if (!side.empty()) letters += random.pick(side);
    }

    const std::string rest = random_fen_state(game, setup, random);
    return random_position_with(variant, letters, rest, random);
}

}  // namespace riposte::openings
