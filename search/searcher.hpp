// Internal: the state of one thread's alpha-beta search, and its helper functions.
//
// The algorithms are in alpha_beta.hpp, quiescence.hpp, tablebase_probe.hpp, duel/duel.hpp and
// ordering/history_updates.hpp.
#pragma once

#include <cassert>

#include "search/control/search_control.hpp"
#include "search/ordering/move_picker.hpp"
#include "search/search_stack.hpp"
#include "search/selectivity.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
class Searcher {
public:
    using Rules = typename Evaluator::Rules;
    using Position = typename Rules::Position;
    static_assert(Rules::history_size <= max_history_size);

    Searcher(const Evaluator& evaluator, const Root<Position>& root, TranspositionTable& tt,
             ThreadData& thread_data, SearchControl& control)
        : root_([&root] { return root.position; }),
          evaluator_(evaluator),
          tt_(tt),
          thread_data_(thread_data),
          control_(control),
          stack_(root.earlier_keys),
          has_drawing_keys_(!root.drawing_keys().empty()) {}

    /// Searches only the given moves, starting with the first, and writes their scores into them.
    Score search_root(std::span<RootMove> moves, int depth, Score alpha, Score beta) {
        assert(!moves.empty() && depth > 0);
        root_moves_ = moves;
        root_depth_ = depth;
        return search(root_, 0, depth, alpha, beta, false);
    }

    /// After a stop, the scores that the search returns are meaningless.
    bool is_stopped() const { return is_stopped_; }
    std::uint64_t nodes() const { return reported_nodes_ + unreported_nodes_; }
    int selective_depth() const { return selective_depth_; }

    /// Allows the search to stop from now on. When the first iteration reaches a limit it only
    /// skips quiescence search, so that every root move still gets a score.
    void end_iteration() {
        is_first_iteration_ = false;
        report_nodes();
    }

    std::function<void(const CurrentMove&)> on_current_move;

private:
    using NodeState = riposte::NodeState<Rules>;
    using Cpu = typename Rules::Cpu;

    /// The moves that did not raise alpha. They get a history malus if a later move cuts off.
    struct SearchedMoves {
        std::array<MoveInfo, 32> moves;
        std::size_t size = 0;
    };

    // alpha_beta.hpp
    Score search_node(const NodeState& state, Node& node);
    OptionalScore prune_node(const NodeState& state, const Node& node);
    OptionalScore try_null_move(const NodeState& state, const Node& node);
    OptionalScore try_probcut(const NodeState& state, const Node& node);
    OptionalScore move_loop(const NodeState& state, Node& node);
    bool prune_move(const NodeState& state, const Node& node, const MoveInfo& move,
                    MovePicker<Evaluator>& picker) const;
    Score search_move(const NodeState& state, const Node& node, const MoveInfo& move, int depth);
    void store_result(const NodeState& state, const Node& node);

    // ordering/history_updates.hpp
    void update_histories_on_cutoff(const NodeState& state, const Node& node, const MoveInfo& best,
                                    const SearchedMoves& searched);
    void update_history_after_re_search(const Node& node, const MoveInfo& move, int depth,
                                        bool beats_alpha);
    void update_history_on_fail_low(const Node& node);
    void update_history_from_eval(const Node& node);

    // quiescence.hpp
    Score quiescence_search(const NodeState& state, Node& node);
    void quiescence_moves(const NodeState& state, Node& node);
    bool prune_in_quiescence(const NodeState& state, Node& node, Action action) const;
    bool is_quiescence_over_budget() const {
        return skips_quiescence_ || nodes() >= quiescence_node_limit_;
    }
    Score score_without_search(const NodeState& state, const Node& node);

    // tablebase_probe.hpp
    OptionalScore tablebase_score(const Position& position, Node& node);
    [[gnu::noinline]] void extend_pv_from_tablebase(std::vector<Action>& pv);

    // duel/duel.hpp
    Score search_duel(const NodeState& state, const NodeState& declined, const Node& node,
                      int depth, Score alpha, Score beta, bool cut_node);
    static void prepend_declines(std::vector<Action>& pv, Position duel);

    Score search(const NodeState& state, int ply, int depth, Score alpha, Score beta, bool cut_node,
                 Action excluded_move = {}) {
        const Score score = dispatch(state, ply, depth, alpha, beta, cut_node, excluded_move);
        assert(is_stopped_ || std::abs(score) <= win_score);
        return score;
    }

    /// Calls the main or the quiescence search. `Cpu::run` compiles each for one instruction set.
    Score dispatch(const NodeState& state, int ply, int depth, Score alpha, Score beta,
                   bool cut_node, Action excluded_move) {
        assert(-infinite_score <= alpha && alpha < beta && beta <= infinite_score);
        if (depth <= 0) {
            return Cpu::run(
                [](Searcher* searcher, const NodeState* at, auto... parts) {
                    Node node{parts...};
                    return searcher->quiescence_search(*at, node);
                },
                this, &state, ply, depth, alpha, beta);
        }
        return Cpu::run(
            [](Searcher* searcher, const NodeState* at, auto... parts) {
                Node node{parts...};
                return searcher->search_node(*at, node);
            },
            this, &state, ply, depth, alpha, beta, cut_node, excluded_move);
    }

    /// Searches the child that `make_move` has just returned. The score is from the parent's side.
    Score search_child(const NodeState& state, const NodeState& child, const Node& parent,
                       int depth, Score alpha, Score beta, bool cut_node) {
        if constexpr (DuelEvaluator<Evaluator>) {
            const Action action = stack_[parent.ply].action;
            if (action && Rules::can_be_challenged(state.position, action)) {
                return Cpu::run([=, this, &state, &child, &parent] {
                    return search_duel(state, child, parent, depth, alpha, beta, cut_node);
                });
            }
        }
        return negamax(child, parent, depth, alpha, beta, cut_node);
    }

    /// The child's score for its parent. It is negated only if the side to move changes.
    Score negamax(const NodeState& child, const Node& parent, int depth, Score alpha, Score beta,
                  bool cut_node) {
        const int ply = parent.ply + 1;
        if (child.position.actor() == stack_[parent.ply].actor) {
            return search(child, ply, depth, alpha, beta, !cut_node && beta - alpha == 1);
        }
        return -search(child, ply, depth, -beta, -alpha, cut_node);
    }

    void count_node() {
        if (++unreported_nodes_ >= nodes_until_report_) report_nodes();
    }

    /// Passes the node count to `SearchControl`, and stops the search at a limit.
    void report_nodes() {
        nodes_until_report_ = control_.report_nodes(unreported_nodes_);
        control_.report_tablebase_hits(std::exchange(unreported_tablebase_hits_, 0));
        reported_nodes_ += std::exchange(unreported_nodes_, 0);
        if (nodes_until_report_ != 0) return;
        if (is_first_iteration_) {
            skips_quiescence_ = true;
        } else {
            is_stopped_ = true;
        }
    }

    /// Copy-make. An empty action is the null move.
    NodeState make_move(const NodeState& state, int ply, Action action,
                        int history_index = no_history_index, bool is_quiet = false) {
        assert(!action || state.generator.is_legal(action));
        count_node();
        stack_.record_move(ply, action, history_index, is_quiet);
        return Cpu::run(
            [](const TranspositionTable* tt, const Position* position, Action chosen) {
                return NodeState([&] {
                    const Position next = chosen ? Rules::after_without_duel(*position, chosen)
                                                 : Rules::after_null_move(*position);
                    tt->prefetch(next.key());
                    return next;
                });
            },
            &tt_, &state.position, action);
    }

    static bool is_king_turn([[maybe_unused]] const Position& position) {
        if constexpr (KingTurnRules<Rules>) return Rules::is_king_turn(position);
        return false;
    }

    /// The depth that an action uses up. Passing a king-turn is free, so that a game with
    /// king-turns is searched as many moves deep as any other.
    static int depth_cost(Action action) {
        return KingTurnRules<Rules> && action.type() == ActionType::pass ? 0 : 1;
    }

    /// Pushes a node on the stack. Returns its score if the game or the search ends there.
    OptionalScore enter_node(const NodeState& state, Node& node) {
        const Position& position = state.position;
        assert(position.key() == position.compute_key());
        assert(0 <= node.ply && node.ply < max_ply);
        stack_.enter(node.ply, position.actor(), state.key);
        // The static evaluation is not valid in the middle of a turn, so a king-turn is treated
        // like a check.
        node.is_threatened = is_king_turn(position) || state.generator.is_threatened();
        node.has_only_pawns =
            position.phase() == Phase::move && !Rules::is_null_move_safe(position);
        if (node.ply == 0) return std::nullopt;
        if (is_stopped_) return draw_score;
        if (node.pv_node) selective_depth_ = std::max(selective_depth_, node.ply);
        if (const Result result = Rules::immediate_result(position); result != Result::open) {
            return score_of(result, position.actor(), node.ply);
        }
        if (position.halfmove_clock() >= fifty_move_limit) [[unlikely]] {
            return state.legal_move_count() == 0 ? score_without_moves(state, node) : draw_score;
        }
        if (stack_.is_repetition(node.ply, position.repetition_window())) return draw_score;
        if (node.ply >= max_ply - 1) return draw_score;
        if constexpr (TablebaseEvaluator<Evaluator>) {
            if (const auto score = tablebase_score(position, node)) return score;
        }
        // Mate distance pruning.
        node.alpha = std::max(node.alpha, loss_in(node.ply));
        node.beta = std::min(node.beta, win_in(node.ply + 1));
        if (node.alpha >= node.beta) return node.alpha;
        return std::nullopt;
    }

    static Score score_without_moves(const NodeState& state, const Node& node) {
        return score_of(state.generator.result_without_moves(), state.position.actor(), node.ply);
    }

    /// Probes the transposition table into `node.tt_entry`. Returns whether that gives a cutoff.
    bool probe_tt(const NodeState& state, Node& node) {
        // Look up the correction history first, to give the prefetch of the TT entry more time.
        if (!node.is_threatened)
            stack_[node.ply].correction_history = correction_entries_at(state, node);
        node.tt_entry = tt_.probe(state.key, node.ply);
        if (node.ply == 0 && !is_first_iteration_)
            node.tt_entry.action = root_moves_.front().action();
        // The key leaves out the halfmove clock, so a stored mate may come too late to count.
        const int clock = state.position.halfmove_clock();
        if (node.tt_entry.bound != Bound::none && is_decisive(node.tt_entry.score) &&
            plies_to_end(node.tt_entry.score) - node.ply > fifty_move_limit - clock) {
            node.tt_entry.bound = Bound::none;
        }
        return !node.pv_node && !node.excluded_move && node.tt_entry.depth >= node.depth &&
               node.tt_entry.allows_cutoff(node.alpha, node.beta) && clock < fifty_move_limit - 10;
    }

    /// Sets the node's static evaluations. A threatened node has none.
    void compute_static_eval(const NodeState& state, Node& node) {
        const Position& position = state.position;
        SearchStack::Frame& frame = stack_[node.ply];
        if (!node.is_threatened && node.tablebase_eval != no_score) {
            node.static_eval = node.eval = node.tablebase_eval;
        } else if (!node.is_threatened) {
            node.raw_static_eval =
                node.tt_entry.static_eval != no_score
                    ? node.tt_entry.static_eval
                    : clamp_evaluation(evaluator_.evaluate(position, node.ply, &state.generator));
            // An evaluation of exactly 0 is a known draw, which needs no correction.
            node.correction =
                node.raw_static_eval == draw_score ? 0 : frame.correction_history.correction();
            node.static_eval =
                clamp_evaluation(selectivity::scale_by_halfmove_clock(node.raw_static_eval,
                                                                      position.halfmove_clock()) +
                                 node.correction);
            const bool is_tt_score_better = node.tt_entry.is_at_least(node.static_eval) ||
                                            node.tt_entry.is_at_most(node.static_eval);
            node.eval = is_tt_score_better && !is_decisive(node.tt_entry.score)
                            ? node.tt_entry.score
                            : node.static_eval;
        }
        frame.static_eval = node.static_eval;
    }

    /// Sets the rest of what pruning and reductions depend on, and resets the children's counters.
    void prepare_node(const NodeState& state, Node& node) {
        node.is_improving = is_improving(node);
        const SearchStack::Frame& parent = stack_[node.ply - 1];
        if (node.static_eval != no_score && parent.static_eval != no_score &&
            parent.actor != state.position.actor()) {
            node.eval_change = node.static_eval + parent.static_eval;
        }
        stack_[node.ply + 1].killer = {};
        stack_[node.ply + 2].cutoff_count = 0;
        if constexpr (CheckAwareEvaluator<Evaluator>) {
            node.is_king_confined = Evaluator::is_king_confined(state.position, state.generator);
            node.is_crowded = is_crowded(state.position);
            node.is_enemy_king_confined = parent.is_king_confined;
            stack_[node.ply].is_king_confined = node.is_king_confined;
        }
    }

    void set_history_context(const NodeState& state, const Node& node, Bitboard attacked) {
        History& history = thread_data_.history;
        const auto continuation = [&](int plies_back) {
            return history.continuation_history(stack_[node.ply - plies_back].history_index);
        };
        stack_[node.ply].history_context = {
            state.position.actor(),
            attacked,
            {continuation(1), continuation(2), continuation(4)},
            history.pawn_history(evaluator_.structure_keys(state.position).front())};
    }

    CorrectionEntries correction_entries_at(const NodeState& state, const Node& node) {
        const auto [pawns, whites, blacks, counts] = evaluator_.structure_keys(state.position);
        return thread_data_.history.correction_history(
            state.position.actor(),
            {pawns, whites, blacks, counts, stack_.last_moves_key(node.ply)});
    }

    /// Compares with the same side's last static evaluation, 2 to 4 plies back.
    bool is_improving(const Node& node) {
        if (node.is_threatened) return false;
        for (int ply = node.ply - 2; ply >= std::max(node.ply - 4, 0); --ply) {
            if (stack_[ply].actor == stack_[node.ply].actor &&
                stack_[ply].static_eval != no_score) {
                return node.static_eval > stack_[ply].static_eval;
            }
        }
        return true;
    }

    MoveInfo make_move_info(const NodeState& state, const Node& node, Action action) {
        const Position& position = state.position;
        History& history = thread_data_.history;
        const int index = Rules::history_index(position, action);
        const int reply_count =
            gives_check<Evaluator>(state, action) ? state.count_replies(action) : max_actions;
        const bool is_noisy = Rules::is_noisy(position, action);
        const int history_score =
            is_noisy ? history.capture_score(index, evaluator_.gain(position, action))
                     : history.quiet_score(stack_[node.ply].history_context, action, index);
        return {action, index, is_noisy, history_score, reply_count};
    }

    /// The number of legal moves, or `max_actions` where there are surely many. Counting is slow.
    static int legal_move_count_if_few(const NodeState& state) {
        if (is_crowded(state.position) && !state.generator.is_threatened()) return max_actions;
        return is_king_turn(state.position) ? max_actions : state.legal_move_count();
    }

    MovePicker<Evaluator> make_move_picker(const NodeState& state, const Node& node) {
        const SearchStack::Frame& frame = stack_[node.ply];
        return {state,    evaluator_,           tt_,          thread_data_,
                node.ply, node.tt_entry.action, frame.killer, frame.history_context};
    }

    /// Updates the best score, alpha and the PV. Returns whether the move causes a beta cutoff.
    bool update_best(Node& node, Action action, Score score) {
        node.best_score = std::max(node.best_score, score);
        if (score <= node.alpha) return false;
        node.best_action = action;
        if (node.pv_node) stack_.update_pv(node.ply, action);
        if (score >= node.beta) return true;
        node.alpha = score;
        return false;
    }

    void store_in_tt(const NodeState& state, const Node& node, TTEntry entry) {
        entry.static_eval = node.raw_static_eval;
        entry.was_pv = node.was_pv();
        tt_.store(state.key, node.ply, entry);
    }

    /// Stores the static evaluation alone, in case the node is pruned before it stores a result.
    void cache_static_eval(const NodeState& state, const Node& node) {
        if (node.tt_entry.static_eval == no_score && node.tt_entry.bound == Bound::none)
            store_in_tt(state, node, {});
    }

    RootMove* find_root_move(Action action) const {
        for (RootMove& root_move : root_moves_) {
            if (root_move.action() == action) return &root_move;
        }
        return nullptr;
    }

    void update_root_move(const Node& node, RootMove& entry, Score score) {
        if (node.move_count > 1 && score <= node.alpha) {
            entry.score = -infinite_score;
            return;
        }
        entry.score = score;
        entry.depth = root_depth_;
        entry.bound = score >= node.beta    ? Bound::lower
                      : score <= node.alpha ? Bound::upper
                                            : Bound::exact;
        if (entry.bound == Bound::upper) return;
        const std::vector<Action>& rest = stack_.pv(1);
        entry.pv.resize(1);
        entry.pv.insert(entry.pv.end(), rest.begin(), rest.end());
        if constexpr (TablebaseEvaluator<Evaluator>) {
            if (is_decisive(score)) extend_pv_from_tablebase(entry.pv);
        }
    }

    NodeState root_;
    Evaluator evaluator_;
    TranspositionTable& tt_;
    ThreadData& thread_data_;
    SearchControl& control_;
    SearchStack stack_;
    bool has_drawing_keys_;
    std::span<RootMove> root_moves_;
    int root_depth_ = 0;
    int selective_depth_ = 0;
    /// The ply of the running verification search, where the null move is not allowed.
    int null_move_verification_ply_ = 0;

    int unreported_nodes_ = 0;
    int unreported_tablebase_hits_ = 0;
    std::uint64_t reported_nodes_ = 0;
    /// Nodes until the next `report_nodes`. The first batch is large enough to avoid a random move,
    /// however low the limits are.
    int nodes_until_report_ = 2048;
    bool is_first_iteration_ = true;
    bool skips_quiescence_ = false;
    bool is_stopped_ = false;
    /// The node count at which the running quiescence search has used up its budget.
    std::uint64_t quiescence_node_limit_ = 0;
};

}  // namespace riposte
