// Internal: generates legal moves directly from check and pin masks, into a sink.
// move_generator.hpp wraps it for search and perft.
#pragma once

#include "movegen/chess/king_safety.hpp"
#include "movegen/chess/path_safety.hpp"
#include "movegen/game/rules.hpp"
#include "movegen/game/sinks.hpp"

namespace riposte::chess {

/// Whether the variant has pieces with path conditions: see movegen/pieces/movement.hpp.
enum class PieceSet { plain, with_paths };

/// Keeps references to its arguments.
template <class Cpu, PieceSet pieces>
class Generator {
public:
    Generator(const Position& position, const KingSafety& safety)
        : position_(position), safety_(safety) {}

    /// Feeds the sink the actions of `stage` by the pieces on `origins`.
    template <class Sink>
    void generate_into(Sink& sink, Stage stage, Bitboard origins) const {
        if constexpr (pieces == PieceSet::plain) {
            generate_by_masks(sink, stage, origins);
        } else {
            PathFilter filter(position_, sink);
            generate_by_masks(filter, stage, origins);
            if (stage != Stage::quiet && position_.en_passant_victim() != no_square) {
                for (const Action capture : position_.en_passant_captures_of_piece()) {
                    if (has(origins, capture.from())) sink.add(capture);
                }
            }
        }
    }

private:
    Color us() const { return position_.actor(); }

    /// The moves that are legal if only the opponent's leaps and slides are considered.
    template <class Sink>
    void generate_by_masks(Sink& sink, Stage stage, Bitboard origins) const {
        if (position_.phase() != Phase::move) [[unlikely]] {
            if (stage != Stage::noisy) generate_setup(sink);
            return;
        }
        const Bitboard ours = position_.pieces(us()) & origins;
        const Bitboard targets = (stage != Stage::quiet ? position_.pieces(~us()) : 0) |
                                 (stage != Stage::noisy ? ~position_.occupied() : 0);
        const Bitboard unpinned = ours & ~safety_.pinned;
        // These take the longest to compute, so starting early overlaps them with the rest.
        const Bitboard king_targets =
            has(ours, safety_.king_square) ? legal_king_targets(stage, targets) : 0;
        generate_pawns(sink, stage, unpinned & position_.pieces(pawn), safety_.check_mask);
        generate_pieces(sink, unpinned, targets & safety_.check_mask);
        for (const Square from : squares_of(ours & safety_.pinned)) {
            if (position_.kind_on(from) == pawn) {
                generate_pawns(sink, stage, bit(from), safety_.check_mask & safety_.pin_mask(from));
            } else {
                sink.add_moves(from, legal_reach(from) & targets);
            }
        }
        if (stage != Stage::quiet && position_.en_passant() != no_square) [[unlikely]] {
            for (const Square from : squares_of(position_.en_passant_takers() & ours)) {
                sink.add({from, position_.en_passant(), ActionType::en_passant});
            }
        }
        if (king_targets != 0) generate_king(sink, king_targets);
        if ((optional_gates() & ours) != 0) generate_optional_gating(sink, ours, targets);
    }

    template <class Sink>
    void generate_pawns(Sink& sink, Stage stage, Bitboard pawns, Bitboard allowed) const {
        const int step = pawn_step(us());
        const Bitboard empty = ~position_.occupied();
        const Bitboard last_rank = rank_mask(0) | rank_mask(7);
        // No pawn stands on a back rank, so a rotation moves either colour without a branch.
        const Bitboard ahead = std::rotl(pawns, step);
        const Bitboard pushes = ahead & empty & allowed;
        const Bitboard takes_east = east(ahead) & position_.pieces(~us()) & allowed;
        const Bitboard takes_west = west(ahead) & position_.pieces(~us()) & allowed;
        if (stage != Stage::noisy) {
            const Bitboard midway =
                std::rotl(pawns & position_.variant().double_steps[us()], step) & empty;
            sink.add_steps(pushes & ~last_rank, step);
            sink.add_steps(std::rotl(midway, step) & empty & allowed, 2 * step);
        }
        if (stage == Stage::quiet) return;
        sink.add_steps(takes_east & ~last_rank, step + 1);
        sink.add_steps(takes_west & ~last_rank, step - 1);
        if ((ahead & last_rank) != 0) {
            const KindSet kinds = position_.promotions(us());
            sink.add_promotions(pushes & last_rank, step, kinds);
            sink.add_promotions(takes_east & last_rank, step + 1, kinds);
            sink.add_promotions(takes_west & last_rank, step - 1, kinds);
        }
    }

    template <class Sink>
    void generate_pieces(Sink& sink, Bitboard movers, Bitboard targets) const {
        const Bitboard occupied = position_.occupied();
        for (const Square from : squares_of(movers & position_.pieces(knight))) {
            sink.add_moves(from, knight_attacks(from) & targets);
        }
        for (const Square from : squares_of(movers & position_.diagonal_sliders())) {
            sink.add_moves(from, Cpu::bishop_attacks(from, occupied) & targets);
        }
        for (const Square from : squares_of(movers & position_.orthogonal_sliders())) {
            sink.add_moves(from, Cpu::rook_attacks(from, occupied) & targets);
        }
        for (const Square from : squares_of(movers & position_.pieces(first_fairy))) {
            sink.add_moves(from, destinations(from) & targets);
        }
    }

    Bitboard destinations(Square from) const {
        const Movement& movement = position_.movement_on(from);
        if constexpr (pieces == PieceSet::plain) {
            return movement.reach[us()][from].template open<Cpu>(from, position_.occupied());
        } else {
            return movement.destinations<Cpu>(us(), from, position_.occupied());
        }
    }

    /// The legal destinations of a piece other than a pawn or king. It includes our own pieces'
    /// squares.
    Bitboard legal_reach(Square from) const {
        const Bitboard reach = destinations(from) & safety_.check_mask;
        return has(safety_.pinned, from) ? reach & safety_.pin_mask(from) : reach;
    }

    /// The king's steps, and the rooks that it can castle with.
    Bitboard legal_king_targets(Stage stage, Bitboard targets) const {
        const Square from = safety_.king_square;
        const Bitboard steps = king_attacks(from) & targets;
        const Bitboard rooks = stage == Stage::noisy || safety_.checkers != 0
                                   ? 0
                                   : position_.castling_rooks() & position_.pieces(us());
        if ((steps | rooks) == 0) return 0;
        const Bitboard unsafe =
            safety_.attacked != 0
                ? safety_.attacked
                : attacked_squares<Cpu>(position_, king_move_attackers[int{rooks != 0}][from]);
        Bitboard legal = steps & ~unsafe;
        for (const Square partner : squares_of(rooks)) {
            const CastlingPaths paths = castling_paths(from, partner);
            const Bitboard obstacles = (paths.clear & position_.occupied()) | (paths.king & unsafe);
            legal |= Bitboard{obstacles == 0} << partner;
        }
        return legal;
    }

    template <class Sink>
    void generate_king(Sink& sink, Bitboard king_targets) const {
        sink.add_moves(safety_.king_square, king_targets & ~position_.pieces(us()));
        for (const Square partner : squares_of(king_targets & position_.pieces(us()))) {
            if (!rook_shields_king(partner)) generate_castling(sink, partner);
        }
    }

    template <class Sink>
    void generate_castling(Sink& sink, Square partner) const {
        const Square from = safety_.king_square;
        sink.add({from, partner, ActionType::castle});
        if (optional_gates() == 0) return;
        const CastlingSquares ends = castling_squares(from, partner);
        const Bitboard movers = bit(from) | bit(partner);
        const Bitboard landings = bit(ends.king_to) | bit(ends.rook_to);
        for (const Square gate : squares_of(optional_gates() & movers & ~landings)) {
            generate_with_reserves(
                sink, from, partner,
                gate == from ? ActionType::castle : ActionType::castle_rook_gate);
        }
    }

    /// In Chess960 a rook on the b-file may be all that guards the king's new square.
    bool rook_shields_king(Square partner) const {
        if (file_of(partner) != 1) return false;
        const auto [king_to, rook_to] = castling_squares(safety_.king_square, partner);
        const Bitboard others = position_.occupied() ^ bit(safety_.king_square) ^ bit(partner);
        return position_.attackers<Cpu>(~us(), king_to, others | bit(rook_to)) != 0;
    }

    /// Seirawan's gates. A musketeer must enter, so it adds no extra action.
    Bitboard optional_gates() const {
        return position_.variant().gating == Gating::seirawan ? position_.gates() : 0;
    }

    template <class Sink>
    void generate_optional_gating(Sink& sink, Bitboard ours, Bitboard targets) const {
        for (const Square from : squares_of(optional_gates() & ours)) {
            const Bitboard reach = from == safety_.king_square
                                       ? king_attacks(from) & ~attacked_squares<Cpu>(position_)
                                       : legal_reach(from);
            for (const Square to : squares_of(reach & targets)) {
                generate_with_reserves(sink, from, to, ActionType::move);
            }
        }
    }

    template <class Sink>
    void generate_with_reserves(Sink& sink, Square from, Square to, ActionType type) const {
        for (const Kind kind : kinds_of(position_.reserves().kinds_in_hand(us()))) {
            sink.add({from, to, type, kind});
        }
    }

    template <class Sink>
    void generate_setup(Sink& sink) const {
        if (position_.phase() == Phase::pick) {
            for (const Kind kind : kinds_of(position_.variant().reserves)) {
                sink.add(Action(ActionType::pick, kind));
            }
            return;
        }
        const Reserves& reserves = position_.reserves();
        const Square first = reserves.places[us()][0];
        const bool is_first = first == in_hand;
        for (const Square gate : squares_of(relative_rank_mask(us(), 0))) {
            if (is_first || (gate != first && is_legal_placement_pair(
                                                  position_.kind_on(first), position_.kind_on(gate),
                                                  position_.variant().castling_partners[us()]))) {
                sink.add({gate, gate, ActionType::place, reserves.kinds[is_first ? 0 : 1]});
            }
        }
    }

    const Position& position_;
    const KingSafety& safety_;
};

}  // namespace riposte::chess
