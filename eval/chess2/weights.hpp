// Internal: the weights of Chess 2's hand evaluation.
#pragma once

#include "eval/score.hpp"
#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

/// A king that needs this many steps to cross, or more, is not yet running.
inline constexpr int longest_run = 7;

template <std::size_t Size>
using Row = std::array<Tapered, Size>;

/// `middle` applies against a full army and `end` against a bare king.
struct Weights {
    /// By Army: what its rules are worth beyond its pieces.
    Row<6> army;
    /// These four by Role; all but the first are for each square.
    Row<role_count> material;
    Row<role_count> centrality;
    Row<role_count> advance;
    Row<role_count> mobility;
    /// By rank.
    Row<7> passed_pawn;
    Row<5> king_rank;
    Row<5> warrior_king_rank;
    /// By the steps over safe squares that the kings need to cross, less one.
    Row<longest_run> run;
    Row<max_stones + 1> stones;
    Tapered guarded_pawn;
    Tapered doubled_pawn;
    Tapered empowered_link;
    Tapered officer_hit_by_pawn;
    Tapered loose_piece;
    Tapered loose_against_reaper;
    Tapered shield_pawn;
    Tapered checked_square_by_king;
    /// For each square just over the midline that an enemy king may not step on.
    Tapered fence;
    Tapered tempo;
};

// clang-format off
inline constexpr Weights weights = {
    .army = {{{0, 0}, {400, 400}, {200, 200}, {800, 800}, {750, 500}, {0, 0}}},
    .material = {{{90, 110}, {310, 290}, {320, 310}, {490, 540}, {950, 950}, {0, 0}, {100, 115}, {450, 500}, {380, 330}, {380, 340}, {540, 550}, {290, 290}, {200, 200}, {650, 600}, {0, 0}, {320, 290}, {380, 320}, {520, 500}, {850, 850}}},
    .centrality = {{{3, 0}, {7, 6}, {3, 3}, {0, 0}, {1, 3}, {-8, 6}, {3, 2}, {3, 3}, {6, 5}, {4, 4}, {2, 2}, {5, 8}, {2, 2}, {0, 0}, {0, 8}, {7, 6}, {8, 8}, {8, 8}, {3, 4}}},
    .advance = {{{2, 4}, {2, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {4, 6}, {2, 0}, {2, 0}, {0, 0}, {0, 0}, {2, 4}, {2, 2}, {0, 0}, {0, 0}, {2, 0}, {4, 2}, {6, 4}, {0, 0}}},
    .mobility = {{{0, 0}, {5, 4}, {5, 4}, {3, 4}, {2, 3}, {0, 0}, {0, 0}, {2, 2}, {3, 3}, {3, 3}, {3, 3}, {3, 3}, {0, 0}, {0, 0}, {0, 0}, {5, 4}, {5, 4}, {3, 3}, {3, 3}}},
    .passed_pawn = {{{0, 0}, {0, 0}, {2, 5}, {8, 15}, {18, 35}, {35, 65}, {60, 110}}},
    .king_rank = {{{0, 0}, {-15, 50}, {-35, 110}, {-30, 190}, {0, 0}}},
    .warrior_king_rank = {{{0, 0}, {10, 40}, {25, 90}, {45, 150}, {70, 220}}},
    .run = {{{120, 330}, {50, 200}, {20, 120}, {5, 70}, {0, 40}, {0, 20}, {0, 0}}},
    .stones = {{{0, 0}, {70, 30}, {125, 55}, {165, 70}, {200, 80}, {230, 88}, {250, 92}}},
    .guarded_pawn = {8, 6},
    .doubled_pawn = {-10, -15},
    .empowered_link = {15, 20},
    .officer_hit_by_pawn = {-40, -30},
    .loose_piece = {-15, -15},
    .loose_against_reaper = {-20, -20},
    .shield_pawn = {10, 0},
    .checked_square_by_king = {-12, -4},
    .fence = {2, 4},
    .tempo = {12, 30},
};
// clang-format on

}  // namespace riposte::chess2
