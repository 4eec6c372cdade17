// Internal: the line that a thread is looking at, from the start of the game to the current node.
#pragma once

#include <optional>
#include <vector>

#include "search/ordering/history.hpp"
#include "search/root.hpp"

namespace riposte {

class SearchStack {
public:
    struct Frame {
        Color actor = white;
        Score static_eval = no_score;
        bool is_cornered = false;
        /// Known with the evaluation.
        CorrectionEntries correction_history{};
        HistoryContext history_context{};
        /// The action being searched from here, none for a pass.
        Action action{};
        int history_index = no_history_index;
        /// It is quiet, and not of quiescence.
        bool is_quiet = false;
        /// Its place in the order, from 1.
        int move_count = 0;
        /// By how many plies its search is reduced.
        int reduction = 0;
        /// At this ply, below the same grandparent.
        int cutoff_count = 0;
        /// The last quiet action that cut off at this ply, below the same parent.
        Action killer{};
        /// Actions since the last pass, across which nothing counts as repeated.
        int plies_from_null = 0;
    };

    explicit SearchStack(std::vector<Key> earlier_keys)
        : keys_(std::move(earlier_keys)), root_index_(static_cast<int>(keys_.size())) {
        keys_.resize(keys_.size() + max_ply + 1);
        (*this)[0].plies_from_null = root_index_;
    }

    /// Also for a few plies before the root.
    Frame& operator[](int ply) { return frames_[ply + frames_before_root]; }

    void enter(int ply, Color actor, Key key) {
        keys_[root_index_ + ply] = key;
        (*this)[ply].actor = actor;
        pvs_[ply].clear();
    }

    void record_move(int ply, Action action, int history_index, bool is_quiet) {
        Frame& frame = (*this)[ply];
        frame.action = action;
        frame.history_index = history_index;
        frame.is_quiet = is_quiet;
        (*this)[ply + 1].plies_from_null = action ? frame.plies_from_null + 1 : 0;
    }

    Key last_moves_key(int ply) {
        return Key{2} * max_history_size * (*this)[ply - 2].history_index +
               (*this)[ply - 1].history_index;
    }

    /// Once is enough inside the tree, since what could be repeated once can be again.
    bool is_repetition(int ply, int window) {
        const int current = root_index_ + ply;
        const int oldest = current - std::min(window, (*this)[ply].plies_from_null);
        bool was_seen = false;
        for (int index = current - 4; index >= oldest; --index) {
            if (keys_[index] != keys_[current]) continue;
            if (index > root_index_ || was_seen) return true;
            was_seen = true;
        }
        return false;
    }

    /// The best line from a node, with the choices of its duels.
    std::vector<Action>& pv(int ply) { return pvs_[ply]; }

    /// The best line from here is now `action` and the best line after it.
    void update_pv(int ply, Action action) {
        pvs_[ply].assign(1, action);
        pvs_[ply].insert(pvs_[ply].end(), pvs_[ply + 1].begin(), pvs_[ply + 1].end());
    }

private:
    static constexpr int frames_before_root = 4;

    std::vector<Key> keys_;
    int root_index_;
    std::array<Frame, frames_before_root + max_ply + 2> frames_;
    std::array<std::vector<Action>, max_ply + 1> pvs_;
};

}  // namespace riposte
