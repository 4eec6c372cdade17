#include "eval/tablebase/probe.hpp"

#include <algorithm>
#include <utility>

#include "eval/tablebase/small_tables.hpp"
#include "movegen/chess/queries.hpp"

namespace riposte::tablebase {

void Prober::solve_pairs_of(const chess::Position& root) {
    // Such a table takes seconds to generate, which is too much for a line deep in the tree.
    constexpr int max_root_pieces = 6;
    if (count(root.occupied()) > max_root_pieces || root.pieces(first_fairy) == 0) return;
    for (const Square square :
         squares_of(non_pawn_pieces_of(root, white) | non_pawn_pieces_of(root, black))) {
        root_pieces_.push_back(root.piece_on(square));
    }
    std::ranges::sort(root_pieces_);
    max_piece_count_ = std::max(max_piece_count_, 4);
}

OptionalScore Prober::probe_tables(const chess::Position& position) {
    if (position.phase() != Phase::move || (position.gates() | position.castling_rooks()) != 0) {
        return std::nullopt;
    }
    if (position.en_passant() != no_square) {
        // Tables do not store en passant rights, so search one ply.
        Score best = -infinite_score;
        for (const Action action : legal_actions(position)) {
            const OptionalScore reply = probe_tables(after(position, action));
            if (!reply) return std::nullopt;
            best = std::max(best, parent_score(*reply));
        }
        return best;
    }

    Squares squares = {position.king_square(white), position.king_square(black)};
    std::array<Piece, max_pieces> pieces{};
    std::size_t piece_count = 2;
    for (const Square square : squares_of(position.occupied() & ~position.pieces(king))) {
        std::size_t slot = piece_count++;
        for (; slot > 2 && pieces[slot - 1] > position.piece_on(square); --slot) {
            pieces[slot] = pieces[slot - 1];
            squares[slot] = squares[slot - 1];
        }
        pieces[slot] = position.piece_on(square);
        squares[slot] = square;
    }
    if (piece_count == 2) return draw_score;
    const Entry* const entry =
        find(position.variant(), std::span(pieces).subspan(2, piece_count - 2),
             {position.promotions(white), position.promotions(black)});
    if (entry == nullptr) return std::nullopt;
    const Score score =
        TableView(entry->material, entry->table.get()).at(position.actor(), squares);
    return score;
}

MatingPower Prober::mating_power(const Variant& variant, Kind kind) {
    const Entry* const entry = find(variant, std::array{make_piece(white, kind)}, {});
    if (entry == nullptr) return MatingPower::full;
    const TableStats& stats = entry->table->header().stats[white];
    if (stats.wins == 0) return MatingPower::none;
    if (100 * stats.wins < stats.positions) return MatingPower::rare;
    return 100 * stats.wins < 95 * stats.positions ? MatingPower::partial : MatingPower::full;
}

/// Two pieces of one side, not both orthodox, of which neither is sure to mate alone.
bool Prober::is_weak_pair_of_root(const Variant& variant, std::span<const Piece> pieces) {
    const auto is_fairy = [](Piece piece) { return kind_of(piece) >= first_fairy; };
    const auto is_weak = [&](Piece piece) {
        return mating_power(variant, kind_of(piece)) != MatingPower::full;
    };
    return pieces.size() == 2 && color_of(pieces[0]) == color_of(pieces[1]) &&
           std::ranges::includes(root_pieces_, pieces) && std::ranges::any_of(pieces, is_fairy) &&
           std::ranges::all_of(pieces, is_weak);
}

const Prober::Entry* Prober::find(const Variant& variant, std::span<const Piece> pieces,
                                  std::array<KindSet, 2> promotions) {
    Key key = 0;
    for (const Piece piece : pieces) {
        key = derive_seed(key + piece, kind_of(piece) == pawn ? promotions[color_of(piece)] : 0);
    }
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        std::vector<MaterialPiece> list;
        for (const Piece piece : pieces) {
            const Color color = color_of(piece);
            list.push_back({color, piece_rules(variant, kind_of(piece), promotions[color]),
                            2 + static_cast<int>(list.size())});
        }
        const bool may_generate = pieces.size() == 1 || is_weak_pair_of_root(variant, pieces);
        found = entries_.emplace(key, request(Material(std::move(list)), may_generate)).first;
    }

    Entry& entry = found->second;
    while (!entry.table && entry.pending.valid()) {
        const bool may_wait = has_time_();
        const auto status = entry.pending.wait_for(std::chrono::milliseconds(may_wait ? 1 : 0));
        const bool must_generate_here = status == std::future_status::deferred && may_wait;
        if (status == std::future_status::ready ||
            (must_generate_here && !solve_next_small_table())) {
            entry.table = std::exchange(entry.pending, {}).get();
        }
        if (!may_wait) break;
    }
    return entry.table ? &entry : nullptr;
}

Prober::Entry Prober::request(Material material, bool may_generate) const {
    Entry entry{std::move(material), nullptr, {}};
    if (files_) entry.table = files_->find(entry.material.signature());
    if (entry.table && entry.table->header().shape != Shape::of(entry.material))
        entry.table = nullptr;
    if (!entry.table && may_generate) entry.pending = small_table(entry.material);
    return entry;
}

}  // namespace riposte::tablebase
