// Internal: builds a variant from its parent and the entries of a variant file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/variants/house_rules.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

/// Every error is an InputError.
class VariantBuilder {
public:
    /// The letter of an orthodox piece that the variant has removed. Its row stays, as its Kind is
    /// fixed.
    static constexpr char no_letter = ' ';

    explicit VariantBuilder(const Variant& parent);

    /// A copy for a further section, in which the pieces so far count as inherited.
    VariantBuilder child() const;

    /// Keys are in lower case. Frees the letter of a piece that is about to be set, so that two
    /// pieces can trade letters.
    void release_letter(std::string_view key);
    /// Takes a letter, "-" to remove the piece, or "letter:Betza" for a custom piece.
    void set_piece(std::string_view key, std::string_view value);
    void set_promotions(Color color, std::string_view letters);
    void set_castling_partners(Color color, std::string_view letters);
    void set_musketeers(std::string_view letters);
    void allow_twins(bool is_allowed);
    /// Call these three last, in this order, since they are checked against other rules.
    void set_chess960(bool is_on);
    void set_start_stones(Stones stones);
    void set_start_fen(std::string_view fen);

    Variant build() const;

    /// Everything except the pieces and the sets of pieces.
    Variant rules;
    bool has_castling = true;
    bool has_double_step = true;

private:
    struct Row {
        PieceType type;
        /// The key that defined it, if a file did.
        std::string key = {};
        bool is_inherited = true;
        std::array<bool, 2> is_promotion{};
        std::array<bool, 2> is_castling_partner{};
        bool is_reserve = false;
        /// Its place in the pair that is played when Black refuses: 0, 1, or 2 for neither.
        int refusal_rank = 2;
    };

    void remove(std::size_t row);
    /// Gives `row` its letter, and the roles of an inherited piece that had it.
    void assign_letter(std::size_t row, char letter);
    std::vector<std::size_t> rows_with_letters(std::string_view letters) const;
    void require_musketeers() const;
    void choose_refusal_pair(Variant& variant) const;
    Stones start_stones() const { return rules.has_duels ? start_stones_ : Stones{}; }

    std::vector<Row> rows_;
    Stones start_stones_ = {chess2::starting_stones, chess2::starting_stones};
};

}  // namespace riposte
