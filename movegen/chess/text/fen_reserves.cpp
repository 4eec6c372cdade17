#include "movegen/chess/text/fen_reserves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte::chess {
namespace {

bool is_reserve(const Variant& variant, Kind kind) {
    return (variant.reserves & kind_bit(kind)) != 0;
}

InputError cannot_wait(const Variant& variant, char letter) {
    return InputError(fmt::format("{} is not a piece that can wait off the board in {}",
                                  quote({&letter, 1}), variant.name));
}

Kind read_reserve_kind(const Variant& variant, char letter) {
    const auto kind = variant.find_kind(letter);
    if (!kind || !is_reserve(variant, *kind)) throw cannot_wait(variant, letter);
    return *kind;
}

Square read_place(Color color, char mark) {
    if (mark == '?') return in_hand;
    if (mark == '-') return no_square;
    if (mark < 'a' || mark > 'h') {
        throw InputError(fmt::format("in the bracket a piece is followed by a file, ? or -, not {}",
                                     quote({&mark, 1})));
    }
    return relative(color, make_square(mark - 'a', 0));
}

/// Returns the slot of `kind`, and assigns it a free one if it has none.
int claim_slot(const Variant& variant, Reserves& reserves, Kind kind) {
    for (const int slot : slots) {
        if (reserves.kinds[slot] == no_kind) reserves.kinds[slot] = kind;
        if (reserves.kinds[slot] == kind) return slot;
    }
    throw InputError(fmt::format("a game has two kinds of musketeer, but here are {}, {} and {}",
                                 variant.pieces[reserves.kinds[0]].name,
                                 variant.pieces[reserves.kinds[1]].name,
                                 variant.pieces[kind].name));
}

/// Assigns the second slot the same kind as the first, if the variant allows that.
bool claim_twin(const Variant& variant, Reserves& reserves, Kind kind) {
    if (!variant.allows_twins || reserves.kinds[0] != kind) return false;
    if (reserves.kinds[1] == no_kind) reserves.kinds[1] = kind;
    return reserves.kinds[1] == kind;
}

void read_outer_row(const Variant& variant, std::string_view text, Color color,
                    Reserves& reserves) {
    const std::string name = fmt::format("the row behind {}", color_name(color));
    const FenRow row = read_fen_row(variant, text, name, '*');
    for (int file = 0; file < 8; ++file) {
        if (row[file] == no_piece) continue;
        const Kind kind = read_reserve_kind(variant, variant.letter_of(row[file]));
        const bool is_twin =
            reserves.places[color][0] != no_square && claim_twin(variant, reserves, kind);
        Square& place = reserves.places[color][is_twin ? 1 : claim_slot(variant, reserves, kind)];
        if (color_of(row[file]) != color || place != no_square) {
            throw InputError(fmt::format("{} may hold only its own musketeers, once each", name));
        }
        place = relative(color, make_square(file, 0));
    }
}

/// Validates a game in which the musketeers are still being picked or placed.
void check_setup(const Setup& setup) {
    const Reserves& reserves = setup.reserves;
    int plies = (reserves.kinds[0] != no_kind) + (reserves.kinds[1] != no_kind);
    bool is_over = plies < 2;
    for (const int slot : slots) {
        for (const Color color : colors) {
            const Square place = reserves.places[color][slot];
            if (reserves.kinds[slot] != no_kind &&
                (is_over ? place != in_hand : place == no_square)) {
                throw InputError(
                    "the bracket is out of order: each piece is placed by White first");
            }
            is_over |= place == in_hand;
            plies += is_over ? 0 : 1;
        }
    }
    if (setup.actor != plies % 2) {
        throw InputError(
            fmt::format("at this point of the set-up {} is to act", color_name(~setup.actor)));
    }
    for (const Square square : squares_of(rank_mask(0) | rank_mask(7))) {
        const Piece piece = setup.squares[square];
        if (piece == no_piece || relative_rank(color_of(piece), square) != 0) {
            throw InputError("until the musketeers are placed, both back ranks must be full");
        }
    }
}

}  // namespace

Reserves read_hands(const Variant& variant, std::string_view text) {
    std::array<std::vector<Kind>, 2> hands;
    for (const char letter : text) {
        const auto kind = variant.find_kind(letter);
        if (!kind || *kind == pawn || *kind == king) throw cannot_wait(variant, letter);
        hands[is_upper(letter) ? white : black].push_back(*kind);
    }
    for (std::vector<Kind>& hand : hands) std::sort(hand.begin(), hand.end());
    std::vector<Kind> kinds;
    std::ranges::set_union(hands[white], hands[black], std::back_inserter(kinds));
    if (kinds.size() > slots.size()) {
        throw InputError(fmt::format(
            "both hands must be drawn from one pair of pieces, as in [QHqh] or [QHq], not {}",
            quote(text)));
    }
    for (const Kind kind : kinds_of(variant.reserves)) {
        if (kinds.size() < 2 && std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
    }
    std::sort(kinds.begin(), kinds.end());

    Reserves reserves{.kinds = {kinds[0], kinds[1]}};
    for (const Color color : colors) {
        std::array<Square, 2>& places = reserves.places[color];
        for (const Kind kind : hands[color]) {
            places[kind == kinds[0] && places[0] != in_hand ? 0 : 1] = in_hand;
        }
    }
    return reserves;
}

Reserves read_musketeer_bracket(const Variant& variant, std::string_view text) {
    const auto malformed = [text] {
        return InputError(fmt::format(
            "the bracket must list White's two pieces and then Black's, as in [LaCblacb], not {}",
            quote(text)));
    };
    if (text.size() != 4 && text.size() != 8) throw malformed();
    const std::size_t per_side = text.size() / 4;
    Reserves reserves;
    for (std::size_t entry = 0; entry < 2 * per_side; ++entry) {
        const Color color = entry < per_side ? white : black;
        const auto slot = static_cast<int>(entry % per_side);
        const char letter = text[2 * entry];
        const Kind kind = read_reserve_kind(variant, letter);
        const bool fits = (slot == 1 && claim_twin(variant, reserves, kind)) ||
                          claim_slot(variant, reserves, kind) == slot;
        if (is_upper(letter) != (color == white) || !fits) throw malformed();
        reserves.places[color][slot] = read_place(color, text[2 * entry + 1]);
    }
    return reserves;
}

Reserves infer_musketeers(const Variant& variant, const Mailbox& squares,
                          const std::array<std::string_view, 2>& outer_rows,
                          std::vector<std::string>& assumptions) {
    Reserves reserves;
    for (const Color color : colors) {
        if (!outer_rows[color].empty()) read_outer_row(variant, outer_rows[color], color, reserves);
    }
    for (const Piece piece : squares) {
        if (is_reserve(variant, kind_of(piece))) claim_slot(variant, reserves, kind_of(piece));
    }
    if (reserves.kinds[1] == no_kind) {
        for (const Kind kind : variant.refusal_pair) {
            if (reserves.kinds[1] == no_kind) claim_slot(variant, reserves, kind);
        }
        // The variant may have only one kind.
        claim_twin(variant, reserves, reserves.kinds[0]);
        assumptions.push_back(fmt::format(
            "the FEN does not name both musketeers: assuming that pawns also promote to {} and {}",
            variant.pieces[reserves.kinds[0]].name, variant.pieces[reserves.kinds[1]].name));
    }
    return reserves;
}

void check_musketeers(const Variant& variant, const Setup& setup) {
    const Reserves& reserves = setup.reserves;
    if (reserves.kinds[1] == no_kind ||
        (reserves.kinds_in_hand(white) | reserves.kinds_in_hand(black)) != 0) {
        check_setup(setup);
    }
    for (const Color color : colors) {
        for (const int slot : slots) {
            const Square gate = reserves.places[color][slot];
            if (gate < no_square &&
                (setup.squares[gate] == no_piece || color_of(setup.squares[gate]) != color)) {
                throw InputError(fmt::format(
                    "the {0} {1} waits behind {2}, where no {0} piece is", color_name(color),
                    variant.pieces[reserves.kinds[slot]].name, square_name(gate)));
            }
        }
        const auto [first, second] = reserves.places[color];
        if (first >= no_square || second >= no_square) continue;
        if (first == second) {
            throw InputError(fmt::format("two musketeers wait behind {}", square_name(first)));
        }
        if (!is_legal_placement_pair(kind_of(setup.squares[first]), kind_of(setup.squares[second]),
                                     variant.castling_partners[color])) {
            throw InputError(fmt::format("{} has musketeers behind both the king and a rook",
                                         color_name(color)));
        }
    }
}

std::string write_reserves(const Variant& variant, const Reserves& reserves) {
    if (reserves.kinds[0] == no_kind) return "";
    std::string text = "[";
    for (const Color color : colors) {
        for (const int slot : slots) {
            if (reserves.kinds[slot] == no_kind) continue;
            const char letter = variant.letter_of(make_piece(color, reserves.kinds[slot]));
            const Square place = reserves.places[color][slot];
            if (variant.gating == Gating::musketeer) {
                text += {letter, place == in_hand     ? '?'
                                 : place == no_square ? '-'
                                                      : file_letter(place)};
            } else if (place == in_hand) {
                text += letter;
            }
        }
    }
    return text + "]";
}

}  // namespace riposte::chess
