// Internal: what code outside a rule family may need to know about a variant, as plain data.
//
// Ask for the capability that you depend on, never for the family. A new family then needs no
// change outside its own folders. `Variant::traits()` returns these.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace riposte {

/// One thing that a player can pick before move 1: a musketeer or an army.
struct SetupOption {
    /// As FEN and the command line write it.
    char letter;
    /// The action that picks it.
    std::string token;
    std::string name;
};

/// White picks an option and then Black does. A set-up is named by the two letters.
struct SetupRules {
    /// What is picked: "pieces" or "armies". It names the flag and, capitalised, the PGN tag.
    /// Empty if the variant has no set-up.
    std::string_view subject = {};
    std::vector<SetupOption> options = {};
    /// Each side keeps its own pick, so "ck" differs from "kc". Otherwise both get both picks.
    bool is_per_side = false;
    bool allows_same_pick = false;
};

struct VariantTraits {
    /// The name of the board's layout in a GUI: "plain", "musketeer", "seirawan" or "chess2".
    std::string_view layout;
    SetupRules setup = {};

    /// The number of fields in a complete FEN.
    int fen_fields = 6;
    /// In a game that is not over, a king stands on one of this many ranks, counted from its own.
    int king_ranks = 8;
    /// What castling needs beyond an unmoved king and rook, to end a message: ", in the ...".
    std::string_view castling_condition = {};

    /// `Variant::pieces` says how every piece moves. If not, that depends on the position.
    bool has_piece_table = false;
    /// Checkmate is the only way to win, and stalemate draws.
    bool is_won_only_by_mate = false;
    /// `Variant::chess960` may be set.
    bool allows_chess960 = false;
    /// Pieces wait behind the back rank and must enter. FEN has a ten-row form that shows them, and
    /// `Variant::check_forfeits_gate` may be set.
    bool has_gate_rows = false;
    /// Pieces wait in hand and may enter. FEN's castling field also lists the open gates.
    bool has_hand = false;
    /// After the set-up, turns do not simply alternate: there are duels or extra turns.
    bool has_extra_actions = false;
    /// A capture may be challenged, and the sides hold stones.
    bool has_duels = false;

    bool has_armies() const { return setup.is_per_side; }
    bool has_reserves() const { return has_gate_rows || has_hand; }
};

}  // namespace riposte
