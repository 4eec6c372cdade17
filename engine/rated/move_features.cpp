#include "engine/rated/move_features.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "engine/rated/move_facts.hpp"
#include "eval/win_rate.hpp"
#include "movegen/board/geometry.hpp"

namespace riposte::rated {
namespace {

/// Fills one move's features in order.
class FeatureWriter {
public:
    template <class... Values>
    void add(Values... values) {
        ((features_.at(size_++) = std::clamp(static_cast<float>(values), -3.F, 3.F)), ...);
    }
    /// Adds `count` features, of which only the one at `index` is set.
    void add_one_hot(int index, int count) {
        for (int i = 0; i < count; ++i) add(i == index);
    }
    const Features& finish() const {
        assert(size_ == features_.size());
        return features_;
    }

private:
    Features features_{};
    std::size_t size_ = 0;
};

/// A logarithmic scale: a pawn is 0.7, a knight 1.4 and a queen 2.3.
double log_pawns(Score score) { return std::copysign(std::log1p(std::abs(score) / 100.0), score); }

/// 1 for the same square, down to 0 for the farthest one or for none.
double nearness(Square a, Square b) {
    return a == no_square || b == no_square ? 0 : 1 - distance(a, b) / 7.0;
}

int files_from_edge(Square square) { return std::min(file_of(square), 7 - file_of(square)); }

Square king_of(const Situation& situation, Bitboard side) {
    return (situation.kings & side) == 0 ? no_square : lowest(situation.kings & side);
}

/// The scores of all moves at one depth. Depth 0 is the static evaluation after the move.
class DepthScores {
public:
    explicit DepthScores(std::vector<Score> scores)
        : scores_(std::move(scores)), best_(std::ranges::max(scores_)) {
        for (const Score score : scores_) total_weight_ += softmax_weight(score);
    }

    Score best() const { return best_; }
    /// The number of moves that are about as good as the best.
    double good_move_count() const { return total_weight_; }

    void describe(std::size_t move, FeatureWriter& out) const {
        const Score score = scores_[move];
        const auto rank =
            std::ranges::count_if(scores_, [=](Score other) { return other > score; });
        out.add(log_pawns(best_ - score) * 0.7,
                3 * (nominal_expected_points(best_) - nominal_expected_points(score)),
                softmax_weight(score), softmax_weight(score) / total_weight_, std::log1p(rank) / 2);
    }

private:
    double softmax_weight(Score score) const { return std::exp((score - best_) / 50.0); }

    std::vector<Score> scores_;
    Score best_;
    double total_weight_ = 0;
};

/// If a limit ended the search early, its last depth stands in for the missing ones.
std::vector<DepthScores> scores_by_depth(const PositionFacts& facts,
                                         const std::vector<MoveScores>& searched) {
    std::vector<DepthScores> by_depth;
    for (std::size_t depth = 0; depth <= feature_depth; ++depth) {
        std::vector<Score> scores;
        for (std::size_t move = 0; move < facts.moves.size(); ++move) {
            scores.push_back(
                depth == 0 ? facts.moves[move].after.static_eval
                           : line_score(searched[std::min(depth, searched.size()) - 1][move]));
        }
        by_depth.emplace_back(std::move(scores));
    }
    return by_depth;
}

/// These are the same for every move. They let the model weigh the others differently.
void add_context(const PositionFacts& facts, const DepthScores& deepest, FeatureWriter& out) {
    const Situation& now = facts.now;
    const Bitboard non_pawns = ~now.pawns & ~now.kings;
    out.add(count(now.own_pieces & non_pawns) / 7.0, count(now.enemy_pieces & non_pawns) / 7.0,
            count(now.pawns) / 16.0,
            count(now.own_pieces & non_pawns & relative_rank_mask(facts.player, 0)) / 4.0);
    out.add(std::exp(-facts.move_number / 5.0), std::min(facts.halfmove_clock, 20) / 10.0);
    out.add(2 * nominal_expected_points(deepest.best()) - 1, is_win(deepest.best()),
            std::log(deepest.good_move_count()) / 2);
    out.add(now.is_check, log_pawns(now.own_threat.gain), log_pawns(now.enemy_threat.gain));
    out.add(facts.enemy_last_move.has_value(), log_pawns(facts.last_gain));
}

/// A piece is known only by its value and by the shape of its move.
void add_piece_and_path(const PositionFacts& facts, const MoveFacts& move, FeatureWriter& out) {
    const Square from = relative(facts.player, move.view.from);
    const Square to = relative(facts.player, move.view.to);
    const int files = std::abs(file_of(to) - file_of(from));
    const int ranks = rank_of(to) - rank_of(from);
    const bool is_castling = move.view.rook_from != no_square;
    const Kind kind = kind_of(move.view.mover);
    out.add(kind == pawn, kind == king, std::min(move.piece_value, 1000) / 500.0);
    out.add(files == 0, ranks == 0, files == std::abs(ranks),
            files != 0 && ranks != 0 && files != std::abs(ranks));
    out.add(distance(from, to) / 3.0, distance(from, to) == 1, ranks / 3.0, ranks < 0);
    out.add(is_castling, file_of(from) >= 4, file_of(to) >= 4);
    out.add(move.view.promotion != no_kind);
    out.add_one_hot(rank_of(from), 8);
    out.add_one_hot(rank_of(to), 8);
    out.add_one_hot(files_from_edge(from), 4);
    out.add_one_hot(files_from_edge(to), 4);
}

void add_kings_and_pawns(const PositionFacts& facts, const MoveFacts& move, FeatureWriter& out) {
    const Situation& now = facts.now;
    const Square from = move.view.from;
    const Square to = move.view.to;
    const Square own_king = king_of(now, now.own_pieces);
    const Square enemy_king = king_of(now, now.enemy_pieces);
    out.add(nearness(from, own_king), nearness(to, own_king), nearness(from, enemy_king),
            nearness(to, enemy_king), files_from_edge(own_king) == 3);

    const Bitboard own_pawns = now.pawns & now.own_pieces & ~bit(from);
    const Bitboard enemy_pawns = now.pawns & now.enemy_pieces & ~bit(to);
    const Bitboard file = file_mask(file_of(to));
    Bitboard ahead = 0;
    for (Bitboard step = forward(facts.player, bit(to)); step != 0;
         step = forward(facts.player, step)) {
        ahead |= step;
    }
    out.add((file & own_pawns) == 0, (file & enemy_pawns) == 0,
            (file_mask(file_of(from)) & own_pawns) == 0,
            ((ahead | east(ahead) | west(ahead)) & enemy_pawns) == 0,
            (file & now.own_pieces & ~now.pawns & ~bit(from)) != 0);
    const Bitboard enemy_pawn_attacks = pawn_attacks(~facts.player, enemy_pawns);
    out.add(has(enemy_pawn_attacks, from), has(enemy_pawn_attacks, to),
            has(pawn_attacks(facts.player, own_pawns), to));
    const Bitboard enemy_pushes = forward(~facts.player, enemy_pawns) & ~now.own_pieces;
    out.add(has(pawn_attacks(~facts.player, enemy_pushes), to),
            has(forward(facts.player, own_pawns), to), has(forward(~facts.player, enemy_pawns), to),
            ((east(file) | west(file)) & own_pawns) == 0);
}

/// Captures, and what the move leaves to be captured.
void add_safety(const PositionFacts& facts, const MoveFacts& move, FeatureWriter& out) {
    const Situation& now = facts.now;
    const Situation& after = move.after;
    const Square from = move.view.from;
    const Square to = move.view.to;
    const bool is_capture = move.view.captured != 0;
    out.add(is_capture, log_pawns(move.gain), log_pawns(move.see), move.see < 0,
            is_capture && std::abs(move.gain - move.piece_value) < 75,
            move.see > 0 && move.see >= now.own_threat.gain);
    out.add(has(now.enemy_attacks, from), has(now.own_attacks, from),
            log_pawns(move.see_if_unmoved), has(after.enemy_attacks, to),
            has(after.own_attacks, to));

    const Threat& threat = after.enemy_threat;
    const bool is_threatened = threat.gain > 0;
    out.add(log_pawns(threat.gain), log_pawns(move.gain - threat.gain), threat.to == to,
            is_threatened && threat.to == now.enemy_threat.to, nearness(threat.from, threat.to));
    const Square endangered = now.enemy_threat.to;
    out.add(endangered == from, now.enemy_threat.from == to, nearness(to, endangered),
            now.enemy_threat.gain > 0 && has(between(now.enemy_threat.from, endangered), to));
    const auto loose_pieces = [](const Situation& at) {
        return count(at.own_pieces & ~at.kings & at.enemy_attacks & ~at.own_attacks);
    };
    const Bitboard newly_defended = after.own_attacks & ~now.own_attacks & after.own_pieces;
    out.add(loose_pieces(after) - loose_pieces(now),
            (newly_defended & now.enemy_attacks & ~bit(to)) != 0);
}

/// Checks, threats and mobility.
void add_attack(const PositionFacts& facts, const MoveFacts& move, FeatureWriter& out) {
    const Situation& now = facts.now;
    const Situation& after = move.after;
    const PieceActivity& activity = move.activity_after;
    out.add(after.is_check, after.enemy_move_count == 0, std::log1p(after.enemy_move_count) / 2);
    out.add(log_pawns(after.own_threat.gain), after.own_threat.from == move.view.to,
            after.own_threat.gain > 0 && after.own_threat.to != now.own_threat.to);
    out.add(count(activity.targets) / 2.0, log_pawns(activity.best_target),
            count(activity.targets & ~after.pawns), (activity.targets & ~after.enemy_attacks) != 0,
            count(activity.targets & now.own_attacks & ~move.activity_before.targets));
    out.add(std::min(move.activity_before.moves, 24) / 8.0, std::min(activity.moves, 24) / 8.0,
            count(move.activity_before.targets) / 2.0);
    out.add(activity.has_pin, move.activity_before.has_pin);
    const Bitboard king_zone = with_neighbours(now.kings & now.enemy_pieces);
    out.add((count(after.own_attacks) - count(now.own_attacks)) / 6.0,
            (count(after.own_attacks & king_zone) - count(now.own_attacks & king_zone)) / 2.0);
}

/// People look first where the last moves were played.
void add_last_moves(const PositionFacts& facts, const MoveFacts& move, FeatureWriter& out) {
    const Square from = move.view.from;
    const Square to = move.view.to;
    const ActionView enemy = facts.enemy_last_move.value_or(ActionView{});
    const ActionView own = facts.own_last_move.value_or(ActionView{});
    out.add(to == enemy.to, nearness(to, enemy.to), nearness(from, enemy.to),
            facts.enemy_last_move && has(move.activity_after.targets, enemy.to),
            facts.enemy_last_move && facts.now.enemy_threat.from == enemy.to);
    out.add(from == own.to, from == own.to && to == own.from, to == own.from, nearness(to, own.to),
            nearness(from, own.to), facts.own_last_move && has(between(from, to), own.from));
    const auto recency = [&squares = facts.recent_squares](Square square) {
        const auto found = std::ranges::find(squares, square);
        return found == squares.end()
                   ? 0
                   : 1 - static_cast<double>(found - squares.begin()) / remembered_moves;
    };
    out.add(recency(from), recency(to), recency(facts.now.enemy_threat.from));
    // A move that the player has just passed over is likely to be passed over again.
    out.add(move.earlier_see.has_value(), log_pawns(move.see - move.earlier_see.value_or(move.see)),
            move.earlier_see.value_or(0) > 0);
}

/// A refutation is easier to see if it is a capture of the piece that moved, or a check.
void add_reply(const MoveFacts& move, FeatureWriter& out) {
    const ActionView reply = move.reply.value_or(ActionView{});
    out.add(reply.captured != 0, reply.to == move.view.to, move.is_reply_check,
            nearness(reply.from, reply.to));
}

/// A player treats a reaper's or a ghost's dozens of teleports as a few ideas, and passing a
/// king-turn as one choice against all the others.
double weight_of(const PositionFacts& facts, const MoveFacts& move) {
    if (move.is_pass) return static_cast<double>(facts.moves.size());
    if (!move.makes_no_progress) return 1;
    constexpr double ideas_per_piece = 3;
    return std::min(1.0, ideas_per_piece / std::max(move.activity_before.moves, 1));
}

}  // namespace

std::vector<MoveScores> shallow_scores(const Search& search, SearchTask task) {
    // Only a position with hundreds of moves and long exchanges needs this many.
    constexpr std::uint64_t max_nodes = 50'000;
    task.limits.depth = std::min(task.limits.depth.value_or(feature_depth), feature_depth);
    task.limits.nodes = std::min(task.limits.nodes.value_or(max_nodes), max_nodes);
    return score_each_move(search, std::move(task));
}

std::vector<DescribedMove> describe_moves(const Game& game, const NetworkChoice& networks,
                                          const std::vector<MoveScores>& scores, int rating) {
    const PositionFacts facts = gather_facts(game, networks, scores.back());
    const std::vector<DepthScores> by_depth = scores_by_depth(facts, scores);
    std::vector<DescribedMove> described;
    for (std::size_t index = 0; index < facts.moves.size(); ++index) {
        const MoveFacts& move = facts.moves[index];
        FeatureWriter out;
        out.add((rating - 1600) / 500.0);
        add_context(facts, by_depth.back(), out);
        for (const DepthScores& at_depth : by_depth) at_depth.describe(index, out);
        const Score score = line_score(scores.back()[index]);
        out.add(is_win(score), is_loss(score),
                log_pawns(move.after.static_eval - facts.now.static_eval));
        add_piece_and_path(facts, move, out);
        add_kings_and_pawns(facts, move, out);
        add_safety(facts, move, out);
        add_attack(facts, move, out);
        add_last_moves(facts, move, out);
        add_reply(move, out);
        described.push_back({out.finish(), weight_of(facts, move)});
    }
    return described;
}

}  // namespace riposte::rated
