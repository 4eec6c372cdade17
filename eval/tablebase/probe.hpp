// Internal: probes the tablebases, from files and in memory.
#pragma once

#include <future>
#include <unordered_map>

#include "eval/tablebase/table_set.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::tablebase {

/// How often a king and one piece win against a bare king, with their side to move.
enum class MatingPower {
    none,     // no checkmate exists, as with a knight
    rare,     // only after a blunder, as with a unicorn
    partial,  // from some positions, as with a piece that cannot retreat
    full,     // from nearly all, as with a rook
};

/// Each object serves one variant and one thread.
class Prober {
public:
    explicit Prober(TableSetPtr files = nullptr)
        : files_(std::move(files)),
          max_piece_count_(std::max(3, files_ ? files_->max_piece_count() : 0)) {}

    /// No rule of thumb tells whether two weak fairy pieces can force mate. If `root` is close to
    /// such an endgame, this has its tablebase generated in memory when it is first probed.
    void solve_pairs_of(const chess::Position& root);

    /// A probe waits for a table that is being generated while `has_time` returns true. After that
    /// it finds nothing.
    void wait_while(std::function<bool()> has_time) { has_time_ = std::move(has_time); }

    /// A mate score or a draw, ignoring the fifty-move rule. Empty if no table has the position.
    OptionalScore probe(const chess::Position& position) {
        if (count(position.occupied()) > max_piece_count_) return std::nullopt;
        return probe_tables(position);
    }

    /// `full` while the piece's tablebase is still being generated.
    MatingPower mating_power(const Variant& variant, Kind kind);

private:
    struct Entry {
        Material material;
        TablePtr table;
        std::shared_future<TablePtr> pending;
    };

    OptionalScore probe_tables(const chess::Position& position);
    /// Null if the table is missing or not ready. `pieces` must be sorted.
    const Entry* find(const Variant& variant, std::span<const Piece> pieces,
                      std::array<KindSet, 2> promotions);
    Entry request(Material material, bool may_generate) const;
    bool is_weak_pair_of_root(const Variant& variant, std::span<const Piece> pieces);

    TableSetPtr files_;
    int max_piece_count_;
    /// Sorted, without kings and pawns. Empty unless `solve_pairs_of` accepted the root.
    std::vector<Piece> root_pieces_;
    std::function<bool()> has_time_ = [] { return true; };
    std::unordered_map<Key, Entry> entries_;
};

}  // namespace riposte::tablebase
