// Internal: one thread's alpha-beta search. This file has the class and its bookkeeping; the steps
// are in alpha_beta.hpp, quiescence.hpp and duel.hpp.
#pragma once

#include <cassert>

#include "search/control.hpp"
#include "search/ordering/move_picker.hpp"
#include "search/search_stack.hpp"
#include "search/selectivity.hpp"

namespace riposte {

template <GameEvaluator Evaluator>
class Tree {
public:
    using Rules = typename Evaluator::Rules;
    using Position = typename Rules::Position;
    static_assert(Rules::history_size <= max_history_size);

    Tree(const Evaluator& evaluator, const Root<Position>& root, HashTable& table,
         ThreadMemory& memory, Control& control)
        : root_([&root] { return root.position; }),
          evaluator_(evaluator),
          table_(table),
          memory_(memory),
          control_(control),
          path_(root.earlier_keys),
          has_drawing_keys_(!root.drawing_keys().empty()) {}

    /// Searches just these actions, the first one first, and writes what it finds into them.
    Score search_root(std::span<RootAction> actions, int depth, Score alpha, Score beta) {
        root_actions_ = actions;
        root_depth_ = depth;
        return search(root_, 0, depth, alpha, beta, false);
    }

    /// Once this is set, every score that comes back is meaningless.
    bool is_stopped() const { return is_stopped_; }
    std::uint64_t nodes() const { return reported_nodes_ + unreported_nodes_; }
    int selective_depth() const { return selective_depth_; }

    /// The first iteration cannot be stopped, only hurried, so that every action gets a look.
    void end_iteration() {
        is_first_iteration_ = false;
        check_in();
    }

    std::function<void(const Focus&)> on_focus;

private:
    using Site = riposte::Site<Rules>;
    using Cpu = typename Rules::Cpu;

    /// The actions that were searched and did not cut off, to be marked down if a later one does.
    struct Failures {
        std::array<Candidate, 32> candidates;
        std::size_t size = 0;
    };

    // alpha_beta.hpp
    Score search_node(const Site& site, Node& node);
    OptionalScore prune_node(const Site& site, const Node& node);
    OptionalScore try_null_move(const Site& site, const Node& node);
    OptionalScore try_probcut(const Site& site, const Node& node);
    OptionalScore search_actions(const Site& site, Node& node);
    bool prune_action(const Site& site, const Node& node, const Candidate& candidate,
                      Picker<Evaluator>& picker) const;
    Score search_action(const Site& site, const Node& node, const Candidate& candidate, int depth);
    void learn_from_cutoff(const Site& site, const Node& node, const Candidate& best,
                           const Failures& failures);
    void learn_from_second_look(const Node& node, const Candidate& candidate, int depth,
                                bool has_held);
    void learn_from_known_refutation(const Node& node);
    void learn_from_failure(const Node& node);
    void learn_from_swing(const Node& node);
    void remember(const Site& site, const Node& node);

    // quiescence.hpp
    Score quiesce_node(const Site& site, Node& node);
    void quiesce_actions(const Site& site, Node& node);
    bool prune_at_horizon(const Site& site, Node& node, Action action) const;
    bool is_quiescence_spent() const { return is_hurried_ || nodes() >= quiescence_end_; }
    Score guess_score(const Site& site, const Node& node);

    // solved.hpp
    OptionalScore look_up(const Position& position, Node& node);
    [[gnu::noinline]] void play_out(std::vector<Action>& line);

    // duel.hpp
    Score search_disputed(const Site& site, const Site& declined, const Node& node, int depth,
                          Score alpha, Score beta, bool expects_cutoff);
    static void prepend_declines(std::vector<Action>& line, Position duel);

    Score search(const Site& site, int ply, int depth, Score alpha, Score beta, bool expects_cutoff,
                 Action excluded = {}) {
        const Score score = dispatch(site, ply, depth, alpha, beta, expects_cutoff, excluded);
        assert(is_stopped_ || std::abs(score) <= win_score);
        return score;
    }

    Score dispatch(const Site& site, int ply, int depth, Score alpha, Score beta,
                   bool expects_cutoff, Action excluded) {
        assert(-infinite_score <= alpha && alpha < beta && beta <= infinite_score);
        if (depth <= 0) {
            return Cpu::run(
                [](Tree* tree, const Site* at, auto... parts) {
                    Node node{parts...};
                    return tree->quiesce_node(*at, node);
                },
                this, &site, ply, depth, alpha, beta);
        }
        return Cpu::run(
            [](Tree* tree, const Site* at, auto... parts) {
                Node node{parts...};
                return tree->search_node(*at, node);
            },
            this, &site, ply, depth, alpha, beta, expects_cutoff, excluded);
    }

    /// The score of the action that `play` has just made at `site`, for its actor.
    Score search_child(const Site& site, const Site& child, const Node& parent, int depth,
                       Score alpha, Score beta, bool expects_cutoff) {
        if constexpr (DuelEvaluator<Evaluator>) {
            const Action action = path_[parent.ply].action;
            if (action && Rules::can_be_challenged(site.position, action)) {
                return Cpu::run([=, this, &site, &child, &parent] {
                    return search_disputed(site, child, parent, depth, alpha, beta, expects_cutoff);
                });
            }
        }
        return search_outcome(child, parent, depth, alpha, beta, expects_cutoff);
    }

    /// The child's score for the parent's actor. Turns need not alternate.
    Score search_outcome(const Site& child, const Node& parent, int depth, Score alpha, Score beta,
                         bool expects_cutoff) {
        const int ply = parent.ply + 1;
        if (child.position.actor() == path_[parent.ply].actor) {
            return search(child, ply, depth, alpha, beta, !expects_cutoff && beta - alpha == 1);
        }
        return -search(child, ply, depth, -beta, -alpha, expects_cutoff);
    }

    void count_node() {
        if (++unreported_nodes_ >= node_allowance_) check_in();
    }

    /// Tells `Control` of the latest nodes, and stops if it says so.
    void check_in() {
        node_allowance_ = control_.report_nodes(unreported_nodes_);
        control_.report_table_hits(std::exchange(unreported_table_hits_, 0));
        reported_nodes_ += std::exchange(unreported_nodes_, 0);
        if (node_allowance_ == 0) (is_first_iteration_ ? is_hurried_ : is_stopped_) = true;
    }

    /// No action means a pass.
    Site play(const Site& site, int ply, Action action, int history_index = no_history_index,
              bool is_quiet = false) {
        assert(!action || site.turn.is_legal(action));
        count_node();
        path_.leave_by(ply, action, history_index, is_quiet);
        return Cpu::run(
            [](const HashTable* table, const Position* position, Action chosen) {
                return Site([&] {
                    const Position next = chosen ? Rules::after_undisputed(*position, chosen)
                                                 : Rules::after_pass(*position);
                    table->prefetch(next.key());
                    return next;
                });
            },
            &table_, &site.position, action);
    }

    static bool is_extra_turn([[maybe_unused]] const Position& position) {
        if constexpr (ExtraTurnRules<Rules>) return Rules::is_extra_turn(position);
        return false;
    }

    /// In plies of depth. Waiving an extra turn is free, so such games are searched as deep.
    static int cost_of(Action action) {
        return ExtraTurnRules<Rules> && action.type() == ActionType::pass ? 0 : 1;
    }

    /// Steps onto a node, and gives its score if the game or the search ends there.
    OptionalScore enter(const Site& site, Node& node) {
        const Position& position = site.position;
        assert(position.key() == position.fresh_key());
        path_.enter(node.ply, position.actor(), site.key);
        // Before an extra turn the opponent's reply is still to come, so as under a threat the
        // evaluation cannot be trusted.
        node.is_threatened = is_extra_turn(position) || site.turn.is_threatened();
        node.has_only_pawns = position.phase() == Phase::move && !Rules::may_pass(position);
        if (node.ply == 0) return std::nullopt;
        if (is_stopped_) return draw_score;
        if (node.is_principal) selective_depth_ = std::max(selective_depth_, node.ply);
        if (const Result result = Rules::evident_result(position); result != Result::open) {
            return score_of(result, position.actor(), node.ply);
        }
        if (position.halfmove_clock() >= fifty_move_limit) [[unlikely]] {
            return site.freedom() == 0 ? score_if_stuck(site, node) : draw_score;
        }
        if (path_.is_repetition(node.ply, position.repetition_window())) return draw_score;
        if (node.ply >= max_ply - 1) return draw_score;
        if constexpr (TableEvaluator<Evaluator>) {
            if (const auto score = look_up(position, node)) return score;
        }
        // No line from here can beat a shorter win that is already known.
        node.alpha = std::max(node.alpha, loss_in(node.ply));
        node.beta = std::min(node.beta, win_in(node.ply + 1));
        if (node.alpha >= node.beta) return node.alpha;
        return std::nullopt;
    }

    static Score score_if_stuck(const Site& site, const Node& node) {
        return score_of(site.turn.result_if_stuck(), site.position.actor(), node.ply);
    }

    /// Looks the node up, and says whether the hashed score can stand for a search.
    bool probe(const Site& site, Node& node) {
        // Found here, while the table is still fetching its entry.
        if (!node.is_threatened) path_[node.ply].errors = errors_at(site, node);
        node.hashed = table_.find(site.key, node.ply);
        if (node.ply == 0 && !is_first_iteration_)
            node.hashed.action = root_actions_.front().action();
        // The table does not know how near the fifty-move rule is.
        const int clock = site.position.halfmove_clock();
        if (node.hashed.bound != Bound::none && is_decisive(node.hashed.score) &&
            plies_to_end(node.hashed.score) - node.ply > fifty_move_limit - clock) {
            node.hashed.bound = Bound::none;
        }
        return !node.is_principal && !node.excluded && node.hashed.depth >= node.depth &&
               node.hashed.settles(node.alpha, node.beta) && clock < fifty_move_limit - 10;
    }

    /// Fills in the node's evaluations. Under threat it has none.
    void evaluate(const Site& site, Node& node) {
        const Position& position = site.position;
        Path::Frame& frame = path_[node.ply];
        if (!node.is_threatened && node.table_guess != no_score) {
            node.evaluation = node.estimate = node.table_guess;
        } else if (!node.is_threatened) {
            node.raw_evaluation =
                node.hashed.evaluation != no_score
                    ? node.hashed.evaluation
                    : clamp_evaluation(evaluator_.evaluate(position, node.ply, &site.turn));
            // What was learned where there was play does not apply to a dead draw.
            node.correction = node.raw_evaluation == draw_score ? 0 : frame.errors.correction();
            node.evaluation = clamp_evaluation(
                selectivity::faded(node.raw_evaluation, position.halfmove_clock()) +
                node.correction);
            const bool is_hash_better =
                node.hashed.is_at_least(node.evaluation) || node.hashed.is_at_most(node.evaluation);
            node.estimate = is_hash_better && !is_decisive(node.hashed.score) ? node.hashed.score
                                                                              : node.evaluation;
        }
        frame.evaluation = node.evaluation;
    }

    /// What the main search needs to know beyond the evaluation.
    void survey(const Site& site, Node& node) {
        node.is_improving = is_improving(node);
        const Path::Frame& parent = path_[node.ply - 1];
        if (node.evaluation != no_score && parent.evaluation != no_score &&
            parent.actor != site.position.actor()) {
            node.swing = node.evaluation + parent.evaluation;
        }
        path_[node.ply + 1].killer = {};
        path_[node.ply + 2].cutoffs = 0;
        if constexpr (CheckingEvaluator<Evaluator>) {
            node.is_cornered = Evaluator::is_cornered(site.position, site.turn);
            node.is_crowded = is_crowded(site.position);
            node.has_cornered = parent.is_cornered;
            path_[node.ply].is_cornered = node.is_cornered;
        }
    }

    void note_circumstances(const Site& site, const Node& node, Bitboard attacked) {
        History& history = memory_.history;
        const auto replies = [&](int plies_back) {
            return history.replies_to(path_[node.ply - plies_back].history_index);
        };
        path_[node.ply].circumstances = {
            site.position.actor(),
            attacked,
            {replies(1), replies(2), replies(4)},
            history.with_pawns(evaluator_.structure_keys(site.position).front())};
    }

    Errors errors_at(const Site& site, const Node& node) {
        const auto [pawns, whites, blacks, counts] = evaluator_.structure_keys(site.position);
        return memory_.history.errors_for(
            site.position.actor(), {pawns, whites, blacks, counts, path_.last_actions(node.ply)});
    }

    bool is_improving(const Node& node) {
        if (node.is_threatened) return false;
        for (int ply = node.ply - 2; ply >= std::max(node.ply - 4, 0); --ply) {
            if (path_[ply].actor == path_[node.ply].actor && path_[ply].evaluation != no_score) {
                return node.evaluation > path_[ply].evaluation;
            }
        }
        return true;
    }

    Candidate examine(const Site& site, const Node& node, Action action) {
        const Position& position = site.position;
        History& history = memory_.history;
        const int index = Rules::history_index(position, action);
        const int replies =
            threatens<Evaluator>(site, action) ? site.replies_to(action) : max_actions;
        if (Rules::is_noisy(position, action)) {
            return {
                action, index, true, false, history.noisy(index, evaluator_.gain(position, action)),
                replies};
        }
        bool is_aimless = false;
        if constexpr (HintingEvaluator<Evaluator>) {
            is_aimless = evaluator_.is_aimless(position, site.turn, action);
        }
        return {action,
                index,
                false,
                is_aimless,
                history.quiet(path_[node.ply].circumstances, action, index),
                replies};
    }

    /// Counting takes time, and a full army that is not in check has plenty of actions.
    static int rough_freedom(const Site& site) {
        if (is_crowded(site.position) && !site.turn.is_threatened()) return max_actions;
        return is_extra_turn(site.position) ? max_actions : site.freedom();
    }

    Picker<Evaluator> picker_for(const Site& site, const Node& node) {
        const Path::Frame& frame = path_[node.ply];
        return {site,     evaluator_,         table_,       memory_,
                node.ply, node.hashed.action, frame.killer, frame.circumstances};
    }

    /// Takes an action's score into the node, and says whether that is a cutoff.
    bool accept(Node& node, Action action, Score score) {
        node.best_score = std::max(node.best_score, score);
        if (score <= node.alpha) return false;
        node.best_action = action;
        if (node.is_principal) path_.extend_line(node.ply, action);
        if (score >= node.beta) return true;
        node.alpha = score;
        return false;
    }

    void store(const Site& site, const Node& node, HashEntry entry) {
        entry.evaluation = node.raw_evaluation;
        entry.was_principal = node.was_principal();
        table_.store(site.key, node.ply, entry);
    }

    /// For a node that may end with nothing else to store. The next iteration will be back.
    void keep_evaluation(const Site& site, const Node& node) {
        if (node.hashed.evaluation == no_score && node.hashed.bound == Bound::none)
            store(site, node, {});
    }

    RootAction* find_root_action(Action action) const {
        for (RootAction& root_action : root_actions_) {
            if (root_action.action() == action) return &root_action;
        }
        return nullptr;
    }

    void note_root_score(const Node& node, RootAction& entry, Score score) {
        if (node.action_count > 1 && score <= node.alpha) {
            entry.score = -infinite_score;
            return;
        }
        entry.score = score;
        entry.depth = root_depth_;
        entry.bound = score >= node.beta    ? Bound::lower
                      : score <= node.alpha ? Bound::upper
                                            : Bound::exact;
        if (entry.bound == Bound::upper) return;
        const std::vector<Action>& rest = path_.line(1);
        entry.line.resize(1);
        entry.line.insert(entry.line.end(), rest.begin(), rest.end());
        if constexpr (TableEvaluator<Evaluator>) {
            if (is_decisive(score)) play_out(entry.line);
        }
    }

    Site root_;
    Evaluator evaluator_;
    HashTable& table_;
    ThreadMemory& memory_;
    Control& control_;
    Path path_;
    bool has_drawing_keys_;
    std::span<RootAction> root_actions_;
    int root_depth_ = 0;
    int selective_depth_ = 0;
    /// Where passing is barred, to check that it did not hide a zugzwang.
    int verifying_ply_ = 0;

    int unreported_nodes_ = 0;
    int unreported_table_hits_ = 0;
    std::uint64_t reported_nodes_ = 0;
    /// However tight the limits, the first iteration gets enough nodes to avoid a random move.
    int node_allowance_ = 2048;
    bool is_first_iteration_ = true;
    bool is_hurried_ = false;
    bool is_stopped_ = false;
    /// The count of nodes at which the present quiescence search has used up its share.
    std::uint64_t quiescence_end_ = 0;
};

}  // namespace riposte
