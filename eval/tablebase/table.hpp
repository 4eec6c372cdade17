// Internal: the distance to mate of every position of one ending.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <span>

#include "eval/score.hpp"
#include "eval/tablebase/layout.hpp"

namespace riposte::endings {

/// A score counted from the position itself, or `no_score`.
using Value = std::int16_t;

/// In plies. The search must still be able to count it from its own root.
inline constexpr int max_mate_plies = longest_mate - max_ply;

/// The score of the position before, for the player who moved.
constexpr Score parent_score(Score score) { return delayed(-score, 1); }

/// Of the legal positions with one side to move.
struct Census {
    std::uint64_t positions = 0;
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    /// In moves.
    int longest_win = 0;

    /// A piece that cannot force mate still mates a king that has walked into the corner.
    bool is_often_won() const { return wins > positions / 20; }
};

struct TableName {
    Key signature;
    /// With the letters of the variant that it was made for.
    std::string name;
};

struct TableHeader {
    TableName id;
    Shape shape;
    /// The tables that a capture or a promotion leads to.
    std::vector<TableName> dependencies;
    /// By the side to move.
    std::array<Census, 2> censuses;
};

/// The values lie in blocks, which a table from a file unpacks as they are first needed.
class Table {
public:
    static constexpr std::size_t block_size = 16384;
    /// Fills the block with the given number.
    using Unpack = std::function<void(std::size_t, std::span<Value>)>;

    /// White to move, and then Black.
    Table(TableHeader header, std::vector<Value> values);
    Table(TableHeader header, Unpack unpack);

    const TableHeader& header() const { return header_; }
    const Layout& layout() const { return layout_; }
    std::size_t size() const { return 2 * layout_.size(); }

    /// Any thread may ask. For an illegal position the answer is meaningless.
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

/// Reads a table for men that stand in another order, and perhaps have the other colours.
class TableView {
public:
    /// Of bare kings.
    TableView() = default;
    TableView(const Material& material, const Table* table)
        : table_(table), is_flipped_(material.is_flipped()) {
        if (is_flipped_) std::swap(sources_[0], sources_[1]);
        for (int slot = 2; slot < material.piece_count(); ++slot) {
            sources_[slot] = material.soldiers()[slot - 2].source;
        }
    }

    Score at(Color actor, const Squares& given) const {
        if (table_ == nullptr) return draw_score;
        // Black's moves are White's turned half round.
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

}  // namespace riposte::endings
