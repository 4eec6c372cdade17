// Internal: which of XBoard's images, and which letter, stands for each piece.
#pragma once

#include <string>
#include <string_view>

#include "movegen/chess2/army.hpp"
#include "movegen/variant.hpp"

namespace riposte::xboard {

/// The table of a `setup` command, which gives a letter to each image that the variant uses.
std::string piece_table(const Variant& variant);

/// A Chess 2 piece as XBoard shows it. Each has a letter of its own, for the sake of its image.
struct ArmyPiece {
    char letter;
    std::string_view name;
};

ArmyPiece army_piece(Army army, Kind kind);

/// The letter of the piece that counts an army's stones. It also tells the army from a FEN.
char counter_letter(Army army);

}  // namespace riposte::xboard
