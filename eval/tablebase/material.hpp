// Internal: the men of an ending, known by how they move and promote and not by their letters.
#pragma once

#include <optional>

#include "movegen/variants/variant.hpp"

namespace riposte::endings {

/// With the kings.
inline constexpr int max_pieces = 5;

/// Where the men stand: White's king, Black's king, and then the others.
using Squares = std::array<Square, max_pieces>;

inline Squares moved(Squares squares, int slot, Square to) {
    squares[slot] = to;
    return squares;
}

struct PieceRules;
using PieceRulesPtr = std::shared_ptr<const PieceRules>;

struct PieceRules {
    /// In the variant that it was made from.
    Kind kind;
    char letter;
    Movement movement;
    bool is_pawn;
    /// Each moves differently from the others.
    std::vector<PieceRulesPtr> promotions = {};
    /// Equal for men that play alike, in any variant and release.
    Key identity = 0;
    /// How many moves it has from all squares together, which puts the stronger men first.
    int reach = 0;
    /// A pawn's, as White has them.
    Bitboard double_steps = 0;
};

/// The one form of all that play alike: nothing can block a slide of one square, or one that is
/// also a leap.
Ways normal_form(Ways ways, Square from);

/// Of any kind but the king.
PieceRulesPtr man_of(const Variant& variant, Kind kind, KindSet promotions);

struct Soldier {
    Color color;
    PieceRulesPtr man;
    /// Its place in the `Squares` that it is to be read from.
    int source;
};

/// The men but the kings, in the one order that a table has them in: the stronger side is White,
/// and its strongest man first.
class Material {
public:
    explicit Material(std::vector<Soldier> soldiers);

    const std::vector<Soldier>& soldiers() const { return pieces_; }
    int piece_count() const { return 2 + static_cast<int>(pieces_.size()); }
    /// Whether the colours were swapped to get that order.
    bool is_flipped() const { return is_flipped_; }
    Key signature() const;
    /// Such as "KQvKR".
    std::string name() const;

    /// After the soldier at `victim` is taken, and the pawn at `promoted` has become `promotion`.
    /// Both are places in this material's `Squares`, which are the sources of the result.
    Material after(std::optional<int> victim, int promoted = 0,
                   const PieceRulesPtr& promotion = {}) const;
    /// All that one capture or promotion can lead to, but bare kings. Each once.
    std::vector<Material> successors() const;

private:
    std::vector<Soldier> pieces_;
    bool is_flipped_ = false;
};

/// The kinds of a name such as "KQvKR" or "KQKR", by colour. Throws an InputError.
std::array<std::vector<Kind>, 2> read_material_name(const Variant& variant, std::string_view name);

}  // namespace riposte::endings
