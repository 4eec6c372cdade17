#include "eval/chess2/network_inputs.hpp"

#include "eval/chess2/values.hpp"

namespace riposte::chess2 {

constexpr std::array<std::array<PieceInputs, all_armies.size()>, all_armies.size()> piece_inputs =
    [] {
        std::array<std::array<PieceInputs, all_armies.size()>, all_armies.size()> table{};
        for (const Army whites : all_armies) {
            for (const Army blacks : all_armies) {
                PieceInputs& inputs = table[static_cast<int>(whites)][static_cast<int>(blacks)];
                for (const Kind kind : kinds_of(kind_bit(first_fairy) - 1)) {
                    for (const Color color : colors) {
                        const Role role = role_of(color == white ? whites : blacks, kind);
                        inputs[make_piece(color, kind)] =
                            make_input(static_cast<int>(role), color, a1);
                    }
                }
            }
        }
        return table;
    }();

InputLayout input_layout() {
    InputLayout layout;
    for (int role = 0; role < role_count; ++role) {
        // A ghost or a reaper has nothing in common with the piece that it replaces.
        const bool teleports =
            role == static_cast<int>(Role::ghost) || role == static_cast<int>(Role::reaper);
        layout.push_back({role, teleports ? 0 : kind_bit(role_rows[role].kind)});
    }
    for (const int type : {army_type, stones_type}) layout.push_back({type, 0});
    add_feature_types(layout);
    std::vector<int> victim_tiers(role_count);
    for (int role = 0; role < role_count; ++role) {
        victim_tiers[role] = role_rows[role].kind == pawn ? 0 : tier_of(role_values[role]);
    }
    add_threat_types(layout, victim_tiers);
    return layout;
}

}  // namespace riposte::chess2
