// Internal: the parts of SAN and of move tokens that all games share.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "movegen/board/bitboard.hpp"
#include "movegen/game/action.hpp"

namespace riposte {

/// SAN disambiguation: the file, rank or square that tells the piece on `from` from its `rivals`,
/// which could move to the same square.
inline std::string distinguishing_origin(Square from, Bitboard rivals) {
    if (rivals == 0) return "";
    if ((rivals & file_mask(file_of(from))) == 0) return {file_letter(from)};
    if ((rivals & rank_mask(rank_of(from))) == 0) return {rank_digit(from)};
    return square_name(from);
}

/// False if `token` starts with a square that the action does not touch. GUIs send the whole game
/// before every move, so most actions must be ruled out without writing their tokens.
inline bool may_be_token_of(Action action, std::string_view token) {
    const std::optional<Square> first = to_square(token.substr(0, 2));
    return !first || *first == action.from() || *first == action.to();
}

/// Removes the optional signs of a SAN move, and reads 0 as O.
inline std::string bare_san(std::string_view san) {
    std::string bare(san);
    std::erase_if(bare, [](char c) { return c == 'x' || c == ':' || c == '-' || c == '='; });
    std::replace(bare.begin(), bare.end(), '0', 'O');
    return bare;
}

}  // namespace riposte
