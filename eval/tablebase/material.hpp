// Internal: the material of an endgame. Pieces are identified by their moves, not their letters.
#pragma once

#include <optional>

#include "movegen/variants/variant.hpp"

namespace riposte::tablebase {

/// Including the kings.
inline constexpr int max_pieces = 5;

/// The square of each piece. An index into this is called a slot: slot 0 is White's king, slot 1 is
/// Black's king, and the other pieces follow.
using Squares = std::array<Square, max_pieces>;

inline Squares moved(Squares squares, int slot, Square to) {
    squares[slot] = to;
    return squares;
}

struct PieceRules;
using PieceRulesPtr = std::shared_ptr<const PieceRules>;

/// How a piece moves and promotes.
struct PieceRules {
    /// Valid only in the variant that this was made from.
    Kind kind;
    char letter;
    Movement movement;
    bool is_pawn;
    /// Without duplicates: no two move alike.
    std::vector<PieceRulesPtr> promotions = {};
    /// A hash of the moves and promotions. It is the same in every variant and release.
    Key identity = 0;
    /// The number of moves from all squares together. It sorts the stronger pieces first.
    int reach = 0;
    /// The squares from which a white pawn has a double step.
    Bitboard double_steps = 0;
};

/// Rewrites slides that cannot be blocked as leaps, so that equivalent moves compare equal.
MoveSet normal_form(MoveSet ways, Square from);

/// `kind` must not be the king.
PieceRulesPtr piece_rules(const Variant& variant, Kind kind, KindSet promotions);

struct MaterialPiece {
    Color color;
    PieceRulesPtr rules;
    /// The piece's slot in the caller's `Squares`.
    int source;
};

/// The pieces other than the kings, in a table's canonical order: the stronger side is White, and
/// each side's strongest piece comes first.
class Material {
public:
    explicit Material(std::vector<MaterialPiece> pieces);

    const std::vector<MaterialPiece>& pieces() const { return pieces_; }
    int piece_count() const { return 2 + static_cast<int>(pieces_.size()); }
    /// Whether the colours were swapped to get that order.
    bool is_flipped() const { return is_flipped_; }
    Key signature() const;
    /// Such as "KQvKR".
    std::string name() const;

    /// The material after the piece in slot `victim` is captured and the pawn in slot `promoted`
    /// becomes `promotion`. The sources of the result are slots of this material.
    Material after(std::optional<int> victim, int promoted = 0,
                   const PieceRulesPtr& promotion = {}) const;
    /// Each endgame that one capture or promotion can lead to, except bare kings.
    std::vector<Material> successors() const;

private:
    std::vector<MaterialPiece> pieces_;
    bool is_flipped_ = false;
};

/// Parses a name such as "KQvKR" or "KQKR" into each colour's kinds. Throws an InputError.
std::array<std::vector<Kind>, 2> read_material_name(const Variant& variant, std::string_view name);

}  // namespace riposte::tablebase
