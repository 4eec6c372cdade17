#include "eval/tablebase/probe.hpp"

#include "eval/tablebase/small_tables.hpp"
#include "movegen/chess/referee.hpp"

namespace riposte::endings {

OptionalScore Oracle::look_up_few(const chess::Position& position) {
    if (position.phase() != Phase::move || (position.gates() | position.castling_rooks()) != 0) {
        return std::nullopt;
    }
    if (position.en_passant() != no_square) {
        // No table has that right, but they have what follows.
        Score best = -infinite_score;
        for (const Action action : legal_actions(position)) {
            const OptionalScore reply = look_up_few(after(position, action));
            if (!reply) return std::nullopt;
            best = std::max(best, seen_from_before(*reply));
        }
        return best;
    }

    Squares squares = {position.king_square(white), position.king_square(black)};
    std::array<Piece, max_men> pieces{};
    std::size_t men = 2;
    for (const Square square : squares_of(position.occupied() & ~position.pieces(king))) {
        std::size_t place = men++;
        for (; place > 2 && pieces[place - 1] > position.piece_on(square); --place) {
            pieces[place] = pieces[place - 1];
            squares[place] = squares[place - 1];
        }
        pieces[place] = position.piece_on(square);
        squares[place] = square;
    }
    if (men == 2) return draw_score;
    const Entry* const entry = find(position.variant(), std::span(pieces).subspan(2, men - 2),
                                    {position.promotions(white), position.promotions(black)});
    if (entry == nullptr) return std::nullopt;
    const Score score = Lookup(entry->material, entry->table.get()).at(position.actor(), squares);
    return score;
}

bool Oracle::mates_alone(const Variant& variant, Kind kind) {
    const Entry* const entry = find(variant, std::array{make_piece(white, kind)}, {});
    return entry == nullptr || entry->table->header().censuses[white].is_often_won();
}

const Oracle::Entry* Oracle::find(const Variant& variant, std::span<const Piece> pieces,
                                  std::array<KindSet, 2> promotions) {
    Key key = 0;
    for (const Piece piece : pieces) {
        key = derive_seed(key + piece, kind_of(piece) == pawn ? promotions[color_of(piece)] : 0);
    }
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        std::vector<Soldier> soldiers;
        for (const Piece piece : pieces) {
            const Color color = color_of(piece);
            soldiers.push_back({color, man_of(variant, kind_of(piece), promotions[color]),
                                2 + static_cast<int>(soldiers.size())});
        }
        found = entries_.emplace(key, request(Material(std::move(soldiers)))).first;
    }

    Entry& entry = found->second;
    while (!entry.table && entry.coming.valid()) {
        const bool may_wait = has_time_();
        const auto status = entry.coming.wait_for(std::chrono::milliseconds(may_wait ? 1 : 0));
        const bool is_left_to_us = status == std::future_status::deferred && may_wait;
        if (status == std::future_status::ready || (is_left_to_us && !solve_next_small_table())) {
            entry.table = entry.coming.get();
        }
        if (!may_wait) break;
    }
    return entry.table ? &entry : nullptr;
}

Oracle::Entry Oracle::request(Material material) const {
    Entry entry{std::move(material), nullptr, {}};
    if (files_) entry.table = files_->find(entry.material.signature());
    if (entry.table && entry.table->header().shape != Shape::of(entry.material))
        entry.table = nullptr;
    if (!entry.table && entry.material.men() == 3) entry.coming = small_table(entry.material);
    return entry;
}

}  // namespace riposte::endings
