// Retrograde analysis. A zeroing move (a capture or a pawn move) leads to a table or a slice that
// is already solved. Each slice starts from its mates and its zeroing moves, and works backwards
// one ply at a time. A position is won if a move leads to a lost one, and lost if every move leads
// to a won one. The positions that remain are drawn.
#include "eval/tablebase/generator.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "eval/tablebase/moves.hpp"
#include "eval/tablebase/parallel.hpp"
#include "movegen/support/error.hpp"

namespace riposte::tablebase {
namespace {

/// Marks an illegal position. It compares as better than any win, so it is never overwritten, and a
/// move into it never counts as a defence.
constexpr Score illegal = no_score;
constexpr Score no_move = -infinite_score;

class Retrograde {
public:
    Retrograde(const Material& material, const std::map<Key, TablePtr>& solved, int threads)
        : moves_(material), layout_(Shape::of(material)), threads_(threads) {
        const auto view_of = [&](const Material& next) {
            const auto found = solved.find(next.signature());
            return found == solved.end() ? TableView() : TableView(next, found->second.get());
        };
        for (int slot = 2; slot < material.piece_count(); ++slot) {
            after_capture_[slot] = view_of(material.after(slot));
            for (const PieceRulesPtr& promotion : moves_.rules_at(slot).promotions) {
                for (int victim = 0; victim < material.piece_count(); ++victim) {
                    after_promotion_[slot][victim].push_back(
                        view_of(material.after(victim, slot, promotion)));
                }
            }
        }
        values_.resize(2 * layout_.size());
    }

    std::vector<Value> solve(const std::function<void(GeneratorProgress)>& on_progress) && {
        std::size_t done = 0;
        for (const std::size_t slice : slices_in_order()) {
            longest_ = 0;
            slice_start_ = slice * layout_.slice_size();
            defences_.assign(2 * layout_.slice_size(), 0);
            for_each_chunk_of_slice([this](Color actor, std::size_t index, std::size_t end) {
                for (; index != end; ++index) initialize(actor, index);
            });
            for (int plies = 0; plies <= longest_; ++plies) {
                if (plies > max_mate_plies) {
                    throw InputError(fmt::format("a mate is longer than {} plies", max_mate_plies));
                }
                if (on_progress) on_progress({done, layout_.slice_count(), plies});
                const Score wanted = plies % 2 == 0 ? loss_in(plies) : win_in(plies);
                for_each_chunk_of_slice(
                    [this, wanted](Color actor, std::size_t first, std::size_t end) {
                        propagate_all(actor, first, end, wanted);
                    });
            }
            ++done;
        }
        return std::move(values_);
    }

private:
    /// The most advanced pawns come first, so every pawn move leads to a solved slice.
    std::vector<std::size_t> slices_in_order() const {
        std::vector<std::size_t> slices(layout_.slice_count());
        std::iota(slices.begin(), slices.end(), 0);
        std::ranges::stable_sort(slices, std::greater(), [this](std::size_t slice) {
            const Squares squares = layout_.squares_at(slice * layout_.slice_size());
            int advance = 0;
            for (const Color color : colors) {
                for (const int slot : moves_.pawns(color)) {
                    advance += relative_rank(color, squares[slot]);
                }
            }
            return advance;
        });
        return slices;
    }

    template <class Visit>
    void for_each_chunk_of_slice(const Visit& visit) {
        for (const Color actor : colors) {
            for_each_chunk(threads_, slice_start_, slice_start_ + layout_.slice_size(),
                           [&](std::size_t from, std::size_t end) { visit(actor, from, end); });
        }
    }

    /// Propagates every position with this score. Only the other side's values are written
    /// meanwhile. Most rows do not hold the score, so a fixed-length loop that vectorises tests
    /// each row first.
    void propagate_all(Color actor, std::size_t first, std::size_t end, Score score) {
        constexpr std::size_t row = 32;
        const Value* const values = &values_[actor * size_];
        for (; first < end; first += row) {
            Value has_score = first + row > end ? 1 : 0;
            if (has_score == 0) {
                for (std::size_t i = 0; i < row; ++i) {
                    has_score |= values[first + i] == static_cast<Value>(score) ? -1 : 0;
                }
            }
            if (has_score == 0) continue;
            for (std::size_t index = first; index < std::min(first + row, end); ++index) {
                if (values[index] == score) propagate(actor, index, score);
            }
        }
    }

    // Threads may race to a position, but only to write the same value.
    Score get(Color actor, std::size_t index) {
        return __atomic_load_n(&values_[actor * size_ + index], __ATOMIC_RELAXED);
    }
    void set(Color actor, std::size_t index, Score score) {
        __atomic_store_n(&values_[actor * size_ + index], static_cast<Value>(score),
                         __ATOMIC_RELAXED);
        if (score == illegal || score == draw_score) return;
        int seen = longest_.load(std::memory_order_relaxed);
        while (seen < plies_to_end(score) &&
               !longest_.compare_exchange_weak(seen, plies_to_end(score))) {
        }
    }

    /// Scores mates and zeroing moves. A win by a zeroing move may later be replaced by a faster
    /// one.
    void initialize(Color actor, std::size_t index) {
        const Squares squares = layout_.squares_at(index);
        const Bitboard occupied = moves_.occupied(squares);
        if (count(occupied) != moves_.piece_count() ||
            moves_.is_in_check(~actor, squares, occupied)) {
            return set(actor, index, illegal);
        }
        const Score zeroing = best_zeroing_move(actor, squares, occupied);
        if (is_win(zeroing) || has_reversible_move(actor, squares, occupied)) {
            set(actor, index, std::max(zeroing, draw_score));
        } else if (zeroing != no_move) {
            set(actor, index, zeroing);
        } else if (moves_.is_in_check(actor, squares, occupied)) {
            set(actor, index, loss_in(0));
        }
    }

    /// Passes a final score on to the position's predecessors.
    void propagate(Color actor, std::size_t index, Score score) {
        const Color mover = ~actor;
        const Squares squares = layout_.squares_at(index);
        const Bitboard occupied = moves_.occupied(squares);
        for (const int slot : moves_.non_pawns(mover)) {
            for (const Square origin : squares_of(moves_.unmoves(slot, squares, occupied))) {
                const std::size_t earlier = layout_.index_after(index, squares, slot, origin);
                const Score known = get(mover, earlier);
                Score found = parent_score(score);
                if (is_win(found) ? known >= found : known != draw_score) continue;
                const Squares before = layout_.numbered_image(moved(squares, slot, origin));
                if (is_loss(found)) found = loss_if_forced(mover, earlier, before, score);
                if (found == draw_score) continue;
                set(mover, earlier, found);
                set(mover, layout_.twin_index_of(before), found);
            }
        }
    }

    /// Returns a loss if every reversible move lets the opponent win at least as fast as
    /// `slowest_win`, and every zeroing move loses too. Otherwise it returns a draw, which is not
    /// final.
    Score loss_if_forced(Color actor, std::size_t index, const Squares& squares,
                         Score slowest_win) {
        const auto holds = [&](int slot, Square to) {
            return get(~actor, layout_.index_after(index, squares, slot, to)) < slowest_win;
        };
        // The defence that worked last time nearly always still works, so it is tried first.
        const std::vector<int>& slots = moves_.non_pawns(actor);
        std::uint8_t* const defence =
            &defences_[actor * layout_.slice_size() + index - slice_start_];
        if (const int last = __atomic_load_n(defence, __ATOMIC_RELAXED);
            last != 0 && holds(slots[last / 64], static_cast<Square>(last % 64))) {
            return draw_score;
        }
        const Bitboard occupied = moves_.occupied(squares);
        for (std::size_t i = 0; i < slots.size(); ++i) {
            for (const Square to :
                 squares_of(moves_.reversible_moves(slots[i], squares, occupied))) {
                if (!holds(slots[i], to)) continue;
                __atomic_store_n(defence, static_cast<std::uint8_t>(64 * i + to), __ATOMIC_RELAXED);
                return draw_score;
            }
        }
        return std::max(parent_score(slowest_win), best_zeroing_move(actor, squares, occupied));
    }

    bool has_reversible_move(Color actor, const Squares& squares, Bitboard occupied) const {
        for (const int slot : moves_.non_pawns(actor)) {
            for (const Square to : squares_of(moves_.reversible_moves(slot, squares, occupied))) {
                const Bitboard next = occupied ^ bit(squares[slot]) ^ bit(to);
                if (!moves_.is_in_check(actor, moved(squares, slot, to), next)) return true;
            }
        }
        return false;
    }

    Score best_zeroing_move(Color actor, const Squares& squares, Bitboard occupied) {
        Score best = no_move;
        const auto try_move = [&](int slot, Square to, int victim) {
            best = std::max(best, after_zeroing_move(actor, squares, occupied, slot, to, victim));
        };
        for (const int victim : moves_.pieces(~actor)) {
            for (const std::vector<int>* group : {&moves_.non_pawns(actor), &moves_.pawns(actor)}) {
                for (const int slot : *group) {
                    if (moves_.attacks(slot, squares, occupied, squares[victim])) {
                        try_move(slot, squares[victim], victim);
                    }
                }
            }
        }
        for (const int slot : moves_.pawns(actor)) {
            const Square ahead = shifted(squares[slot], pawn_step(actor));
            if (has(occupied, ahead)) continue;
            try_move(slot, ahead, Moves::nobody);
            if (!has(moves_.rules_at(slot).double_steps, relative(actor, squares[slot]))) continue;
            const Square further = shifted(ahead, pawn_step(actor));
            if (!has(occupied, further)) try_move(slot, further, Moves::nobody);
        }
        return best;
    }

    /// The score for the actor, or `no_move` if the move leaves the king in check.
    Score after_zeroing_move(Color actor, const Squares& squares, Bitboard occupied, int slot,
                             Square to, int victim) {
        const Squares next = moved(squares, slot, to);
        occupied &= ~bit(squares[slot]) & ~(victim != Moves::nobody ? bit(squares[victim]) : 0);
        occupied |= bit(to);
        if (moves_.is_in_check(actor, next, occupied, victim)) return no_move;
        if (slot >= 2 && moves_.rules_at(slot).is_pawn && relative_rank(actor, to) == 7) {
            Score best = no_move;
            for (const TableView& option : after_promotion_[slot][victim]) {
                best = std::max(best, parent_score(option.at(~actor, next)));
            }
            return best;
        }
        if (victim != Moves::nobody) return parent_score(after_capture_[victim].at(~actor, next));
        const Score reply = get(~actor, layout_.index_of(next));
        const bool is_double_step = distance(squares[slot], to) == 2;
        return parent_score(is_double_step ? with_en_passant(~actor, next, occupied, slot, reply)
                                           : reply);
    }

    /// Tables do not store en passant rights. `score` is that of the position without the right.
    Score with_en_passant(Color actor, const Squares& squares, Bitboard occupied, int victim,
                          Score score) {
        const Square to = shifted(squares[victim], pawn_step(actor));
        Score best = no_move;
        for (const int slot : moves_.pawns(actor)) {
            if (!moves_.attacks(slot, squares, occupied, to)) continue;
            best = std::max(best, after_zeroing_move(actor, squares, occupied, slot, to, victim));
        }
        if (best == no_move) return score;
        const bool is_forced = !has_reversible_move(actor, squares, occupied) &&
                               best_zeroing_move(actor, squares, occupied) == no_move;
        return is_forced ? best : std::max(best, score);
    }

    Moves moves_;
    Layout layout_;
    std::size_t size_ = layout_.size();
    int threads_;
    /// Indexed by the victim's slot; and by the slots of the pawn and its victim, then the
    /// promotion.
    std::array<TableView, max_pieces> after_capture_;
    std::array<std::array<std::vector<TableView>, max_pieces>, max_pieces> after_promotion_;
    std::vector<Value> values_;
    std::size_t slice_start_ = 0;
    /// For each position of the current slice, the last defence that worked: 64 times the piece's
    /// index in `non_pawns`, plus its target square. 0 means none.
    std::vector<std::uint8_t> defences_;
    /// The longest mate so far in the current slice, in plies.
    std::atomic<int> longest_ = 0;
};

TableStats stats_of(const Layout& layout, std::span<const Value> values) {
    TableStats stats;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Score score = values[index];
        if (score == illegal) continue;
        const int weight = layout.weight_of(index);
        stats.positions += weight;
        stats.draws += score == draw_score ? weight : 0;
        if (!is_win(score)) continue;
        stats.wins += weight;
        stats.longest_win = std::max(stats.longest_win, (plies_to_end(score) + 1) / 2);
    }
    return stats;
}

/// A pawn can take a fairy piece's first move en passant. The generator cannot represent that
/// capture, because it treats the first move as reversible.
void refuse_pieces_en_passant(const Material& material) {
    for (const MaterialPiece& capturer : material.pieces()) {
        for (const MaterialPiece& victim : material.pieces()) {
            if (capturer.rules->is_pawn && capturer.color != victim.color &&
                victim.rules->movement.has_first_moves()) {
                throw InputError(fmt::format(
                    "{} can have no table: a pawn could take a first move of {} en passant",
                    material.name(), victim.rules->letter));
            }
        }
    }
}

}  // namespace

TablePtr generate_table(const Material& material,
                        const std::function<TablePtr(const Material&)>& table_for, int threads,
                        const std::function<void(GeneratorProgress)>& on_progress) {
    refuse_pieces_en_passant(material);
    TableHeader header{
        TableName{material.signature(), material.name()}, Shape::of(material), {}, {}};
    std::map<Key, TablePtr> solved;
    for (const Material& next : material.successors()) {
        solved[next.signature()] = table_for(next);
        header.dependencies.push_back({next.signature(), next.name()});
    }
    std::vector<Value> values = Retrograde(material, solved, threads).solve(on_progress);
    const Layout layout(header.shape);
    for (const Color actor : colors) {
        header.stats[actor] =
            stats_of(layout, std::span(values).subspan(actor * layout.size(), layout.size()));
    }
    return std::make_shared<const Table>(std::move(header), std::move(values));
}

}  // namespace riposte::tablebase
