// A capture or a pawn's move is an exit: it leads to a table or a slice that is already solved.
// Each slice starts from its mates and its exits, and works backwards a ply at a time. A position
// that can reach a lost one is won, and one whose every move reaches a won one is lost. What is
// left at the end is drawn.
#include "eval/tablebase/generator.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "eval/tablebase/moves.hpp"
#include "eval/tablebase/parallel.hpp"
#include "movegen/support/error.hpp"

namespace riposte::endings {
namespace {

/// It compares as better than any win, so that nothing overwrites it and no move to it helps.
constexpr Score illegal = no_score;
constexpr Score no_move = -infinite_score;

class Retrograde {
public:
    Retrograde(const Material& material, const std::map<Key, TablePtr>& solved, int threads)
        : moves_(material), layout_(Shape::of(material)), threads_(threads) {
        const auto lookup_for = [&](const Material& next) {
            const auto found = solved.find(next.signature());
            return found == solved.end() ? Lookup() : Lookup(next, found->second.get());
        };
        for (int place = 2; place < material.men(); ++place) {
            after_capture_[place] = lookup_for(material.after(place));
            for (const ManPtr& promotion : moves_.man_at(place).promotions) {
                for (int victim = 0; victim < material.men(); ++victim) {
                    after_promotion_[place][victim].push_back(
                        lookup_for(material.after(victim, place, promotion)));
                }
            }
        }
        values_.resize(2 * layout_.size());
    }

    std::vector<Value> solve(const std::function<void(Stride)>& on_progress) && {
        std::size_t done = 0;
        for (const std::size_t slice : slices_in_order()) {
            longest_ = 0;
            slice_start_ = slice * layout_.slice_size();
            defences_.assign(2 * layout_.slice_size(), 0);
            for_each_part([this](Color actor, std::size_t index, std::size_t end) {
                for (; index != end; ++index) seed(actor, index);
            });
            for (int plies = 0; plies <= longest_; ++plies) {
                if (plies > longest_table_mate) {
                    throw InputError(
                        fmt::format("a mate is longer than {} plies", longest_table_mate));
                }
                if (on_progress) on_progress({done, layout_.slice_count(), plies});
                const Score wanted = plies % 2 == 0 ? loss_in(plies) : win_in(plies);
                for_each_part([this, wanted](Color actor, std::size_t first, std::size_t end) {
                    retract_all(actor, first, end, wanted);
                });
            }
            ++done;
        }
        return std::move(values_);
    }

private:
    /// The most advanced pawns first, since they lead to no other slice.
    std::vector<std::size_t> slices_in_order() const {
        std::vector<std::size_t> slices(layout_.slice_count());
        std::iota(slices.begin(), slices.end(), 0);
        std::ranges::stable_sort(slices, std::greater(), [this](std::size_t slice) {
            const Squares squares = layout_.squares_at(slice * layout_.slice_size());
            int advance = 0;
            for (const Color color : colors) {
                for (const int place : moves_.pawns(color)) {
                    advance += relative_rank(color, squares[place]);
                }
            }
            return advance;
        });
        return slices;
    }

    template <class Visit>
    void for_each_part(const Visit& visit) {
        for (const Color actor : colors) {
            in_parallel(threads_, slice_start_, slice_start_ + layout_.slice_size(),
                        [&](std::size_t from, std::size_t end) { visit(actor, from, end); });
        }
    }

    /// Only the other side's values are written meanwhile. Most rows hold no such score, which a
    /// loop of fixed length finds out with vectors.
    void retract_all(Color actor, std::size_t first, std::size_t end, Score score) {
        constexpr std::size_t row = 32;
        const Value* const values = &values_[actor * size_];
        for (; first < end; first += row) {
            Value is_there = first + row > end ? 1 : 0;
            if (is_there == 0) {
                for (std::size_t i = 0; i < row; ++i) {
                    is_there |= values[first + i] == static_cast<Value>(score) ? -1 : 0;
                }
            }
            if (is_there == 0) continue;
            for (std::size_t index = first; index < std::min(first + row, end); ++index) {
                if (values[index] == score) retract(actor, index, score);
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

    /// A win by an exit is set at once, though a faster one may yet be found.
    void seed(Color actor, std::size_t index) {
        const Squares squares = layout_.squares_at(index);
        const Bitboard filled = moves_.occupied(squares);
        if (count(filled) != moves_.men() || moves_.is_in_check(~actor, squares, filled)) {
            return set(actor, index, illegal);
        }
        const Score exit = best_exit(actor, squares, filled);
        if (is_win(exit) || has_step(actor, squares, filled)) {
            set(actor, index, std::max(exit, draw_score));
        } else if (exit != no_move) {
            set(actor, index, exit);
        } else if (moves_.is_in_check(actor, squares, filled)) {
            set(actor, index, loss_in(0));
        }
    }

    /// Passes a final score on to the positions that can step to this one.
    void retract(Color actor, std::size_t index, Score score) {
        const Color mover = ~actor;
        const Squares squares = layout_.squares_at(index);
        const Bitboard filled = moves_.occupied(squares);
        for (const int place : moves_.steady(mover)) {
            for (const Square origin : squares_of(moves_.origins(place, squares, filled))) {
                const std::size_t earlier = layout_.index_after(index, squares, place, origin);
                const Score known = get(mover, earlier);
                Score found = seen_from_before(score);
                if (is_win(found) ? known >= found : known != draw_score) continue;
                const Squares before = layout_.numbered_image(moved(squares, place, origin));
                if (is_loss(found)) found = best_against(mover, earlier, before, score);
                if (found == draw_score) continue;
                set(mover, earlier, found);
                set(mover, layout_.twin_index_of(before), found);
            }
        }
    }

    /// The actor's loss, if every step leads to a win as fast as `slowest_win` and every exit to
    /// any win. Otherwise a draw, for now.
    Score best_against(Color actor, std::size_t index, const Squares& squares, Score slowest_win) {
        const auto holds = [&](int place, Square to) {
            return get(~actor, layout_.index_after(index, squares, place, to)) < slowest_win;
        };
        // The step that held last time nearly always still does.
        const std::vector<int>& places = moves_.steady(actor);
        std::uint8_t* const defence =
            &defences_[actor * layout_.slice_size() + index - slice_start_];
        if (const int last = __atomic_load_n(defence, __ATOMIC_RELAXED);
            last != 0 && holds(places[last / 64], static_cast<Square>(last % 64))) {
            return draw_score;
        }
        const Bitboard filled = moves_.occupied(squares);
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (const Square to : squares_of(moves_.steps(places[i], squares, filled))) {
                if (!holds(places[i], to)) continue;
                __atomic_store_n(defence, static_cast<std::uint8_t>(64 * i + to), __ATOMIC_RELAXED);
                return draw_score;
            }
        }
        return std::max(seen_from_before(slowest_win), best_exit(actor, squares, filled));
    }

    bool has_step(Color actor, const Squares& squares, Bitboard filled) const {
        for (const int place : moves_.steady(actor)) {
            for (const Square to : squares_of(moves_.steps(place, squares, filled))) {
                const Bitboard next = filled ^ bit(squares[place]) ^ bit(to);
                if (!moves_.is_in_check(actor, moved(squares, place, to), next)) return true;
            }
        }
        return false;
    }

    Score best_exit(Color actor, const Squares& squares, Bitboard filled) {
        Score best = no_move;
        const auto try_exit = [&](int place, Square to, int victim) {
            best = std::max(best, after_exit(actor, squares, filled, place, to, victim));
        };
        for (const int victim : moves_.soldiers(~actor)) {
            for (const std::vector<int>* group : {&moves_.steady(actor), &moves_.pawns(actor)}) {
                for (const int place : *group) {
                    if (moves_.attacks(place, squares, filled, squares[victim])) {
                        try_exit(place, squares[victim], victim);
                    }
                }
            }
        }
        for (const int place : moves_.pawns(actor)) {
            const Square ahead = shifted(squares[place], pawn_step(actor));
            if (has(filled, ahead)) continue;
            try_exit(place, ahead, Moves::nobody);
            if (!has(moves_.man_at(place).double_steps, relative(actor, squares[place]))) continue;
            const Square further = shifted(ahead, pawn_step(actor));
            if (!has(filled, further)) try_exit(place, further, Moves::nobody);
        }
        return best;
    }

    /// For the actor; `no_move` if it leaves the king in check.
    Score after_exit(Color actor, const Squares& squares, Bitboard filled, int place, Square to,
                     int victim) {
        const Squares next = moved(squares, place, to);
        filled &= ~bit(squares[place]) & ~(victim != Moves::nobody ? bit(squares[victim]) : 0);
        filled |= bit(to);
        if (moves_.is_in_check(actor, next, filled, victim)) return no_move;
        if (place >= 2 && moves_.man_at(place).is_pawn && relative_rank(actor, to) == 7) {
            Score best = no_move;
            for (const Lookup& option : after_promotion_[place][victim]) {
                best = std::max(best, seen_from_before(option.at(~actor, next)));
            }
            return best;
        }
        if (victim != Moves::nobody)
            return seen_from_before(after_capture_[victim].at(~actor, next));
        const Score reply = get(~actor, layout_.index_of(next));
        const bool is_double_step = distance(squares[place], to) == 2;
        return seen_from_before(is_double_step ? with_en_passant(~actor, next, filled, place, reply)
                                               : reply);
    }

    /// No table has that right, so it is added to the `score` without it.
    Score with_en_passant(Color actor, const Squares& squares, Bitboard filled, int victim,
                          Score score) {
        const Square to = shifted(squares[victim], pawn_step(actor));
        Score best = no_move;
        for (const int place : moves_.pawns(actor)) {
            if (!moves_.attacks(place, squares, filled, to)) continue;
            best = std::max(best, after_exit(actor, squares, filled, place, to, victim));
        }
        if (best == no_move) return score;
        const bool is_forced =
            !has_step(actor, squares, filled) && best_exit(actor, squares, filled) == no_move;
        return is_forced ? best : std::max(best, score);
    }

    Moves moves_;
    Layout layout_;
    std::size_t size_ = layout_.size();
    int threads_;
    /// By the victim; and by the pawn and its victim, for each promotion.
    std::array<Lookup, max_men> after_capture_;
    std::array<std::array<std::vector<Lookup>, max_men>, max_men> after_promotion_;
    std::vector<Value> values_;
    std::size_t slice_start_ = 0;
    /// For each position of the present slice: 64 times the man, plus its square. 0 for none.
    std::vector<std::uint8_t> defences_;
    /// The most plies of any score in the present slice.
    std::atomic<int> longest_ = 0;
};

Census census_of(const Layout& layout, std::span<const Value> values) {
    Census census;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Score score = values[index];
        if (score == illegal) continue;
        const int weight = layout.weight_of(index);
        census.positions += weight;
        census.draws += score == draw_score ? weight : 0;
        if (!is_win(score)) continue;
        census.wins += weight;
        census.longest_win = std::max(census.longest_win, (plies_to_end(score) + 1) / 2);
    }
    return census;
}

/// See `chess::Position::passer`. That capture would be an exit in the middle of a step.
void refuse_pieces_en_passant(const Material& material) {
    for (const Soldier& taker : material.soldiers()) {
        for (const Soldier& passer : material.soldiers()) {
            if (taker.man->is_pawn && taker.color != passer.color &&
                passer.man->movement.has_first_moves()) {
                throw InputError(fmt::format(
                    "{} can have no table: a pawn could take a first move of {} en passant",
                    material.name(), passer.man->letter));
            }
        }
    }
}

}  // namespace

TablePtr generate_table(const Material& material,
                        const std::function<TablePtr(const Material&)>& table_for, int threads,
                        const std::function<void(Stride)>& on_progress) {
    refuse_pieces_en_passant(material);
    TableHeader header{{material.signature(), material.name()}, Shape::of(material), {}, {}};
    std::map<Key, TablePtr> solved;
    for (const Material& next : material.successors()) {
        solved[next.signature()] = table_for(next);
        header.needs.push_back({next.signature(), next.name()});
    }
    std::vector<Value> values = Retrograde(material, solved, threads).solve(on_progress);
    const Layout layout(header.shape);
    for (const Color actor : colors) {
        header.censuses[actor] =
            census_of(layout, std::span(values).subspan(actor * layout.size(), layout.size()));
    }
    return std::make_shared<const Table>(std::move(header), std::move(values));
}

}  // namespace riposte::endings
