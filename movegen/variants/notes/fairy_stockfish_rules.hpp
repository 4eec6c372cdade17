// Internal: the rules that Fairy-Stockfish derives from a variant file, to compare ours with.
//
// The two programs inherit differently. Here a new piece takes over the role of the piece whose
// letter it takes. There, roles belong to keys, and a piece that loses its letter loses its
// promotion. So this follows Fairy-Stockfish's reading of each section, and compares the results.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "movegen/variants/ini_file.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte {

class FairyStockfishRules {
public:
    explicit FairyStockfishRules(const Variant& builtin);

    /// Takes a section that Riposte has accepted.
    void apply(const IniSection& section);

    bool has_castling() const { return has_castling_; }

    /// One sentence for each rule that differs, with the remedy.
    std::vector<std::string> differences(const Variant& ours) const;

private:
    /// Pieces, by their keys in lower case.
    using Keys = std::set<std::string>;

    void remove_piece(const std::string& key);
    void set_piece(const std::string& key, char letter);
    void apply_pieces(const IniSection& section);
    Keys keys_of(std::string_view letters) const;
    KindSet kinds_in(const Variant& ours, const Keys& keys) const;
    std::string missing_letters(const Variant& ours) const;

    std::map<std::string, char> letters_;
    std::array<Keys, 2> promotions_;
    std::array<Keys, 2> castling_partners_ = {Keys{"rook"}, Keys{"rook"}};
    std::array<Bitboard, 2> double_steps_;
    bool has_double_step_ = true;
    bool has_castling_ = true;
    bool has_parent_ = true;
};

}  // namespace riposte
