#include "eval/chess2/king_race.hpp"

#include <algorithm>
#include <array>

#include "movegen/board/geometry.hpp"
#include "movegen/chess2/queries.hpp"

namespace riposte::chess2 {
namespace {

constexpr int king_pair_count = 64 * 63 / 2;

/// A set of placements of White's two kings. `set[a]` has `b` exactly if `set[b]` has `a`.
using KingPairSet = BySquare<Bitboard>;

int king_pair_index(Bitboard kings) {
    const int high = lowest(kings & (kings - 1));
    return high * (high - 1) / 2 + lowest(kings);
}

std::size_t race_index(Bitboard white_kings, Bitboard black_kings) {
    return king_pair_index(black_kings) * king_pair_count + king_pair_index(white_kings);
}

Bitboard with_ranks_flipped(Bitboard squares) { return __builtin_bswap64(squares); }

/// All positions that share one placement of Black's kings.
struct RaceSlice {
    explicit RaceSlice(Bitboard kings) : black_kings(kings) {
        const Bitboard open = ~with_neighbours(kings);
        for (const Square first : squares_of(open)) {
            legal[first] = not_lost[first] = open & ~bit(first);
            won[first] = has(home_half(black), first) ? legal[first] & home_half(black) : 0;
            unsolved[first] = legal[first] & ~won[first];
        }
    }

    /// The placements from which White can reach one of `targets` in a turn. That is any walk of up
    /// to two steps, since the king-turn can be passed or can take the first step back.
    KingPairSet one_turn_before(KingPairSet targets) const {
        for (int step = 0; step < 2; ++step) {
            const KingPairSet after = targets;
            for (const Square first : squares_of(all_squares)) {
                Bitboard seconds = with_neighbours(after[first]);
                for (const Square to : squares_of(king_attacks(first))) seconds |= after[to];
                targets[first] = seconds & legal[first];
            }
        }
        return targets;
    }

    Bitboard black_kings;
    KingPairSet legal{};
    /// With White to move.
    KingPairSet unsolved{};
    /// With Black to move: those known to be won for White, and those not known to be lost.
    KingPairSet won{};
    KingPairSet not_lost{};
    bool has_changed = true;
};

/// A position whose result has just been found, with White to move.
struct SolvedRace {
    Bitboard white_kings;
    Bitboard black_kings;
    bool is_won;
};

void solve_one_turn(RaceSlice& slice, std::vector<SolvedRace>& solved) {
    const KingPairSet wins = slice.one_turn_before(slice.won);
    const KingPairSet holds = slice.one_turn_before(slice.not_lost);
    for (const Square first : squares_of(all_squares)) {
        const Bitboard seconds = slice.unsolved[first] & (wins[first] | ~holds[first]);
        slice.unsolved[first] ^= seconds;
        for (const Square second : squares_of(seconds & (bit(first) - 1))) {
            solved.push_back(
                {bit(first) | bit(second), slice.black_kings, has(wins[first], second)});
        }
    }
    slice.has_changed = false;
}

/// Enters a result as that of the same position with the colours swapped.
void propagate(const SolvedRace& race, std::vector<RaceSlice>& slices) {
    RaceSlice& slice = slices[king_pair_index(with_ranks_flipped(race.white_kings))];
    const Bitboard kings = with_ranks_flipped(race.black_kings);
    for (const Square first : squares_of(kings)) {
        if (race.is_won) {
            slice.not_lost[first] &= ~kings;
        } else {
            slice.won[first] |= kings ^ bit(first);
        }
    }
    slice.has_changed = true;
}

/// Orders results from worst to best: quick losses, slow losses, draws, slow wins, quick wins.
bool is_worse_race(int turns, int other) {
    const auto merit = [](int value) { return value == 0 ? 0 : (value > 0 ? 200 : -200) - value; };
    return merit(turns) < merit(other);
}

}  // namespace

bool KingRace::covers(const Position& position) {
    return position.occupied() == position.pieces(king) && count(position.occupied()) == 4 &&
           (with_neighbours(position.pieces(white)) & position.pieces(black)) == 0;
}

KingRace::KingRace() : turns_(std::size_t{king_pair_count} * king_pair_count) {
    std::vector<RaceSlice> slices;
    slices.reserve(king_pair_count);
    for (const Square high : squares_of(all_squares)) {
        for (const Square low : squares_of(bit(high) - 1))
            slices.emplace_back(bit(high) | bit(low));
    }
    std::vector<SolvedRace> solved;
    for (int turns = 1; turns == 1 || !solved.empty(); ++turns) {
        solved.clear();
        for (RaceSlice& slice : slices) {
            const bool has_black_invaded = (slice.black_kings & home_half(black)) == 0;
            if (slice.has_changed && !has_black_invaded) solve_one_turn(slice, solved);
        }
        for (const SolvedRace& race : solved) {
            turns_[race_index(race.white_kings, race.black_kings)] =
                static_cast<std::int8_t>(race.is_won ? turns : -turns);
            propagate(race, slices);
        }
    }
}

const KingRace& KingRace::solution() {
    static const KingRace race;
    return race;
}

int KingRace::turns_to_end(const Position& position) const {
    const Color us = position.mover();
    const auto kings_of = [&](Color color) {
        return us == white ? position.pieces(color) : with_ranks_flipped(position.pieces(color));
    };
    return turns_[race_index(kings_of(us), kings_of(~us))];
}

int KingRace::turns_to_end(const Position& position, Action action) const {
    const Position next = after(position, action);
    if (next.state.result != Result::open) return 1;
    if (next.mover() == position.mover()) {
        std::vector<Action> king_turns = legal_actions(next);
        return keep_best(next, king_turns);
    }
    const int theirs = turns_to_end(next);
    return theirs == 0 ? 0 : (theirs < 0 ? 1 : -1) - theirs;
}

int KingRace::keep_best(const Position& position, std::vector<Action>& actions) const {
    int best = -1;
    for (const Action action : actions) {
        best = std::max(best, turns_to_end(position, action), is_worse_race);
    }
    if (best >= 0) {
        std::erase_if(actions,
                      [&](Action action) { return turns_to_end(position, action) != best; });
    }
    return best;
}

}  // namespace riposte::chess2
