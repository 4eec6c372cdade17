#include "movegen/game/random_position.hpp"

#include <fmt/format.h>

#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

Mailbox random_board(const Variant& variant, std::string_view letters, Random& random) {
    const int king_squares = 8 * variant.traits().king_ranks;
    Mailbox squares = empty_mailbox;
    for (const char letter : letters) {
        const Piece piece =
            make_piece(is_upper(letter) ? white : black, variant.find_kind(letter).value());
        const int choices = kind_of(piece) == king ? king_squares : 64;
        Square square = no_square;
        while (square == no_square || squares[square] != no_piece) {
            const auto index =
                kind_of(piece) == pawn ? 8 + random.below(48) : random.below(choices);
            square = relative(color_of(piece), static_cast<Square>(index));
        }
        squares[square] = piece;
    }
    return squares;
}

}  // namespace

Game random_position_with(const VariantPtr& variant, std::string_view letters,
                          std::string_view rest, Random& random) {
    constexpr int max_attempts = 1000;
    std::string cause = "the game is over";
    for (int attempts = 0; attempts < max_attempts; ++attempts) {
        const std::string board =
            write_fen_board(*variant, random_board(*variant, letters, random));
        try {
            Game game(variant, board + std::string(rest));
            if (!game.outcome().is_over()) return game;
        } catch (const InputError& error) {
            cause = error.what();
        }
    }
    throw InputError(fmt::format("{} cannot be placed: {}", letters, cause));
}

}  // namespace riposte
