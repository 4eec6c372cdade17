// Internal: the six armies of Chess 2, with their pieces and stones.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "movegen/board/bitboard.hpp"

namespace riposte {

enum class Army : std::uint8_t { classic, nemesis, empowered, reaper, two_kings, animals };

inline constexpr std::array<Army, 6> all_armies = {Army::classic, Army::nemesis,   Army::empowered,
                                                   Army::reaper,  Army::two_kings, Army::animals};

/// One bit for each Army.
using ArmySet = std::uint8_t;
inline constexpr ArmySet every_army = (1 << all_armies.size()) - 1;

constexpr ArmySet army_bit(Army army) { return static_cast<ArmySet>(1 << static_cast<int>(army)); }

inline std::vector<Army> armies_in(ArmySet set) {
    std::vector<Army> armies;
    for (const Army army : all_armies) {
        if ((set & army_bit(army)) != 0) armies.push_back(army);
    }
    return armies;
}

namespace chess2 {

inline constexpr int starting_stones = 3;
inline constexpr int max_stones = 6;

/// How a piece moves. Its Kind is the orthodox piece that it replaces, which gives its letter and
/// its rank in duels.
enum class Role : std::uint8_t {
    pawn,
    knight,
    bishop,
    rook,
    queen,
    king,
    nemesis_pawn,
    nemesis,
    empowered_knight,
    empowered_bishop,
    empowered_rook,
    elegant_queen,
    ghost,
    reaper,
    warrior_king,
    wild_horse,
    tiger,
    elephant,
    jungle_queen,
    none
};
// clang-format on

inline constexpr int role_count = static_cast<int>(Role::none);

struct RoleRow {
    Kind kind;
    std::string_view name;
};

// clang-format off
inline constexpr std::array<RoleRow, role_count> role_rows = {{
    {pawn, "Pawn"}, {knight, "Knight"}, {bishop, "Bishop"}, {rook, "Rook"}, {queen, "Queen"},
    {king, "King"},
    {pawn, "Nemesis pawn"}, {queen, "Nemesis"},
    {knight, "Empowered knight"}, {bishop, "Empowered bishop"}, {rook, "Empowered rook"},
    {queen, "Elegant queen"},
    {rook, "Ghost"}, {queen, "Reaper"},
    {king, "Warrior king"},
    {knight, "Wild horse"}, {bishop, "Tiger"}, {rook, "Elephant"}, {queen, "Jungle queen"},
}};
// clang-format on

struct ArmyRow {
    std::string_view name;
    std::string_view token;
    char letter;
    /// By Kind. If the queen is `none`, a second king takes its square.
    std::array<Role, 6> roles;
    bool castles = false;
};

inline constexpr std::array<ArmyRow, 6> army_rows = [] {
    using R = Role;
    // clang-format off
    return std::array<ArmyRow, 6>{{
        {"Classic", "classic", 'c',
         {R::pawn, R::knight, R::bishop, R::rook, R::queen, R::king}, true},
        {"Nemesis", "nemesis", 'n',
         {R::nemesis_pawn, R::knight, R::bishop, R::rook, R::nemesis, R::king}},
        {"Empowered", "empowered", 'e',
         {R::pawn, R::empowered_knight, R::empowered_bishop, R::empowered_rook, R::elegant_queen,
          R::king}},
        {"Reaper", "reaper", 'r',
         {R::pawn, R::knight, R::bishop, R::ghost, R::reaper, R::king}},
        {"Two Kings", "twokings", 'k',
         {R::pawn, R::knight, R::bishop, R::rook, R::none, R::warrior_king}},
        {"Animals", "animals", 'a',
         {R::pawn, R::wild_horse, R::tiger, R::elephant, R::jungle_queen, R::king}},
    }};
    // clang-format on
}();

constexpr const ArmyRow& row_of(Army army) { return army_rows[static_cast<int>(army)]; }
constexpr const RoleRow& row_of(Role role) { return role_rows[static_cast<int>(role)]; }

constexpr Role role_of(Army army, Kind kind) { return row_of(army).roles[kind]; }
/// By Role, one bit for each army that has it. For a constant role, `army_has` then needs no memory
/// access.
inline constexpr std::array<unsigned, role_count> armies_by_role = [] {
    std::array<unsigned, role_count> armies{};
    for (const Army army : all_armies) {
        for (const Role role : row_of(army).roles) {
            if (role != Role::none) armies[static_cast<int>(role)] |= 1U << static_cast<int>(army);
        }
    }
    return armies;
}();

constexpr bool army_has(Army army, Role role) {
    const unsigned armies = armies_by_role[static_cast<int>(role)];
    return std::has_single_bit(armies) ? static_cast<int>(army) == std::countr_zero(armies)
                                       : (armies >> static_cast<int>(army) & 1) != 0;
}
constexpr int king_count(Army army) { return army_has(army, Role::warrior_king) ? 2 : 1; }

constexpr KindSet promotions_of(Army army) {
    const KindSet queens = role_of(army, queen) == Role::none ? 0 : kind_bit(queen);
    return kind_bit(knight) | kind_bit(bishop) | kind_bit(rook) | queens;
}

}  // namespace chess2

/// For display, such as "Two Kings".
constexpr std::string_view army_name(Army army) { return chess2::row_of(army).name; }

/// The action token that picks it.
constexpr std::string_view army_token(Army army) { return chess2::row_of(army).token; }

/// Its letter in FEN.
constexpr char army_letter(Army army) { return chess2::row_of(army).letter; }

}  // namespace riposte
