// Internal: a variant as data, and the catalog of the built-in and loaded variants.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/chess2/army.hpp"
#include "movegen/pieces/betza.hpp"
#include "movegen/variants/traits.hpp"

namespace riposte {

/// A set of rules with its own position type and move generator: see movegen/game/families.hpp.
/// Other code uses it as a key, such as to choose a network, and asks `Variant::traits()` what the
/// rules are. The numbers are stored in files.
enum class Family { chess, chess2 };

enum class Gating {
    none,
    musketeer,  // two reserves are picked, placed behind a square, and must enter there
    seirawan,   // two reserves may enter on any back-rank square as it is first left
};

struct PieceType {
    PieceType(char piece_letter, std::string_view piece_name, std::string_view piece_betza);

    /// In lower-case words, such as "shogi knight".
    std::string name_in_sentence() const;

    char letter;  // upper case
    std::string name;
    std::string betza;  // empty for the pawn, and for a piece that never moves
    std::vector<MoveComponent> components;
    Movement movement;
};

struct Variant {
    std::string name;
    /// The built-in variant that this one is another name for, if any. A menu lists only that.
    std::string alias_of;
    Family family = Family::chess;
    std::string start_fen;
    /// Indexed by Kind: the six orthodox pieces, then the fairies. At most `no_kind` rows.
    std::vector<PieceType> pieces;
    /// For each colour. In Musketeer, the game's two musketeers are allowed as well.
    std::array<KindSet, 2> promotions{};
    Gating gating = Gating::none;
    /// Musketeer: the kinds to pick from. Seirawan: the two kinds that are usually in hand.
    KindSet reserves = 0;
    /// Musketeer: the pair that is played when Black refuses.
    std::array<Kind, 2> refusal_pair{no_kind, no_kind};
    /// Musketeer: Black may pick White's piece, which gives each side two of it and is not a
    /// refusal.
    bool allows_twins = false;
    /// By colour: whole ranks, from the second to the fifth, and the same for both.
    std::array<Bitboard, 2> double_steps = {rank_mask(1), rank_mask(6)};
    /// Allows en passant on other ranks than in chess, and after the first move of a fairy piece.
    bool has_unusual_en_passant = true;
    /// By colour: the kinds that a king castles with.
    std::array<KindSet, 2> castling_partners = {kind_bit(rook), kind_bit(rook)};
    /// Castling is written as the king taking its rook, and FEN names the rooks' files.
    bool chess960 = false;
    /// Each new game has random back ranks: see movegen/game/shuffle.hpp.
    bool shuffle = false;
    /// Chess 2: the armies to pick from, and whether captures may be challenged.
    ArmySet armies = every_army;
    bool has_duels = true;
    /// Musketeer: a king that leaves check without taking a checker loses its waiting musketeer.
    bool check_forfeits_gate = false;
    /// A variant file that defines it and its parents. Empty for a built-in variant.
    std::string definition;
    /// For the user: where its file is likely to be mistaken, or means something else to
    /// Fairy-Stockfish. Each note names the variant and the line.
    std::vector<std::string> notes;

    VariantTraits traits() const;
    /// Whether the FEN's castling rights are valid only in Chess960, which this variant is not.
    /// False for a bad FEN.
    bool needs_chess960(std::string_view fen) const;
    /// The name, but "chess" for the built-in variants that are chess with Chess960 castling.
    std::string_view base_name() const;
    bool has_path_conditions() const;
    /// The kind with this letter, in either case.
    std::optional<Kind> find_kind(char letter) const;
    /// As FEN writes it: upper case for White.
    char letter_of(Piece piece) const;
};

using VariantPtr = std::shared_ptr<const Variant>;

class VariantCatalog {
public:
    /// The built-in variants.
    VariantCatalog();

    /// Throws an InputError that lists the names. Case is ignored, and aliases such as
    /// "standard" and "frc" are understood.
    VariantPtr find(std::string_view name) const;
    /// Null if there is none.
    VariantPtr find_if_any(std::string_view name) const;
    std::vector<std::string> names() const;
    /// Throws an InputError if the name is taken.
    void add(Variant variant);

    /// A section of a variant file that cannot be played. `find` throws its cause.
    struct Reject {
        std::string name;
        std::string cause;
    };
    void add_reject(Reject reject) { rejects_.push_back(std::move(reject)); }
    const std::vector<Reject>& rejects() const { return rejects_; }
    /// Adds a note on the file as a whole.
    void add_note(std::string note) { file_notes_.push_back(std::move(note)); }
    const std::vector<std::string>& file_notes() const { return file_notes_; }
    /// The notes on the file, and then those of each variant.
    std::vector<std::string> notes() const;

private:
    std::vector<VariantPtr> variants_;
    std::vector<Reject> rejects_;
    std::vector<std::string> file_notes_;
};

VariantPtr builtin_variant(std::string_view name);

}  // namespace riposte
