#include "movegen/variants/variant_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/named_pieces.hpp"

namespace riposte {
namespace {

char parse_piece_letter(std::string_view text) {
    // An X would read as the sign of a capture, and an O as castling.
    if (text.size() != 1 || !is_upper(to_upper(text[0])) || lowercase(text) == "x" ||
        lowercase(text) == "o") {
        throw InputError(
            fmt::format("a piece needs one letter, other than o and x, not {}", quote(text)));
    }
    return to_upper(text[0]);
}

PieceType parse_piece(const NamedPiece* named, std::string_view value) {
    const std::size_t colon = value.find(':');
    if (named != nullptr) {
        if (colon != std::string_view::npos) {
            throw InputError("only a customPiece can be given moves of its own");
        }
        return {parse_piece_letter(value), named->name(), named->betza};
    }
    const std::string_view betza =
        colon == std::string_view::npos ? "" : trim(value.substr(colon + 1));
    if (betza.empty()) {
        throw InputError(fmt::format("expected letter:Betza, as in z:NZ, not {}", quote(value)));
    }
    const char letter = parse_piece_letter(trim(value.substr(0, colon)));
    return {letter, fmt::format("Piece {}", letter), betza};
}

}  // namespace

VariantBuilder::VariantBuilder(const Variant& parent) : rules(parent) {
    for (std::size_t index = 0; index < parent.pieces.size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        Row row{parent.pieces[kind]};
        for (const Color color : colors) {
            row.is_promotion[color] = (parent.promotions[color] & kind_bit(kind)) != 0;
            row.is_castling_partner[color] =
                (parent.castling_partners[color] & kind_bit(kind)) != 0;
            if (parent.refusal_pair[color] == kind) row.refusal_rank = color;
        }
        row.is_reserve = (parent.reserves & kind_bit(kind)) != 0;
        if (const NamedPiece* named = find_named_piece(parent, kind))
            row.key = lowercase(named->key);
        rows_.push_back(std::move(row));
    }
}

VariantBuilder VariantBuilder::child() const {
    VariantBuilder copy = *this;
    for (Row& row : copy.rows_) row.is_inherited = true;
    return copy;
}

void VariantBuilder::release_letter(std::string_view key) {
    for (Row& row : rows_) {
        if (row.key == key) row.type.letter = no_letter;
    }
}

void VariantBuilder::set_piece(std::string_view key, std::string_view value) {
    const std::size_t row =
        std::find_if(rows_.begin(), rows_.end(), [=](const Row& old) { return old.key == key; }) -
        rows_.begin();
    if (value == "-") {
        if (row < rows_.size()) remove(row);
        return;
    }
    PieceType type = parse_piece(find_named_piece(key), value);
    const char letter = type.letter;
    if (row == rows_.size()) {
        rows_.push_back({std::move(type), std::string(key)});
        rows_.back().is_reserve = rules.gating == Gating::musketeer;
    } else if (custom_piece_number(key) > 0) {
        rows_[row].type = std::move(type);
    }
    assign_letter(row, letter);
}

void VariantBuilder::remove(std::size_t row) {
    if (row == pawn || row == king) {
        throw InputError(fmt::format("a variant cannot do without its {}", rows_[row].key));
    }
    if (row >= first_fairy) {
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(row));
    } else {
        rows_[row].type.letter = no_letter;
        rows_[row].is_promotion = rows_[row].is_castling_partner = {};
    }
}

void VariantBuilder::assign_letter(std::size_t row, char letter) {
    Row& piece = rows_[row];
    piece.type.letter = letter;
    piece.is_inherited = false;
    for (std::size_t other = 0; other < rows_.size(); ++other) {
        const Row& old = rows_[other];
        if (other == row || old.type.letter != letter) continue;
        if (!old.is_inherited || other == pawn || other == king) {
            throw InputError(fmt::format("the letter {} already stands for {}", quote({&letter, 1}),
                                         old.key.empty() ? old.type.name : old.key));
        }
        if (row >= first_fairy) {
            piece.is_promotion = old.is_promotion;
            piece.is_reserve = old.is_reserve;
            piece.refusal_rank = old.refusal_rank;
        }
        remove(other);
        return;
    }
}

std::vector<std::size_t> VariantBuilder::rows_with_letters(std::string_view letters) const {
    std::vector<std::size_t> found;
    for (const char letter : letters) {
        if (is_space(letter) || letters == "-") continue;
        const auto row = std::find_if(rows_.begin(), rows_.end(), [=](const Row& candidate) {
            return candidate.type.letter == to_upper(letter);
        });
        if (row == rows_.end()) {
            throw InputError(fmt::format("no piece has the letter {}", quote({&letter, 1})));
        }
        found.push_back(row - rows_.begin());
    }
    return found;
}

void VariantBuilder::set_promotions(Color color, std::string_view letters) {
    for (Row& row : rows_) row.is_promotion[color] = false;
    for (const std::size_t row : rows_with_letters(letters)) {
        if (row == pawn || row == king) {
            throw InputError(fmt::format("a pawn cannot promote to a {}", rows_[row].key));
        }
        rows_[row].is_promotion[color] = true;
    }
}

void VariantBuilder::set_castling_partners(Color color, std::string_view letters) {
    for (Row& row : rows_) row.is_castling_partner[color] = false;
    for (const std::size_t row : rows_with_letters(letters)) {
        if (row == pawn || row == king) {
            throw InputError(fmt::format("a king cannot castle with a {}", rows_[row].key));
        }
        rows_[row].is_castling_partner[color] = true;
    }
}

void VariantBuilder::require_musketeers() const {
    if (rules.gating != Gating::musketeer) {
        throw InputError("only a variant that derives from musketeer has musketeers");
    }
}

void VariantBuilder::allow_twins(bool is_allowed) {
    require_musketeers();
    rules.allows_twins = is_allowed;
}

void VariantBuilder::set_chess960(bool is_on) {
    if (!is_on && rules.shuffle) {
        throw InputError("chess960 cannot be false, since shuffle needs Chess960 castling");
    }
    rules.chess960 = is_on;
}

void VariantBuilder::set_start_stones(Stones stones) {
    if (!rules.has_duels && stones != Stones{}) {
        throw InputError(
            "startStones needs duels = true, since nobody holds a stone without duels");
    }
    start_stones_ = stones;
}

void VariantBuilder::set_start_fen(std::string_view fen) {
    rules.start_fen = rules.traits().has_armies() ? parse_chess2_start_fen(fen, start_stones())
                                                  : join(split_words(fen));
}

void VariantBuilder::set_musketeers(std::string_view letters) {
    require_musketeers();
    for (Row& row : rows_) row.is_reserve = false;
    for (const std::size_t row : rows_with_letters(letters)) {
        if (row < first_fairy) {
            throw InputError(fmt::format("a {} cannot be a musketeer", rows_[row].key));
        }
        rows_[row].is_reserve = true;
    }
}

void VariantBuilder::choose_refusal_pair(Variant& variant) const {
    std::vector<Kind> reserves;
    for (const Kind kind : kinds_of(variant.reserves)) reserves.push_back(kind);
    std::stable_sort(reserves.begin(), reserves.end(), [this](Kind first, Kind second) {
        return rows_[first].refusal_rank < rows_[second].refusal_rank;
    });
    variant.refusal_pair = {reserves[0], reserves[reserves.size() > 1 ? 1 : 0]};
}

Variant VariantBuilder::build() const {
    Variant variant = rules;
    variant.chess960 |= rules.shuffle;
    if (rules.traits().has_armies()) {
        variant.start_fen = unpicked_start_fen(rules.start_fen, start_stones());
    }
    if (!has_double_step) variant.double_steps = {};
    if (variant.double_steps[black] != __builtin_bswap64(variant.double_steps[white])) {
        throw InputError("both sides must have their double step on the same ranks");
    }
    variant.pieces.clear();
    variant.promotions = variant.castling_partners = {};
    variant.reserves = 0;
    for (const Row& row : rows_) {
        const KindSet kind = kind_bit(static_cast<Kind>(variant.pieces.size()));
        PieceType& piece = variant.pieces.emplace_back(row.type);
        if (std::ranges::any_of(piece.components, &MoveComponent::is_first_move)) {
            piece.movement = Movement(piece.components, variant.double_steps[white]);
        }
        for (const Color color : colors) {
            if (row.is_promotion[color]) variant.promotions[color] |= kind;
            if (row.is_castling_partner[color] && has_castling) {
                variant.castling_partners[color] |= kind;
            }
        }
        if (row.is_reserve) variant.reserves |= kind;
    }
    if (variant.promotions[white] == 0 || variant.promotions[black] == 0) {
        throw InputError("pawns have nothing to promote to");
    }
    if (variant.gating == Gating::seirawan) {
        for (KindSet& promotions : variant.promotions) promotions |= variant.reserves;
    }
    if (variant.gating != Gating::none && count(variant.reserves) < (rules.allows_twins ? 1 : 2)) {
        throw InputError("there must be at least two kinds of piece to gate");
    }
    if (variant.gating == Gating::musketeer) choose_refusal_pair(variant);
    return variant;
}

}  // namespace riposte
