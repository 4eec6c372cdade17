// Internal: the piece letters that XBoard is given for Chess 2.
#pragma once

#include <string_view>

#include "movegen/chess2/army.hpp"

namespace riposte::xboard {

/// Each Chess 2 piece has its own letter, because XBoard selects the image by letter.
struct ArmyPiece {
    char letter;
    std::string_view name;
};

constexpr ArmyPiece army_piece(Army army, Kind kind) {
    using chess2::Role;
    switch (chess2::role_of(army, kind)) {
        // XBoard would take a Nemesis pawn's sideways step for en passant if it were a 'P'.
        case Role::nemesis_pawn: return {'I', "pawn"};
        case Role::nemesis: return {'M', "nemesis"};
        case Role::elegant_queen: return {'W', "queen"};
        case Role::ghost: return {'G', "ghost"};
        case Role::reaper: return {'A', "reaper"};
        case Role::wild_horse: return {'H', "horse"};
        case Role::tiger: return {'T', "tiger"};
        case Role::elephant: return {'E', "elephant"};
        case Role::jungle_queen: return {'J', "jungle queen"};
        default: break;
    }
    constexpr std::array<std::string_view, 6> names = {"pawn", "knight", "bishop",
                                                       "rook", "queen",  "king"};
    return {"PNBRQK"[kind], names[kind]};
}

/// The letter of a side's stone counter, which also identifies its army in a FEN.
constexpr char counter_letter(Army army) { return "CDFLSU"[static_cast<int>(army)]; }

}  // namespace riposte::xboard
