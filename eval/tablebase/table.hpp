// Internal: one tablebase: the distance to mate (DTM) of every position of an endgame.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <span>

#include "eval/score.hpp"
#include "eval/tablebase/layout.hpp"

namespace riposte::tablebase {

/// A score relative to the position itself, or `no_score`.
using Value = std::int16_t;

/// The longest mate that a table can hold. The search must still be able to add its own depth.
inline constexpr int max_mate_plies = longest_mate - max_ply;

/// The score one ply earlier, for the player who moved.
constexpr Score parent_score(Score score) { return delayed(-score, 1); }

/// Counts over the legal positions with one side to move.
struct TableStats {
    std::uint64_t positions = 0;
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    /// In moves.
    int longest_win = 0;

    /// The threshold ignores mates of a king that has walked into the corner.
    bool is_often_won() const { return wins > positions / 20; }
};

struct TableName {
    Key signature;
    /// Uses the letters of the variant that the table was generated for.
    std::string name;
};

struct TableHeader {
    TableName id;
    Shape shape;
    /// The tables that a capture or a promotion leads to.
    std::vector<TableName> dependencies;
    /// By the side to move.
    std::array<TableStats, 2> stats;
};

/// The values are stored in blocks. A table from a file decompresses each block on first use.
class Table {
public:
    static constexpr std::size_t block_size = 16384;
    /// Fills the block with the given number.
    using Unpack = std::function<void(std::size_t, std::span<Value>)>;

    /// `values` holds the positions with White to move, and then those with Black to move.
    Table(TableHeader header, std::vector<Value> values);
    Table(TableHeader header, Unpack unpack);

    const TableHeader& header() const { return header_; }
    const Layout& layout() const { return layout_; }
    std::size_t size() const { return 2 * layout_.size(); }

    /// Thread-safe. The result for an illegal position is meaningless.
    Score at(std::size_t index) const {
        const Value* const block = blocks_[index / block_size].load(std::memory_order_acquire);
        return (block != nullptr ? block : unpack(index / block_size))[index % block_size];
    }
    Score at(Color actor, const Squares& squares) const {
        return at(actor * layout_.size() + layout_.index_of(squares));
    }

private:
    const Value* unpack(std::size_t block) const;

    TableHeader header_;
    Layout layout_;
    Unpack unpack_;
    mutable std::vector<std::atomic<const Value*>> blocks_;
    mutable std::vector<std::vector<Value>> storage_;
    mutable std::mutex mutex_;
};

using TablePtr = std::shared_ptr<const Table>;

/// Reads a table for pieces that are listed in another order, or have the opposite colours.
class TableView {
public:
    /// For bare kings, where every position is a draw.
    TableView() = default;
    TableView(const Material& material, const Table* table)
        : table_(table), is_flipped_(material.is_flipped()) {
        if (is_flipped_) std::swap(sources_[0], sources_[1]);
        for (int slot = 2; slot < material.piece_count(); ++slot) {
            sources_[slot] = material.pieces()[slot - 2].source;
        }
    }

    Score at(Color actor, const Squares& given) const {
        if (table_ == nullptr) return draw_score;
        // Black's moves are White's rotated by 180 degrees, so swapping colours rotates the board.
        Squares squares;
        for (int slot = 0; slot < max_pieces; ++slot) {
            squares[slot] = static_cast<Square>(given[sources_[slot]] ^ (is_flipped_ ? 63 : 0));
        }
        return table_->at(is_flipped_ ? ~actor : actor, squares);
    }

private:
    const Table* table_ = nullptr;
    bool is_flipped_ = false;
    std::array<int, max_pieces> sources_ = {0, 1};
};

}  // namespace riposte::tablebase
