#include "engine/records/pgn/piece_letter_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/records/variant_detection.hpp"
#include "engine/records/xboard/betza_text.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::pgn {
namespace {

std::optional<char> letter_with_moves(std::string_view betza, char letter, const Variant& variant) {
    const std::optional<Kind> own = variant.find_kind(letter);
    if (own && xboard::betza_text(variant.pieces[*own]) == betza) return letter;
    Movement movement;
    try {
        movement = compile_betza(betza);
    } catch (const InputError&) {
        return std::nullopt;
    }
    if (own && variant.pieces[*own].movement == movement) return letter;
    for (const PieceType& piece : variant.pieces) {
        if (piece.movement == movement && piece.letter != variant.pieces[king].letter) {
            return piece.letter;
        }
    }
    return std::nullopt;
}

}  // namespace

PieceLetterMap::PieceLetterMap(std::string_view tag, const Variant& variant) {
    for (const std::string_view entry : split(tag, ';')) {
        const std::vector<std::string_view> halves = split(entry, ':');
        if (halves.size() != 2 || trim(halves[0]).size() != 1) continue;
        const char letter = to_upper(trim(halves[0]).front());
        // The tag lists the king and the pawn only to describe castling and the double step.
        if (variant.find_kind(letter) == king || variant.find_kind(letter) == pawn) continue;
        if (const auto ours = letter_with_moves(trim(halves[1]), letter, variant); !ours) {
            unknown_pieces_[letter] = trim(halves[1]);
        } else if (*ours != letter) {
            letters_[letter] = *ours;
        }
    }
}

std::string PieceLetterMap::changes() const {
    std::vector<std::string> pairs;
    pairs.reserve(letters_.size());
    for (const auto& [theirs, ours] : letters_)
        pairs.push_back(fmt::format("{} as {}", theirs, ours));
    return join(pairs, ", ");
}

char PieceLetterMap::translate(char letter) const {
    if (const auto found = unknown_pieces_.find(to_upper(letter)); found != unknown_pieces_.end()) {
        throw InputError(fmt::format("VariantMen gives {} the moves {}, which no piece here has",
                                     found->first, quote(found->second)));
    }
    const auto found = letters_.find(to_upper(letter));
    if (found == letters_.end()) return letter;
    return is_upper(letter) ? found->second : to_lower(found->second);
}

std::string PieceLetterMap::translate_fen(std::string fen) const {
    const std::size_t end = std::min(fen.find(' '), fen.size());
    const std::size_t bracket = std::min(fen.find('['), end);
    // In Musketeer's bracket every second letter is a file.
    const bool has_files = bracket < end && variant_name_by_form(fen) == "musketeer";
    for (std::size_t at = 0; at < end; ++at) {
        if (!has_files || at < bracket || (at - bracket) % 2 == 1) fen[at] = translate(fen[at]);
    }
    return fen;
}

std::string PieceLetterMap::translate_move(std::string move) const {
    if (letters_.empty() && unknown_pieces_.empty()) return move;
    const bool is_token = move.size() == 5 && to_square(move.substr(0, 2)) && is_digit(move[3]);
    const bool castles = move.starts_with("O-O");
    for (std::size_t at = 0; at < move.size(); ++at) {
        const bool names_piece = is_upper(move[at]) && !(castles && move[at] == 'O');
        if (names_piece || (is_token && at == 4)) move[at] = translate(move[at]);
    }
    return move;
}

}  // namespace riposte::pgn
