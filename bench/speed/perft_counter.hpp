// Internal: the recursion of perft, for any game.
#pragma once

#include <atomic>
#include <span>
#include <utility>
#include <vector>

#include "movegen/game/rules.hpp"
#include "movegen/support/random.hpp"

namespace riposte {

/// A cache of subtree counts. Threads share it by lockless hashing: the key is XORed with the data.
class PerftTable {
public:
    explicit PerftTable(std::size_t megabytes) : entries_((megabytes << 20) / sizeof(Entry)) {}

    template <class Function>
    std::uint64_t find_or_count(Key position_key, int depth, Function count_nodes) {
        if (entries_.empty()) return count_nodes();
        const Key key = derive_seed(position_key, depth);
        Entry& entry = entries_[key % entries_.size()];
        std::uint64_t nodes = entry.nodes.load(std::memory_order_relaxed);
        if (entry.check.load(std::memory_order_relaxed) == (key ^ nodes)) return nodes;
        nodes = count_nodes();
        entry.nodes.store(nodes, std::memory_order_relaxed);
        entry.check.store(key ^ nodes, std::memory_order_relaxed);
        return nodes;
    }

private:
    struct Entry {
        std::atomic<Key> check;
        std::atomic<std::uint64_t> nodes;
    };

    std::vector<Entry> entries_;
};

template <GameRules Rules>
class PerftCounter {
public:
    using Position = typename Rules::Position;

    explicit PerftCounter(PerftTable& table) : table_(table) {}

    std::uint64_t count(const Position& position, int depth) {
        if (depth == 0) return 1;
        if (depth == 1) return MoveGenerator(position).count();
        return table_.find_or_count(position.key(), depth, [&] {
            if (depth == 2) return Cpu::run(count_two_plies, &position);
            ActionBuffer buffer;
            std::uint64_t sum = 0;
            for (const Action action : list(position, buffer)) {
                sum += count(Rules::after_without_duel(position, action), depth - 1);
            }
            return sum;
        });
    }

private:
    using Cpu = typename Rules::Cpu;
    using MoveGenerator = typename Rules::MoveGenerator;

    static std::span<Action> list(const Position& position, ActionBuffer& buffer) {
        return {buffer.data(), MoveGenerator(position).generate(Stage::all, buffer.data())};
    }

    /// Compiled for each colour, so that the colour is a constant throughout the move generator.
    template <Color actor>
    static int count_for(const Position& position) {
        if (position.actor() != actor) __builtin_unreachable();
        return MoveGenerator(position).count();
    }

    static int count_actions(const Position& position) {
        // Two copies of Chess 2's larger generator are slower than one.
        if constexpr (DuelRules<Rules>) return MoveGenerator(position).count();
        return position.actor() == white ? count_for<white>(position) : count_for<black>(position);
    }

    /// Removes the moves that cannot change the number of replies, and counts those replies once.
    static std::uint64_t count_after_remote(const Position& position, std::span<Action>& actions) {
        const typename Rules::NonInteractingMoves remote(position);
        std::size_t kept = 0;
        for (const Action action : actions) {
            actions[kept] = action;
            kept += std::size_t{!remote.contains(action)};
        }
        const std::size_t taken = std::exchange(actions, actions.first(kept)).size() - kept;
        return taken == 0 ? 0 : taken * count_actions(Rules::after_null_move(position));
    }

    /// Nearly all the time is spent here, so only this is compiled for each CPU level.
    static constexpr auto count_two_plies = [](const Position* position) {
        ActionBuffer buffer;
        std::span<Action> actions = list(*position, buffer);
        std::uint64_t sum = 0;
        if constexpr (requires { typename Rules::NonInteractingMoves; }) {
            sum = count_after_remote(*position, actions);
        }
        for (const Action action : actions) {
            sum += count_actions(Rules::after_without_duel(*position, action));
        }
        return sum;
    };

    PerftTable& table_;
};

}  // namespace riposte
