#include "eval/chess/composition.hpp"

#include <functional>
#include <numeric>

#include "eval/chess/network_inputs.hpp"
#include "eval/chess/piece_values.hpp"
#include "movegen/pieces/mobility.hpp"

namespace riposte::chess {
namespace {

/// The probability that a white piece's move is open, by origin and target. It is averaged with its
/// mirror image, because a perspective may mirror the board.
using MoveOdds = BySquare<BySquare<float>>;

using Purpose = const MoveSet& (Movement::*)(Color, Square) const;

MoveOdds move_odds_of(const Movement& movement, Purpose purpose) {
    MoveOdds odds{};
    for (const Square from : squares_of(all_squares)) {
        for_each_move_probability(
            (movement.*purpose)(white, from), from, [&](Square to, int percent) {
                for (const int mirror : {0, 7}) {
                    odds[from ^ mirror][to ^ mirror] += static_cast<float>(percent) / 200;
                }
            });
    }
    return odds;
}

/// The average number of squares reached, each weighted by `weight(from, to)`.
template <class Weight>
float mean_over(const MoveOdds& odds, Weight weight) {
    float sum = 0;
    for (const Square from : squares_of(all_squares)) {
        for (const Square to : squares_of(all_squares)) sum += odds[from][to] * weight(from, to);
    }
    return sum / 64;
}

struct Profile {
    explicit Profile(const Movement& movement)
        : captures(move_odds_of(movement, &Movement::captures)),
          moves(move_odds_of(movement, &Movement::moves)),
          value(static_cast<float>(estimate_value(movement))) {
        for (const Square from : squares_of(all_squares)) {
            for (const Square to : squares_of(all_squares)) {
                const float chance = (2 * captures[from][to] + moves[from][to]) / (3 * 64);
                const int ranks = rank_of(to) - rank_of(from) + 7;
                pattern[15 * ranks + file_of(to) - file_of(from) + 7] += chance;
                // This makes pieces with no move in common slightly similar.
                pattern.back() += chance / 8;
            }
        }
    }

    float similarity(const Profile& other) const {
        return std::inner_product(pattern.begin(), pattern.end(), other.pattern.begin(), 0.0F);
    }

    MoveOdds captures;
    MoveOdds moves;
    float value;
    /// One entry for each displacement, and a last one for the total.
    std::array<float, 15 * 15 + 1> pattern{};
};

/// A weight for each known piece.
using Blend = std::array<float, piece_types>;

/// The blend of the types in `among` that best fits the piece's pattern, scaled to its value.
Blend blend_for(const Profile& piece, KindSet among) {
    static const std::vector<Profile> known = [] {
        std::vector<Profile> profiles;
        profiles.reserve(piece_types);
        for (const PieceType& type : known_pieces()) profiles.emplace_back(type.movement);
        return profiles;
    }();
    std::array<Blend, piece_types> similarity{};
    Blend wanted{};
    for (const Kind type : kinds_of(among)) {
        wanted[type] = known[type].similarity(piece);
        for (const Kind other : kinds_of(among)) {
            similarity[type][other] = known[type].similarity(known[other]);
        }
    }
    // Non-negative least squares, by coordinate descent.
    Blend shares{};
    for (int round = 0; round < 200; ++round) {
        for (const Kind type : kinds_of(among)) {
            const float found =
                std::inner_product(shares.begin(), shares.end(), similarity[type].begin(), 0.0F);
            shares[type] =
                std::max(0.0F, shares[type] + (wanted[type] - found) / similarity[type][type]);
        }
    }
    float value = 0;
    for (const Kind type : kinds_of(among)) value += shares[type] * known[type].value;
    for (float& share : shares) share *= value > 0 ? piece.value / value : 0;
    return shares;
}

/// The average number of open captures along the routes that `is_counted` selects.
template <class Predicate>
float mean_of_routes(const Movement& movement, Predicate is_counted) {
    int total = 0;
    for (const Square from : squares_of(all_squares)) {
        MoveSet move_set{.reach = {}, .paths = movement.captures(white, from).paths};
        std::erase_if(move_set.paths, std::not_fn(is_counted));
        for_each_move_probability(move_set, from,
                                  [&total](Square, int percent) { total += percent; });
    }
    return static_cast<float>(total) / (100 * 64);
}

/// The fraction of the board that the piece can never reach from the centre.
float confinement_of(const Movement& movement) {
    Bitboard reached = bit(d4);
    for (Bitboard done = 0; done != reached;) {
        const Square from = lowest(reached & ~done);
        done |= bit(from);
        reached |= movement.moves(white, from).on_empty_board();
    }
    return static_cast<float>(count(~reached)) / 64;
}

/// The attributes that do not depend on the square. A strong attribute has an amount of about 1.
std::vector<std::pair<Attribute, float>> attributes_of(const Movement& movement,
                                                       const Profile& profile) {
    const auto each = [](Square, Square) { return 1.0F; };
    const auto forwards = [](Square from, Square to) {
        return static_cast<float>(std::clamp(rank_of(to) - rank_of(from), -1, 1));
    };
    const auto hops = [](const MovePath& route) { return route.screens != 0; };
    const auto lands_behind = [](const MovePath& route) { return count(route.screens) == 1; };
    return {
        {Attribute::bias, 1.0F},
        {Attribute::value, profile.value / 500},
        {Attribute::captures_forwards, mean_over(profile.captures, forwards) / 3},
        {Attribute::moves_forwards, mean_over(profile.moves, forwards) / 3},
        {Attribute::divergence,
         (mean_over(profile.captures, each) - mean_over(profile.moves, each)) / 4},
        {Attribute::hops, mean_of_routes(movement, hops) / 3},
        {Attribute::lands_behind, mean_of_routes(movement, lands_behind) / 3},
        {Attribute::can_be_blocked, mean_of_routes(movement, std::not_fn(hops)) / 3},
        {Attribute::confined, confinement_of(movement)},
    };
}

void add_term(Recipe& recipe, int type, Color color, Square square, float amount) {
    // A smaller amount would be lost in quantisation.
    constexpr float least = 0.01F;
    if (std::abs(amount) >= least) recipe.push_back({make_input(type, color, square), amount});
}

}  // namespace

std::vector<Recipe> recipes_for(const Movement& movement) {
    constexpr KindSet musketeers = kind_bit(Kind{piece_types}) - kind_bit(first_fairy);
    constexpr KindSet all_pieces = musketeers | (kind_bit(king) - kind_bit(knight));
    const Profile profile(movement);
    const Blend on_board = blend_for(profile, all_pieces);
    const Blend waiting = blend_for(profile, musketeers);
    const std::vector<std::pair<Attribute, float>> attributes = attributes_of(movement, profile);

    std::vector<Recipe> recipes(std::size_t{2} * inputs_per_type);
    for (const Color color : colors) {
        for (const Square from : squares_of(all_squares)) {
            const Square square = relative(color, from);
            Recipe& recipe = recipes[make_input(0, color, square)];
            for (const Kind type : kinds_of(all_pieces))
                add_term(recipe, type, color, square, on_board[type]);
            for (const auto& [attribute, amount] : attributes)
                add_term(recipe, type_of(attribute), color, square, amount);
            for (const Square to : squares_of(all_squares)) {
                const Square target = relative(color, to);
                add_term(recipe, type_of(Attribute::attacks), color, target,
                         profile.captures[from][to] / 4);
                add_term(recipe, type_of(Attribute::reaches), color, target,
                         profile.moves[from][to] / 4);
            }

            // A reserve waits behind the back rank, or in a hand. A hand counts as e2, or d2 when
            // mirrored.
            if (rank_of(from) != 0 && from != d2 && from != e2) continue;
            Recipe& reserve = recipes[make_input(1, color, square)];
            for (const Kind type : kinds_of(musketeers)) {
                add_term(reserve, type + waiting_offset, color, square, waiting[type]);
            }
            add_term(reserve, type_of(Attribute::waits), color, square, 1);
        }
    }
    return recipes;
}

}  // namespace riposte::chess
