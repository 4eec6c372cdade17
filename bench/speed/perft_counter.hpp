// Internal: the recursion of perft, for any game.
#pragma once

#include <atomic>
#include <span>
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
            if (depth == 2) return count_two_plies(position);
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

    /// Tells the compiler whose turn it is, so that the colour is a constant in the move generator.
    template <Color actor>
    static const Position& with_actor(const Position& position) {
        if (position.actor() != actor) __builtin_unreachable();
        return position;
    }

    /// For a game whose sides alternate. The moves that cannot change the number of replies share
    /// one count.
    template <Color us>
    static std::uint64_t count_replies_to(const Position& position) {
        const auto count_replies = [](const Position& next) {
            return std::uint64_t(MoveGenerator(with_actor<~us>(next)).count());
        };
        ActionBuffer buffer;
        const auto [interacting, others] =
            typename Rules::NonInteractingMoves(with_actor<us>(position)).partition(buffer.data());
        std::uint64_t sum =
            others == 0 ? 0 : others * count_replies(Rules::after_null_move(position));
        for (const Action action : interacting) {
            sum += count_replies(Rules::after(with_actor<us>(position), action));
        }
        return sum;
    }

    static std::uint64_t count_all_replies(const Position& position) {
        ActionBuffer buffer;
        std::uint64_t sum = 0;
        for (const Action action : list(position, buffer)) {
            sum += MoveGenerator(Rules::after_without_duel(position, action)).count();
        }
        return sum;
    }

    /// Nearly all the time is spent here, so only this is compiled for each CPU level.
    static std::uint64_t count_two_plies(const Position& position) {
        if constexpr (requires { typename Rules::NonInteractingMoves; }) {
            return position.actor() == white
                       ? Cpu::run([&position] { return count_replies_to<white>(position); })
                       : Cpu::run([&position] { return count_replies_to<black>(position); });
        } else {
            return Cpu::run([&position] { return count_all_replies(position); });
        }
    }

    PerftTable& table_;
};

}  // namespace riposte
