// Internal: an exhaustive mate solver: can the side to move force a win in N moves?
//
// It has no evaluation and no pruning, so it also proves that there is no mate. The tests check it
// and the alpha-beta search against each other. `turns` counts the winner's normal turns.
#pragma once

#include "search/control/search_control.hpp"
#include "search/duel/forced_win.hpp"
#include "search/mate/proof_table.hpp"
#include "search/node_state.hpp"
#include "search/root.hpp"

namespace riposte {

template <GameRules Rules>
class Prover {
public:
    using Position = typename Rules::Position;

    Prover(const Root<Position>& root, int most_turns, SearchControl& control)
        : root_(root.position),
          winner_(root_.actor()),
          drawing_keys_(root.drawing_keys()),
          table_(most_turns),
          killers_(most_turns + 1),
          control_(control) {}

    /// Sets the budget for the following calls. Results from earlier calls stay in the table.
    void set_node_budget(std::uint64_t nodes) {
        nodes_left_ = nodes;
        has_run_out_ = false;
    }
    /// Whether the node budget or a search limit was reached. The last result is then meaningless.
    bool has_run_out() const { return has_run_out_; }

    /// Returns the line to the end of the game if this root move wins within `turns`, or else
    /// nothing. If there is no faster win, the line is exactly that long.
    std::vector<Action> winning_line(Action action, int turns) {
        std::vector<Action> line;
        for (const Plan& plan : plans_at(root_)) {
            const int left = turns_after(root_, turns);
            if (plan.branches.front().actions.front() == action && holds(plan, left)) {
                follow(plan, left, line);
            }
        }
        report_nodes();
        return line;
    }

private:
    using NodeState = riposte::NodeState<Rules>;
    using Plan = riposte::Plan<Position>;

    struct OrderedMove {
        int replies;
        Action action;
    };

    static bool is_pick_or_bid([[maybe_unused]] const Position& position) {
        if constexpr (DuelRules<Rules>) return Rules::is_pick_or_bid(position);
        return false;
    }

    int turns_after(const Position& position, int turns) const {
        return turns - int{position.actor() == winner_ && position.phase() == Phase::move};
    }

    bool wins_from(const Position& position, int turns) {
        return Rules::Cpu::run(
            [=, this, &position] { return wins(NodeState([&] { return position; }), turns); });
    }

    bool wins(const NodeState& state, int turns) {
        const Position& position = state.position;
        if (++unreported_nodes_ >= 512) report_nodes();
        if (turns < 0 || has_run_out_) return false;
        const Result won = win_for(winner_);
        if (const Result result = Rules::immediate_result(position); result != Result::open) {
            return result == won;
        }
        if (state.generator.result_without_moves() == won && state.legal_move_count() == 0)
            return true;
        // Only a duel lets a player lose by their own action.
        if (turns == 0 && !DuelRules<Rules>) return false;
        if (turns_after(position, turns) < 0 || is_drawn(position)) return false;
        if (is_pick_or_bid(position)) return has_plan(position, turns);

        // With no turn left, a probe would cost more than it saves.
        ProofTable::Entry entry =
            turns > 0 ? table_.find(key_of(position, turns)) : ProofTable::Entry{};
        if (turns >= entry.won_in || turns <= entry.not_won_in) return turns >= entry.won_in;
        const auto [is_won, action] = move_loop(state, turns, entry.action);
        if (has_run_out_ || turns == 0) return is_won;
        (is_won ? entry.won_in : entry.not_won_in) = static_cast<std::int16_t>(turns);
        if (action) entry.action = action;
        table_.store(entry);
        return is_won;
    }

    /// The winner needs one move that wins, and the defender one that does not lose. Returns
    /// whether the position is won, and that move if there is one.
    std::pair<bool, Action> move_loop(const NodeState& state, int turns, Action table_move) {
        const bool is_winner = state.position.actor() == winner_;
        const int left = turns_after(state.position, turns);
        Action& killer = killers_[turns][is_winner][state.position.phase() == Phase::move];
        const auto decides = [&](Action action) {
            return wins_from(Rules::after(state.position, action), left) == is_winner;
        };
        const std::array<Action, 2> hints = {table_move, killer == table_move ? Action{} : killer};
        for (const Action hint : hints) {
            if (hint && state.generator.is_legal(hint) && decides(hint)) return {is_winner, hint};
        }

        const std::size_t first = stack_.size();
        push_actions(state, left > 0);
        const std::size_t end = stack_.size();
        Action found{};
        for (std::size_t i = first; i < end && !found && !has_run_out_; ++i) {
            const Action action = stack_[i].action;
            if (action != hints[0] && action != hints[1] && decides(action)) found = action;
        }
        stack_.resize(first);
        if (found) killer = found;
        // A defender with no move is stalemated, since `wins` has already tested for mate.
        return {first != end && static_cast<bool>(found) == is_winner, found};
    }

    /// Moves that leave few replies come first: they are cheaper to search and likelier to succeed.
    void push_actions(const NodeState& state, bool is_worth_sorting) {
        const std::size_t first = stack_.size();
        const Action* const end = state.generator.generate(Stage::all, buffer_.data());
        for (const Action* action = buffer_.data(); action != end; ++action) {
            stack_.push_back(
                {is_worth_sorting ? count_replies(state.position, *action) : 0, *action});
        }
        if (!is_worth_sorting) return;
        std::stable_sort(
            stack_.begin() + first, stack_.end(),
            [](const OrderedMove& a, const OrderedMove& b) { return a.replies < b.replies; });
    }

    int count_replies(const Position& position, Action action) {
        ++unreported_nodes_;
        const NodeState next([&] { return Rules::after_without_duel(position, action); });
        const int replies =
            next.position.actor() != position.actor() ? next.legal_move_count() : 30;
        return Rules::is_noisy(position, action) ? replies / 2 : replies;
    }

    /// A shortest win repeats no position, so only repetitions of the game's positions matter.
    bool is_drawn(const Position& position) const {
        return position.halfmove_clock() >= fifty_move_limit ||
               std::binary_search(drawing_keys_.begin(), drawing_keys_.end(), position.key());
    }

    /// The key includes the halfmove clock if the fifty-move limit is within reach.
    static Key key_of(const Position& position, int turns) {
        const int clock = position.halfmove_clock();
        return clock + 2 * turns < fifty_move_limit - 1 ? position.key()
                                                        : derive_seed(position.key(), clock);
    }

    /// Extends plans to ordinary moves: each of the winner's moves is a plan, and all of the
    /// defender's moves are the branches of one plan.
    std::vector<Plan> plans_at(const Position& position) const {
        if constexpr (DuelRules<Rules>) {
            if (Rules::is_pick_or_bid(position)) return plans_for<Rules>(winner_, position);
        }
        std::vector<Plan> plans;
        for (const Action action : list_actions<Rules>(position)) {
            if (plans.empty() || position.actor() == winner_) plans.emplace_back();
            plans.back().branches.push_back({{action}, Rules::after(position, action)});
        }
        return plans;
    }

    bool holds(const Plan& plan, int turns) {
        return std::all_of(plan.branches.begin(), plan.branches.end(),
                           [&](const auto& branch) { return wins_from(branch.position, turns); });
    }

    [[gnu::noinline]] bool has_plan(const Position& position, int turns) {
        const std::vector<Plan> plans = plans_at(position);
        return std::any_of(plans.begin(), plans.end(),
                           [&](const Plan& plan) { return holds(plan, turns); });
    }

    /// Appends the line of a winning plan, following the longest defence.
    void follow(const Plan& plan, int turns, std::vector<Action>& line) {
        const auto& [actions, position] = *std::find_if(
            plan.branches.begin(), plan.branches.end() - 1,
            [&](const auto& branch) { return !wins_from(branch.position, turns - 1); });
        line.insert(line.end(), actions.begin(), actions.end());
        const int left = turns_after(position, turns);
        for (const Plan& next : plans_at(position)) {
            if (holds(next, left)) return follow(next, left, line);
        }
    }

    void report_nodes() {
        nodes_left_ -= std::min<std::uint64_t>(nodes_left_, unreported_nodes_);
        const bool may_go_on = control_.report_nodes(std::exchange(unreported_nodes_, 0)) > 0;
        has_run_out_ = has_run_out_ || !may_go_on || nodes_left_ == 0;
    }

    Position root_;
    Color winner_;
    std::vector<Key> drawing_keys_;
    ProofTable table_;
    /// Killer moves, indexed by turns left, by player and by kind of turn.
    std::vector<std::array<std::array<Action, 2>, 2>> killers_;
    /// The move lists of all positions on the current line.
    std::vector<OrderedMove> stack_;
    ActionBuffer buffer_;

    SearchControl& control_;
    std::uint64_t nodes_left_ = 0;
    int unreported_nodes_ = 0;
    bool has_run_out_ = false;
};

}  // namespace riposte
