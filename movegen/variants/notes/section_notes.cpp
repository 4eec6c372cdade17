#include "movegen/variants/notes/section_notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "movegen/chess/text/fen.hpp"
#include "movegen/game/fen_fields.hpp"
#include "movegen/support/text.hpp"
#include "movegen/variants/named_pieces.hpp"
#include "movegen/variants/notes/fairy_stockfish_syntax.hpp"

namespace riposte {
namespace {

/// The king's possible castling partners on its back rank.
Bitboard castling_partners(const chess::Position& position, Color color) {
    Bitboard partners = 0;
    for (const Kind kind : kinds_of(position.variant().castling_partners[color])) {
        partners |= find_pieces(position.squares(), make_piece(color, kind));
    }
    return partners & relative_rank_mask(color, 0);
}

/// With an empty Seirawan hand, Fairy-Stockfish reads a file in the castling field as a right.
bool names_rook_as_gate(const chess::Position& start, std::string_view field) {
    if (!start.variant().traits().has_hand) return false;
    return std::ranges::any_of(field, [&start](char letter) {
        const Color color = is_upper(letter) ? white : black;
        const int file = to_lower(letter) - 'a';
        return is_on_board(file, 0) && start.reserves().kinds_in_hand(color) == 0 &&
               (castling_partners(start, color) & ~start.castling_rooks() & file_mask(file)) != 0;
    });
}

/// Where the start position has other castling rights than its FEN names.
std::vector<std::string> castling_notes(const Variant& variant) {
    const std::vector<std::string_view> fields = split_words(variant.start_fen);
    if (fields.size() < 3) return {};
    const auto names = [field = fields[2]](char right) {
        return field.find(right) != std::string_view::npos;
    };
    std::vector<std::string> assumptions;
    const chess::Position start = chess::read_fen(variant, variant.start_fen, assumptions);
    std::string lost;
    std::string gained;
    bool has_other_wing = false;
    for (const char right : std::string_view("KQkq")) {
        const Color color = is_upper(right) ? white : black;
        const Bitboard queenside = start.pieces(color, king) - 1;
        const Bitboard wing = to_lower(right) == 'q' ? queenside : ~queenside;
        const bool is_given = (start.castling_rooks() & start.pieces(color) & wing) != 0;
        const bool names_a_wing =
            color == white ? names('K') || names('Q') : names('k') || names('q');
        if (names(right) && !is_given) {
            lost += right;
            has_other_wing |= castling_partners(start, color) != 0;
        } else if (is_given && !names(right) && names_a_wing && variant.traits().has_hand) {
            gained += right;
        }
    }
    std::vector<std::string> notes;
    if (!lost.empty()) {
        notes.push_back(fmt::format(
            "the start position loses the castling rights {}, as the king has no piece to castle "
            "with there{}; set castlingRookPieces, or remove the rights from startFen",
            lost, has_other_wing ? " (Fairy-Stockfish uses one on the other wing instead)" : ""));
    }
    if (!gained.empty()) {
        notes.push_back(
            fmt::format("an open gate gives the castling rights {} here, but not in "
                        "Fairy-Stockfish; name them in startFen",
                        gained));
    }
    if (names_rook_as_gate(start, fields[2])) {
        notes.emplace_back(
            "with an empty hand, a rook's file in startFen is a castling right in Fairy-Stockfish, "
            "but not here; write K or Q");
    }
    return notes;
}

}  // namespace

std::vector<std::string> SectionNotes::add_section(const IniSection& section,
                                                   const Variant& variant) {
    // The notes are about pieces and Fairy-Stockfish. It does not play Chess 2, whose pieces are
    // fixed.
    if (!variant.traits().has_piece_table) return {};
    std::vector<std::string> notes;
    const auto add = [&](int line, const std::string& text) {
        notes.push_back(
            fmt::format("the variant file's {}, line {}: {}", quote(section.name), line, text));
    };
    // Fairy-Stockfish does not play Musketeer, so there is nothing to compare it with.
    const bool is_comparable = !variant.traits().has_gate_rows;

    if (const auto text = heading_difference(section, parent_name_); text && is_comparable) {
        add(section.line, *text);
    }
    for (const IniEntry& entry : section.entries) {
        if (const auto text = entry_difference(entry); text && is_comparable)
            add(entry.line, *text);
        if (custom_piece_number(entry.key) == 0 || entry.value == "-") continue;
        const std::string& betza = variant.pieces[variant.find_kind(entry.value[0]).value()].betza;
        for (const std::string& text : betza_notes(betza)) add(entry.line, text);
    }

    fairy_stockfish_.apply(section);
    std::vector<std::string> on_rules;
    if (fairy_stockfish_.has_castling()) on_rules = castling_notes(variant);
    if (is_comparable) {
        if (variant.shuffle) {
            on_rules.emplace_back("Fairy-Stockfish ignores shuffle, and does not draw a back rank");
        }
        for (std::string& text : fairy_stockfish_.differences(variant))
            on_rules.push_back(std::move(text));
    }
    for (const std::string& text : on_rules) {
        if (!inherited_.contains(text)) add(section.line, text);
    }
    inherited_ = {on_rules.begin(), on_rules.end()};
    parent_name_ = section.name;
    return notes;
}

}  // namespace riposte
