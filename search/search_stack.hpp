// Internal: the search stack: data for each ply, the keys for repetition detection, and the PVs.
#pragma once

#include <array>
#include <cassert>
#include <vector>

#include "search/ordering/history.hpp"
#include "search/root.hpp"

namespace riposte {

class SearchStack {
public:
    struct Frame {
        Color actor = white;
        Score static_eval = no_score;
        bool is_king_confined = false;
        /// Set unless the node is threatened.
        CorrectionEntries correction_history{};
        HistoryContext history_context{};
        /// The move being searched from here. It is empty for the null move.
        Action action{};
        int history_index = no_history_index;
        /// That move is quiet, and was made by the main search.
        bool is_quiet = false;
        /// That move's late move reduction, in plies.
        int reduction = 0;
        /// Beta cutoffs at this ply under the same grandparent.
        int cutoff_count = 0;
        /// The killer move: the last quiet move that cut off at this ply under the same parent.
        Action killer{};
        /// Repetition detection does not look past a null move.
        int plies_from_null = 0;
    };

    explicit SearchStack(std::vector<Key> earlier_keys)
        : keys_(std::move(earlier_keys)), root_index_(static_cast<int>(keys_.size())) {
        keys_.resize(keys_.size() + max_ply + 1);
        (*this)[0].plies_from_null = root_index_;
    }

    /// `ply` may be as low as -4.
    Frame& operator[](int ply) {
        assert(-frames_before_root <= ply && ply < max_ply + 2);
        return frames_[ply + frames_before_root];
    }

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

    /// A correction history key for the last two moves.
    Key last_moves_key(int ply) {
        return Key{2} * max_history_size * (*this)[ply - 2].history_index +
               (*this)[ply - 1].history_index;
    }

    /// A single repetition after the root is a draw, since it could be repeated again. A position
    /// from the root or earlier must have occurred twice.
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

    /// The principal variation from a node, including the choices in its duels.
    std::vector<Action>& pv(int ply) { return pvs_[ply]; }

    /// Sets this ply's PV to `action` followed by the child's PV.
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
