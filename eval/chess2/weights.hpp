// Internal: the weights of Chess 2's hand-crafted evaluation.
#pragma once

#include "eval/score.hpp"
#include "movegen/chess2/position.hpp"

namespace riposte::chess2 {

/// Distances to the midline are capped at this many steps.
inline constexpr int longest_run = 7;

template <std::size_t Size>
using Row = std::array<Tapered, Size>;

struct RoleWeights {
    Tapered material;
    /// Per step towards the centre, per rank advanced, and per square attacked.
    Tapered centrality;
    Tapered advance;
    Tapered mobility;
};

/// `middle` applies against a full army, and `end` against a bare king. The values are estimates,
/// refined by logistic regression on 1,900 self-play games.
struct Weights {
    std::array<RoleWeights, role_count> roles;
    /// By Army: what its rules are worth beyond its pieces.
    Row<6> army;
    /// By rank.
    Row<7> passed_pawn;
    Row<5> king_rank;
    Row<5> warrior_king_rank;
    /// By the number of safe steps that the kings need to cross the midline, minus 1.
    Row<longest_run> run;
    Row<max_stones + 1> stones;
    Tapered defended_pawn;
    Tapered doubled_pawn;
    Tapered empowered_link;
    Tapered attacked_by_pawn;
    Tapered hanging_piece;
    Tapered undefended_against_reaper;
    Tapered shield_pawn;
    Tapered king_zone_attack;
    /// Per square that is attacked on the rank where an enemy king would invade.
    Tapered midline_control;
    Tapered tempo;
};

// clang-format off
inline constexpr Weights weights = {
    .roles = {{
        {{ 85,  92}, {  2,  18}, { -5,  -7}, {  0,   0}},  // pawn
        {{293, 288}, {  6,  -2}, { -1,  17}, {  4,  -3}},  // knight
        {{327, 253}, {  7,  -4}, {  1,  -2}, {  5,   4}},  // bishop
        {{496, 491}, { -1,  18}, { -1,   2}, {  2,   8}},  // rook
        {{935, 900}, {  9,  23}, {  5,  28}, {  1,   4}},  // queen
        {{  0,   0}, {-11, -39}, {  0,   0}, {  0,   0}},  // king
        {{ 98, 105}, { -2,  -6}, {  3,   6}, {  0,   0}},  // nemesis pawn
        {{484, 540}, {  6,  17}, {  8,  14}, {  5,   7}},  // nemesis
        {{372, 318}, { 11,  18}, { -3,  17}, {  3,   0}},  // empowered knight
        {{381, 338}, {  1,  12}, {-10, -22}, {  4,  -2}},  // empowered bishop
        {{534, 540}, {  3,   4}, { -2,  -5}, {  2,   4}},  // empowered rook
        {{297, 296}, { 25,  27}, { 10,   7}, {  7,  11}},  // elegant queen
        {{177,  31}, {  6, -12}, {  2, -15}, {  0,   0}},  // ghost
        {{652, 438}, { -4, -16}, {  4, -22}, {  0,   0}},  // reaper
        {{  0,   0}, {  7,  33}, {  0,   0}, {  0,   0}},  // warrior king
        {{317, 270}, {  6,   7}, {  0,  -2}, {  2,   9}},  // wild horse
        {{378, 327}, {  2,   7}, { -1,   6}, {  7,  14}},  // tiger
        {{511, 460}, { 10,  15}, { 12,  17}, {  1,   1}},  // elephant
        {{847, 869}, { -5,  -1}, { -4,  18}, {  2,   9}},  // jungle queen
    }},
    .army = {{{0, -15}, {430, 425}, {187, 188}, {777, 725}, {773, 528}, {-2, 6}}},
    .passed_pawn = {{{0, 0}, {-17, -5}, {-5, 0}, {-19, -12}, {-8, 11}, {28, 42}, {49, 106}}},
    .king_rank = {{{-19, -44}, {-29, 26}, {-26, 89}, {-5, 204}, {0, 0}}},
    .warrior_king_rank = {{{17, 13}, {19, 50}, {27, 101}, {41, 170}, {70, 223}}},
    .run = {{{116, 309}, {50, 186}, {34, 133}, {4, 64}, {-4, 38}, {13, 15}, {2, -3}}},
    .stones = {{{-54, -79}, {46, -12}, {129, 74}, {196, 100}, {231, 109}, {243, 93}, {240, 86}}},
    .defended_pawn = {2, 2},
    .doubled_pawn = {-13, -16},
    .empowered_link = {13, 12},
    .attacked_by_pawn = {-39, -33},
    .hanging_piece = {-12, -23},
    .undefended_against_reaper = {-13, -10},
    .shield_pawn = {12, -18},
    .king_zone_attack = {-5, -6},
    .midline_control = {10, -15},
    .tempo = {12, 17},
};
// clang-format on

}  // namespace riposte::chess2
