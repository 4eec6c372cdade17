#include "engine/rated/rated_move.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/rated/move_model.hpp"
#include "eval/win_rate.hpp"
#include "movegen/game/step.hpp"
#include "search/duel/mixed_strategy.hpp"
#include "search/root.hpp"

namespace riposte::rated {
namespace {

/// A lead that should always be enough to win.
constexpr Score winning_score = 400;

/// Expected points, plus a little for a larger lead or a faster mate, so that moves still differ in
/// a game that is decided.
double utility(Score score) {
    const double margin = is_decisive(score) ? 0.3 + 1.0 / (plies_to_end(score) + 1)
                                             : 0.08 * std::log1p(std::abs(score) / 250.0);
    return nominal_expected_points(score) + std::copysign(margin, score);
}

/// The square root makes the search remove mistakes and blunders in about the proportion in which
/// stronger players avoid them. The offset keeps the noise in the scores from counting much.
double penalty(double loss) { return std::sqrt(loss + 0.01); }

/// The facts that decide whether `steer_to_win` must force progress.
struct ConversionState {
    int halfmove_clock;
    /// The opponent has a bare king, or only pawns against a piece.
    bool is_opponent_helpless;
};

ConversionState conversion_state_of(const Game& game) {
    const auto describe = [player = game.actor()](const auto& position) {
        const bool has_pawns = position.pieces(~player, pawn) != 0;
        return ConversionState{position.halfmove_clock(),
                               non_pawn_pieces_of(position, ~player) == 0 &&
                                   (!has_pawns || non_pawn_pieces_of(position, player) != 0)};
    };
    return std::visit(describe, game.steps().back().position);
}

Decision decision_for(const Game& game, const PvLine& line, std::uint64_t nodes) {
    const std::vector<Action>& pv = line.actions;
    const auto ponder_move = [&pv](const auto& position) { return ponder_move_of(position, pv); };
    return {.action = pv.front(),
            .ponder_move = std::visit(ponder_move, game.steps().back().position),
            .assessment = line.assessment,
            .nodes = nodes};
}

class MoveChooser {
public:
    MoveChooser(const Game& game, const SearchTask& task, const Strength& strength,
                const Search& search)
        : task_(task), strength_(strength), search_(search) {
        const std::vector<MoveScores> scores = shallow_scores(counted_search(), subtask());
        lines_ = scores.back();
        probabilities_ =
            move_probabilities(describe_moves(game, task.networks, scores, strength.model_rating));
        if (lines_.size() == 1) return;
        if (strength.search_weight > 0) weigh_by_search();
        steer_to_win(conversion_state_of(game));
    }

    Decision choose(const Game& game, Random& random) const {
        MixedStrategy strategy;
        for (std::size_t move = 0; move < lines_.size(); ++move) {
            strategy.push_back({lines_[move].actions.front(), probabilities_[move]});
        }
        const PvLine& chosen = lines_[index_of(sample_action(strategy, random))];
        report(task_.multi_pv > 1 ? lines_ : MoveScores{chosen});
        if (task_.on_strategy) task_.on_strategy(strategy);
        return decision_for(game, chosen, nodes_);
    }

private:
    /// The task without its callbacks, and with the nodes that are left.
    SearchTask subtask() const {
        SearchTask task = task_;
        task.multi_pv = 1;
        task.on_line = nullptr;
        task.on_current_move = nullptr;
        if (task.limits.nodes) *task.limits.nodes -= std::min(*task.limits.nodes, nodes_);
        return task;
    }

    Search counted_search() {
        return [this](const SearchTask& task) {
            Decision decision = search_(task);
            nodes_ += decision.nodes;
            return decision;
        };
    }

    std::size_t index_of(Action move) const {
        const std::vector<Action>& moves = task_.limits.candidates;
        return std::ranges::find(moves, move) - moves.begin();
    }

    /// An ordinary search.
    PvLine best_line(std::uint64_t nodes) {
        SearchTask task = subtask();
        task.limits.soft_node_limit = std::min(task.limits.soft_node_limit.value_or(nodes), nodes);
        task.limits.nodes = std::min(task.limits.nodes.value_or(4 * nodes), 4 * nodes);
        PvLine best;
        task.on_line = [&best](const PvLine& line) { best = line; };
        counted_search()(task);
        return best;
    }

    /// Searches the best move and the likeliest ones deeper, and lowers the probability of each
    /// move by what it loses.
    void weigh_by_search() {
        constexpr std::size_t max_moves = 6;
        constexpr double min_probability = 0.005;
        const PvLine best = best_line(strength_.nodes);
        std::vector<std::size_t> likeliest(probabilities_.size());
        std::iota(likeliest.begin(), likeliest.end(), 0);
        std::ranges::stable_sort(likeliest, std::greater(),
                                 [&](auto move) { return probabilities_[move]; });
        SearchTask task = subtask();
        task.limits.depth = best.depth;
        const std::uint64_t max_nodes = 4 * max_moves * strength_.nodes;
        task.limits.nodes = std::min(task.limits.nodes.value_or(max_nodes), max_nodes);
        task.limits.candidates = {best.actions.front()};
        for (const std::size_t move : likeliest) {
            if (task.limits.candidates.size() == max_moves ||
                probabilities_[move] < min_probability)
                break;
            const Action action = lines_[move].actions.front();
            if (action != best.actions.front()) task.limits.candidates.push_back(action);
        }
        const MoveScores deep = score_each_move(counted_search(), task).back();

        std::vector<double> losses = losses_of(lines_);
        if (deep.front().depth > lines_.front().depth) {
            // A move that was not searched deeper is taken to be no better than the worst that was.
            const std::vector<double> deep_losses = losses_of(deep);
            for (double& loss : losses) loss = std::max(loss, std::ranges::max(deep_losses));
            for (std::size_t i = 0; i < deep.size(); ++i) {
                const std::size_t move = index_of(deep[i].actions.front());
                losses[move] = deep_losses[i];
                lines_[move] = deep[i];
            }
        }
        for (std::size_t move = 0; move < probabilities_.size(); ++move) {
            probabilities_[move] *= std::exp(-strength_.search_weight * penalty(losses[move]));
        }
        normalise_probabilities();
    }

    void normalise_probabilities() {
        const double total = std::accumulate(probabilities_.begin(), probabilities_.end(), 0.0);
        for (double& probability : probabilities_) probability /= total;
    }

    static std::vector<double> losses_of(const MoveScores& lines) {
        const double best = utility(line_score(best_of(lines)));
        std::vector<double> losses;
        for (const PvLine& line : lines) losses.push_back(best - utility(line_score(line)));
        return losses;
    }

    /// The model has no plan, so it would let a won endgame slip. Against a helpless opponent no
    /// move may give the win away. And the longer there is no capture or pawn move, the likelier
    /// the best move becomes.
    void steer_to_win(const ConversionState& state) {
        constexpr std::uint64_t nodes = 20'000;
        constexpr int ramp_start_clock = 8;
        constexpr int ramp_end_clock = 40;
        constexpr int spare_plies = 10;
        const Score best_score = line_score(best_of(lines_));
        // Against a helpless opponent any plus score counts as won, because after a repetition even
        // a tablebase win scores under a pawn.
        if (best_score < (state.is_opponent_helpless ? 1 : winning_score)) return;
        if (state.is_opponent_helpless) {
            for (std::size_t move = 0; move < probabilities_.size(); ++move) {
                const bool keeps_win =
                    2 * line_score(lines_[move]) >= std::min(best_score, winning_score);
                if (!keeps_win) probabilities_[move] = 0;
            }
            normalise_probabilities();
        }
        const bool is_mate_late =
            is_win(best_score) &&
            state.halfmove_clock + plies_to_end(best_score) + spare_plies >= fifty_move_limit;
        const double progress = static_cast<double>(state.halfmove_clock - ramp_start_clock) /
                                (ramp_end_clock - ramp_start_clock);
        const double share = is_mate_late ? 1 : std::min(progress, 1.0);
        if (share <= 0) return;
        const PvLine best = best_line(std::max(nodes, strength_.nodes));
        for (double& probability : probabilities_) probability *= 1 - share;
        probabilities_[index_of(best.actions.front())] += share;
    }

    void report(MoveScores lines) const {
        if (!task_.on_line) return;
        std::ranges::stable_sort(lines, std::greater(), line_score);
        lines.resize(std::min<std::size_t>(lines.size(), task_.multi_pv));
        const auto elapsed =
            std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start_);
        for (int rank = 0; PvLine & line : lines) {
            line.rank = ++rank;
            line.nodes = nodes_;
            line.elapsed = elapsed;
            task_.on_line(line);
        }
    }

    const SearchTask& task_;
    const Strength& strength_;
    const Search& search_;
    Instant start_ = std::chrono::steady_clock::now();
    std::uint64_t nodes_ = 0;
    /// For each candidate, its deepest line and its probability.
    MoveScores lines_;
    std::vector<double> probabilities_;
};

}  // namespace

Decision choose_move(const Game& game, const SearchTask& task, const Strength& strength,
                     const Search& search, Random& random) {
    return MoveChooser(game, task, strength, search).choose(game, random);
}

}  // namespace riposte::rated
