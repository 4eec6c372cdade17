#include "movegen/chess/position.hpp"

namespace riposte::chess {

constexpr std::array<std::array<CastlingPaths, 8>, 8> first_rank_castling_paths = [] {
    const auto span = [](Square a, Square b) {
        return 2 * bit(std::max(a, b)) - bit(std::min(a, b));
    };
    std::array<std::array<CastlingPaths, 8>, 8> paths{};
    for (const Square king_from : squares_of(rank_mask(0))) {
        for (const Square rook_from : squares_of(rank_mask(0))) {
            const auto [king_to, rook_to] = castling_squares(king_from, rook_from);
            const Bitboard all = span(king_from, king_to) | span(rook_from, rook_to);
            paths[king_from][rook_from] = {
                (span(king_from, king_to) ^ bit(king_from)) | bit(king_to),
                all & ~bit(king_from) & ~bit(rook_from)};
        }
    }
    return paths;
}();

Position::Position(const Variant& variant, const Setup& setup)
    : variant_(&variant),
      castling_rooks_(setup.castling_rooks),
      gates_(setup.gates),
      halfmove_clock_(setup.halfmove_clock),
      move_number_(setup.move_number),
      reserves_(setup.reserves),
      actor_(setup.actor),
      has_path_conditions_(variant.has_path_conditions()) {
    for (const Square square : squares_of(all_squares)) {
        if (setup.squares[square] != no_piece) put(setup.squares[square], square);
    }
    update_rights();
    key_ ^= rights_key() ^ (actor_ == black ? black_to_act_key : 0);
    if (setup.en_passant == no_square) return;
    if (setup.en_passant_victim == no_square) {
        offer_en_passant(setup.en_passant);
    } else {
        offer_en_passant_on_piece(setup.en_passant, setup.en_passant_victim);
    }
}

Setup Position::setup() const {
    return {squares_,     actor_,    castling_rooks_, en_passant_,       halfmove_clock_,
            move_number_, reserves_, gates_,          en_passant_victim_};
}

Bitboard Position::path_attackers(Square square, Bitboard occupied) const {
    Bitboard found = 0;
    for (const Square from : squares_of(pieces(first_fairy))) {
        const MoveSet& move_set = movement_on(from).captures(color_of(piece_on(from)), from);
        if (has(move_set.path_targets, square) && has(move_set.open_paths(occupied), square)) {
            found |= bit(from);
        }
    }
    return found;
}

bool Position::has_mating_material() const {
    if ((pieces(pawn) | orthogonal_sliders() | pieces(first_fairy) | gates_) != 0) return true;
    const Bitboard bishops = pieces(bishop);
    if (pieces(knight) != 0) return has_several(pieces(knight) | bishops);
    return (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
}

Key Position::castling_and_gates_key() const {
    // Both sets lie on the back ranks, so a rotated copy of one cannot overlap the other.
    return state_key(1, castling_rooks_ | std::rotl(gates_, 16));
}

Key Position::reserves_key() const {
    const auto bits_of = [this](int slot) -> std::uint64_t {
        return reserves_.kinds[slot] << 16 | reserves_.places[white][slot] << 8 |
               reserves_.places[black][slot];
    };
    return state_key(2, bits_of(0) << 24 | bits_of(1));
}

/// Updates the gates and the phase from the reserves.
void Position::update_rights() {
    if (variant_->gating == Gating::musketeer) {
        gates_ = reserves_.gates();
        phase_ = reserves_.kinds[1] == no_kind           ? Phase::pick
                 : reserves_.places[black][1] == in_hand ? Phase::place
                                                         : Phase::move;
    } else if (gates_ != 0) {
        for (const Color color : colors) {
            if (reserves_.kinds_in_hand(color) == 0) gates_ &= ~relative_rank_mask(color, 0);
        }
    }
}

[[gnu::flatten]] void Position::play_special(Action action) {
    if (phase_ != Phase::move) return play_setup(action);
    const Square from = action.from();
    const Bitboard touched = squares_touched(action);
    const bool is_king = kind_on(from) == king;
    const bool opens_gate = (gates_ & touched) != 0;
    const Bitboard fled =
        opens_gate && is_king && variant_->check_forfeits_gate ? checkers(actor_) : 0;
    key_ ^= castling_and_gates_key();
    castling_rooks_ &= ~(touched | (is_king ? relative_rank_mask(actor_, 0) : 0));
    const Square en_passant_victim = en_passant_victim_;
    pass();
    move_pieces(action, en_passant_victim);
    if (opens_gate) {
        key_ ^= reserves_key();
        resolve_gates(action, fled != 0 && !has(fled, action.to()));
        key_ ^= reserves_key();
    }
    key_ ^= castling_and_gates_key();
}

/// The set-up plies count for neither the move number nor the fifty-move rule.
void Position::play_setup(Action action) {
    key_ ^= rights_key();
    if (action.type() == ActionType::place) {
        reserves_.places[actor_][reserves_.places[actor_][0] == in_hand ? 0 : 1] = action.to();
    } else {
        const int slot = actor_ == white ? 0 : 1;
        const bool is_refusal = action.kind() == reserves_.kinds[0] && !variant_->allows_twins;
        reserves_.kinds[slot] = action.kind();
        if (is_refusal) reserves_.kinds = variant_->refusal_pair;
        for (const Color color : colors) reserves_.places[color][slot] = in_hand;
    }
    actor_ = ~actor_;
    update_rights();
    key_ ^= rights_key() ^ black_to_act_key;
}

void Position::move_pieces(Action action, Square en_passant_victim) {
    const Square from = action.from();
    const Square to = action.to();
    const Color mover = color_of(piece_on(from));
    if (action.is_castling()) {
        const CastlingSquares ends = castling_squares(from, to);
        const Piece partner = piece_on(to);
        remove(from);
        remove(to);
        put(make_piece(mover, king), ends.king_to);
        put(partner, ends.rook_to);
        return;
    }
    play_plain(mover, from, to, *this);
    if (action.type() == ActionType::en_passant) {
        remove(en_passant_victim != no_square ? en_passant_victim : shifted(to, -pawn_step(mover)));
    } else if (action.type() == ActionType::promotion) {
        remove(to);
        put(make_piece(mover, action.kind()), to);
    }
}

/// Runs after the pieces have moved. Enters reserves, and closes every gate that the action
/// touched.
void Position::resolve_gates(Action action, bool is_forfeited) {
    const Bitboard touched = gates_ & squares_touched(action);
    gates_ ^= touched;
    if (variant_->gating == Gating::musketeer) {
        for (const Square gate : squares_of(touched)) {
            const Color owner = rank_of(gate) == 0 ? white : black;
            const int slot = reserves_.slot_behind(owner, gate);
            reserves_.places[owner][slot] = no_square;
            // The gate is filled if its holder was captured, or after some Chess960 castlings.
            if (piece_on(gate) == no_piece && !is_forfeited) {
                put(make_piece(owner, reserves_.kinds[slot]), gate);
            }
        }
    } else if (action.type() != ActionType::promotion && action.value() != 0) {
        const Color mover = ~actor_;
        reserves_.places[mover][reserves_.slot_in_hand(mover, action.kind())] = no_square;
        put(make_piece(mover, action.kind()),
            action.type() == ActionType::castle_rook_gate ? action.to() : action.from());
        update_rights();
    }
}

void Position::offer_en_passant(Square square) {
    if (relative_rank(actor_, square) != 5 && !variant_->has_unusual_en_passant) return;
    const Bitboard victim = bit(shifted(square, -pawn_step(actor_)));
    for (const Square from :
         squares_of(pawn_attacks_from(~actor_, square) & pieces(actor_, pawn))) {
        // Two pawns leave their squares at once, so the pin mask is not enough.
        const Bitboard afterwards = occupied() ^ bit(from) ^ bit(square) ^ victim;
        if (attackers(~actor_, king_square(actor_), afterwards) == 0) {
            en_passant_takers_ |= 1 << file_of(from);
        }
    }
    if (en_passant_takers_ != 0) {
        en_passant_ = square;
        key_ ^= en_passant_key(square, no_square);
    }
}

void Position::offer_if_first_move(Square from, Square to) {
    const Bitboard passed = between(from, to);
    // A capture has reset the halfmove clock, and is never a first move.
    if (passed != 0 && halfmove_clock_ != 0 &&
        has(movement_on(to).first_moves(~actor_, from), to)) {
        offer_en_passant_on_piece(lowest(passed & king_attacks(from)), to);
    }
}

void Position::offer_en_passant_on_piece(Square first_passed, Square en_passant_victim) {
    if (!variant_->has_unusual_en_passant) return;
    en_passant_ = first_passed;
    en_passant_victim_ = en_passant_victim;
    key_ ^= en_passant_key(en_passant_, en_passant_victim_);
    if (en_passant_captures_of_piece().empty()) clear_en_passant();
}

std::vector<Action> Position::en_passant_captures_of_piece() const {
    std::vector<Action> captures;
    for (const Square to :
         squares_of((bit(en_passant_) | between(en_passant_, en_passant_victim_)) & ~occupied())) {
        for (const Square from :
             squares_of(pawn_attacks_from(~actor_, to) & pieces(actor_, pawn))) {
            const Bitboard afterwards = occupied() ^ bit(from) ^ bit(to) ^ bit(en_passant_victim_);
            if (attackers(~actor_, king_square(actor_), afterwards) == 0) {
                captures.emplace_back(from, to, ActionType::en_passant);
            }
        }
    }
    return captures;
}

}  // namespace riposte::chess
