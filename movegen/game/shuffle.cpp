#include "movegen/game/shuffle.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "movegen/game/fen_fields.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"

namespace riposte {
namespace {

/// For each file of a back rank, the file that its piece goes to.
using FileOrder = std::array<int, 8>;

FileOrder random_order(Random& random) {
    FileOrder order;
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t last = order.size() - 1; last > 0; --last) {
        std::swap(order[last], order[random.below(last + 1)]);
    }
    return order;
}

Square moved(const FileOrder& order, Square square) {
    return make_square(order[file_of(square)], rank_of(square));
}

bool is_color_bound(const PieceType& type) {
    return !type.components.empty() &&
           std::ranges::all_of(type.components, [](const MoveComponent& component) {
               return (component.step.files + component.step.ranks) % 2 == 0;
           });
}

/// Whether as many of `pieces` share a square colour afterwards as before.
bool keeps_colors(const FileOrder& order, Bitboard pieces) {
    int before = 0;
    int after = 0;
    for (const Square square : squares_of(pieces)) {
        before += has(dark_squares, square) ? 1 : -1;
        after += has(dark_squares, moved(order, square)) ? 1 : -1;
    }
    return std::abs(before) == std::abs(after);
}

bool keeps_wings(const FileOrder& order, Bitboard rooks, Square king_square) {
    for (const Square square : squares_of(rooks)) {
        if ((square < king_square) != (moved(order, square) < moved(order, king_square))) {
            return false;
        }
    }
    return true;
}

bool follows_chess960(const FileOrder& order, const Variant& variant, const Mailbox& start,
                      Color color) {
    const auto on_back_rank = [&](Kind kind) {
        return find_pieces(start, make_piece(color, kind)) & relative_rank_mask(color, 0);
    };
    const Bitboard kings = on_back_rank(king);
    const KindSet rooks = variant.castling_partners[color] | kind_bit(rook);
    for (const Kind kind : kinds_of(kings != 0 ? rooks : 0)) {
        if (!keeps_wings(order, on_back_rank(kind), lowest(kings))) return false;
    }
    for (std::size_t kind = 0; kind < variant.pieces.size(); ++kind) {
        if (is_color_bound(variant.pieces[kind]) &&
            !keeps_colors(order, on_back_rank(static_cast<Kind>(kind)))) {
            return false;
        }
    }
    return true;
}

void move_file_letter(const FileOrder& order, char& letter) {
    const char first = is_upper(letter) ? 'A' : 'a';
    if (letter >= first && letter < first + 8) {
        letter = static_cast<char>(first + order[letter - first]);
    }
}

/// Castling rights and gates move with their pieces. A Chess960 FEN names both by their files.
std::string shuffled_fen(const FileOrder& order, const Game& start) {
    const Mailbox before = start.view().squares;
    Mailbox after = before;
    for (const Square square : squares_of(rank_mask(0) | rank_mask(7))) {
        after[moved(order, square)] = before[square];
    }
    const std::string fen = start.fen();
    const std::vector<std::string_view> words = split_words(fen);
    std::vector<std::string> fields(words.begin(), words.end());
    std::string bracket = fields[0].substr(std::min(fields[0].find('['), fields[0].size()));
    if (start.variant().traits().has_gate_rows) {
        // As in [LaCblacb].
        for (std::size_t at = 2; at < bracket.size(); at += 2) move_file_letter(order, bracket[at]);
    }
    fields[0] = write_fen_board(start.variant(), after) + bracket;
    for (char& right : fields[2]) move_file_letter(order, right);
    return join(fields);
}

std::optional<Game> playable_game(const VariantPtr& variant, std::string_view fen) {
    try {
        Game game(variant, fen);
        return game.outcome().is_over() ? std::nullopt : std::optional(std::move(game));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

bool is_shuffled(const Variant& variant) {
    return variant.shuffle || (variant.chess960 && variant.base_name() == "chess");
}

Game new_game(const VariantPtr& variant, Random& random) {
    Game start(variant);
    if (!is_shuffled(*variant)) return start;
    const Mailbox squares = start.view().squares;
    // The loop ends, because the start's own order passes: a variant file is refused otherwise.
    while (true) {
        const FileOrder order = random_order(random);
        if (!follows_chess960(order, *variant, squares, white) ||
            !follows_chess960(order, *variant, squares, black)) {
            continue;
        }
        if (auto game = playable_game(variant, shuffled_fen(order, start))) return std::move(*game);
    }
}

}  // namespace riposte
