// Internal: a position with its options worked out.
#pragma once

#include "movegen/game/rules.hpp"
#include "search/transposition_table.hpp"

namespace riposte {

template <GameRules Rules>
class Site {
public:
    template <class Maker>
    explicit Site(Maker make_position)
        : position(make_position()), key(position.key()), turn(position) {}
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    /// How many legal actions there are.
    int freedom() const {
        if (freedom_ < 0) freedom_ = Rules::Cpu::run([this] { return turn.count(); });
        return freedom_;
    }

    /// The table is slow to answer, so it is told of an action well before that is played.
    void foresee([[maybe_unused]] Action action, [[maybe_unused]] const HashTable& table) const {
        if constexpr (requires { position.likely_key_after(action); }) {
            table.prefetch(position.likely_key_after(action));
        }
    }

    int replies_to(Action action) const {
        return Rules::Cpu::run([this, action] {
            return Site([&] { return Rules::after_undisputed(position, action); }).turn.count();
        });
    }

    typename Rules::Position position;
    Key key;
    typename Rules::Turn turn;

private:
    mutable int freedom_ = -1;
};

}  // namespace riposte
