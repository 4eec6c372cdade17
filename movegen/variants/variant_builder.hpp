// Internal: a variant while the lines of a variant file change it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "movegen/variants/variant.hpp"

namespace riposte {

/// Whatever throws, throws InputError.
class VariantBuilder {
public:
    /// Marks an orthodox piece that the variant does without. It keeps its row, as its kind is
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

    Variant build() const;

    /// All but the pieces and what names them.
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
        /// Played when Black refuses: 0 first, 1 second.
        int refusal_rank = 2;
    };

    void remove(std::size_t row);
    /// Gives `row` its letter, and the roles of an inherited piece that had it.
    void assign_letter(std::size_t row, char letter);
    std::vector<std::size_t> rows_with_letters(std::string_view letters) const;
    void require_musketeers() const;
    void choose_refusal_pair(Variant& variant) const;

    std::vector<Row> rows_;
};

}  // namespace riposte
