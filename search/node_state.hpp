// Internal: a position with its key and its move generator, which holds the checks and pins.
#pragma once

#include "movegen/game/rules.hpp"
#include "search/transposition_table.hpp"

namespace riposte {

template <GameRules Rules>
class NodeState {
public:
    /// Takes a function, so that the position is built in place and not copied.
    template <class Maker>
    explicit NodeState(Maker make_position)
        : position(make_position()), key(position.key()), generator(position) {}
    NodeState(const NodeState&) = delete;
    NodeState& operator=(const NodeState&) = delete;

    int legal_move_count() const {
        if (legal_move_count_ < 0)
            legal_move_count_ = Rules::Cpu::run([this] { return generator.count(); });
        return legal_move_count_;
    }

    /// Prefetches the child's transposition table entry.
    void prefetch_child([[maybe_unused]] Action action,
                        [[maybe_unused]] const TranspositionTable& tt) const {
        if constexpr (requires { position.key_after(action); }) {
            tt.prefetch(position.key_after(action));
        }
    }

    /// The number of legal moves after `action`.
    int count_replies(Action action) const {
        return Rules::Cpu::run([this, action] {
            return NodeState([&] { return Rules::after_without_duel(position, action); })
                .generator.count();
        });
    }

    typename Rules::Position position;
    Key key;
    typename Rules::MoveGenerator generator;

private:
    mutable int legal_move_count_ = -1;
};

}  // namespace riposte
