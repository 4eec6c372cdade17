// Internal: answers for the positions of one game from the tables on disk and in memory.
#pragma once

#include <future>
#include <unordered_map>

#include "eval/tablebase/table_set.hpp"
#include "movegen/chess/position.hpp"

namespace riposte::endings {

/// For one variant and one thread.
class Oracle {
public:
    explicit Oracle(TableSetPtr files = nullptr)
        : files_(std::move(files)), most_men_(std::max(3, files_ ? files_->most_men() : 0)) {}

    /// A table that is still being solved is waited for while this holds, and otherwise unknown.
    void wait_while(std::function<bool()> has_time) { has_time_ = std::move(has_time); }

    /// The distance to mate or a draw, were there no fifty-move rule.
    OptionalScore look_up(const chess::Position& position) {
        if (count(position.occupied()) > most_men_) return std::nullopt;
        return look_up_few(position);
    }

    /// Whether a king and this piece can force mate on a bare king. True while that is unknown.
    bool mates_alone(const Variant& variant, Kind kind);

private:
    struct Entry {
        Material material;
        TablePtr table;
        std::shared_future<TablePtr> coming;
    };

    OptionalScore look_up_few(const chess::Position& position);
    /// Null if there is no table yet. `pieces` are sorted.
    const Entry* find(const Variant& variant, std::span<const Piece> pieces,
                      std::array<KindSet, 2> promotions);
    Entry request(Material material) const;

    TableSetPtr files_;
    int most_men_;
    std::function<bool()> has_time_ = [] { return true; };
    std::unordered_map<Key, Entry> entries_;
};

}  // namespace riposte::endings
