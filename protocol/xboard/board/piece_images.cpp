#include "protocol/xboard/board/piece_images.hpp"

#include <algorithm>

#include "engine/records/xboard/army_pieces.hpp"
#include "movegen/support/text.hpp"

namespace riposte::xboard {
namespace {

/// An image's place in XBoard's piece table. The pawn, knight, bishop, rook and queen come first.
using Image = int;
constexpr char unused_image = '.';

struct NamedImage {
    std::string_view name;
    Image image;
};

constexpr std::array<NamedImage, 17> fairy_images = {{
    {"fers", 5},
    {"elephant", 6},
    {"alfil", 6},
    {"archbishop", 7},
    {"wazir", 9},
    {"commoner", 10},
    {"cannon", 11},
    {"amazon", 15},
    {"chancellor", 16},
    {"hawk", 17},
    {"spider", 19},
    {"unicorn", 20},
    {"zebra", 23},
    {"camel", 24},
    {"fortress", 25},
    {"dragon", 30},
    {"leopard", 42},
}};

/// Images for other pieces, enough for 26 letters. XBoard treats none of them as a pawn or a lion.
constexpr std::array<Image, 26> spare_images = {26, 34, 31, 35, 38, 41, 28, 27, 40, 43, 45, 12, 13,
                                                14, 8,  22, 36, 37, 39, 33, 24, 23, 10, 5,  9,  32};

struct ArmyImage {
    Army army;
    Kind kind;
    Image image;
};

constexpr std::array<ArmyImage, 9> army_images = {{
    {Army::nemesis, pawn, 10},
    {Army::nemesis, queen, 15},
    {Army::empowered, queen, 5},
    {Army::reaper, rook, 35},
    {Army::reaper, queen, 40},
    {Army::animals, knight, 23},
    {Army::animals, bishop, 42},
    {Army::animals, rook, 6},
    {Army::animals, queen, 21},
}};

/// The images for a side's count of stones, by army.
constexpr std::array<Image, 6> counter_images = {9, 37, 55, 56, 59, 60};

Image image_for(const PieceType& piece, const std::string& letters) {
    const auto is_free = [&](Image image) { return letters[image] == unused_image; };
    for (const NamedImage& named : fairy_images) {
        if (named.name == lowercase(piece.name) && is_free(named.image)) return named.image;
    }
    return *std::find_if(spare_images.begin(), spare_images.end(), is_free);
}

}  // namespace

std::string piece_table(const Variant& variant) {
    std::string letters(counter_images.back() + 1, unused_image);
    for (int kind = pawn; kind < king; ++kind) {
        if (is_upper(variant.pieces[kind].letter)) letters[kind] = variant.pieces[kind].letter;
    }
    if (variant.traits().has_piece_table) {
        for (std::size_t kind = first_fairy; kind < variant.pieces.size(); ++kind) {
            letters[image_for(variant.pieces[kind], letters)] = variant.pieces[kind].letter;
        }
    } else {
        for (const ArmyImage& row : army_images) {
            letters[row.image] = army_piece(row.army, row.kind).letter;
        }
        for (const Army army : all_armies) {
            letters[counter_images[static_cast<int>(army)]] = counter_letter(army);
        }
    }
    letters.erase(std::max<std::size_t>(letters.find_last_not_of(unused_image) + 1, king));
    letters += variant.pieces[king].letter;
    return letters + lowercase(letters);
}

}  // namespace riposte::xboard
