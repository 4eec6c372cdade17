#include "engine/rated/move_facts.hpp"

#include <algorithm>

#include "eval/chess/evaluator.hpp"
#include "eval/chess2/evaluator.hpp"
#include "movegen/game/step.hpp"

namespace riposte::rated {
namespace {

auto evaluator_for(const chess::Position& root, const Network* network) {
    chess::Evaluator<PortableCpu> evaluator(root, network);
    evaluator.wait_for_tablebases_while([] { return false; });
    return evaluator;
}

auto evaluator_for(const chess2::Position& /*root*/, const Network* network) {
    return chess2::Evaluator<PortableCpu>(network);
}

/// These two return a function that gives the value of the piece on a square.
auto piece_valuer(const chess::Position& root) {
    return [values = chess::piece_values(root.variant())](const chess::Position& position,
                                                          Square square) {
        return values[position.kind_on(square)];
    };
}

auto piece_valuer(const chess2::Position& /*root*/) {
    return [](const chess2::Position& position, Square square) {
        return chess2::value_of(position.role_on(square));
    };
}

/// Reapers and ghosts have over a hundred quiet moves. All count as making no progress, except a
/// reaper's escape from attack and a ghost's move next to a king.
bool makes_no_progress(const chess2::Position& position, Action quiet) {
    const chess2::Role role = position.role_on(quiet.from());
    if (role == chess2::Role::ghost) {
        return !has(with_neighbours(position.pieces(king)), quiet.to());
    }
    return role == chess2::Role::reaper &&
           escape_sign(chess2::MoveGenerator<PortableCpu>(position).attacked(), quiet) <= 0;
}

template <class Position>
class FactFinder {
public:
    FactFinder(const Position& root, const Network* network)
        : root_(root),
          player_(root.actor()),
          evaluator_(evaluator_for(root, network)),
          value_on_(piece_valuer(root)) {}

    PositionFacts gather(const Game& game, const MoveScores& lines) {
        const Turns turns = turns_at(root_);
        PositionFacts facts;
        facts.player = player_;
        facts.move_number = game.move_number();
        facts.halfmove_clock = root_.halfmove_clock();
        facts.now = situation_at(root_, turns);
        add_last_moves(game.steps(), facts);
        for (const PvLine& line : lines) facts.moves.push_back(facts_of(line.actions, turns));
        return facts;
    }

private:
    using Evaluator = decltype(evaluator_for(std::declval<Position>(), nullptr));
    using Rules = typename Evaluator::Rules;
    using MoveGenerator = typename Rules::MoveGenerator;

    /// A position with one side to move, and that side's legal moves.
    struct Turn {
        Position position;
        std::vector<Action> moves = {};
    };
    /// By colour. The side that is not to move has the moves that it would have after a null move.
    using Turns = std::array<Turn, 2>;

    static Turns turns_at(const Position& position) {
        Turns turns = {Turn{position}, Turn{position}};
        if (Rules::immediate_result(position) != Result::open) return turns;
        turns[position.actor()].moves = list_actions<Rules>(position);
        if (!MoveGenerator(position).is_threatened()) {
            const Position passed = Rules::after_null_move(position);
            turns[~position.actor()] = {passed, list_actions<Rules>(passed)};
        }
        return turns;
    }

    /// The position with the opponent to move. A duel is declined, and a king-turn is passed.
    static Position after_turn(const Position& position, Action move) {
        const Position next = Rules::after_without_duel(position, move);
        const bool has_king_turn =
            next.phase() == Phase::king_turn && Rules::immediate_result(next) == Result::open;
        return has_king_turn ? Rules::after_null_move(next) : next;
    }

    /// The SEE in steps of half a pawn, by bisection.
    Score see_of(const Position& position, Action move) const {
        constexpr Score step = 50;
        int low = -32;
        for (int width = 32; width > 0; width /= 2) {
            if (evaluator_.see_ge(position, move, (low + width) * step - step / 2)) low += width;
        }
        return low * step;
    }

    /// Considers only the captures on `squares`.
    Threat best_threat(const Turn& turn, Bitboard squares = all_squares) const {
        Threat best;
        for (const Action move : turn.moves) {
            if (!has(squares, move.to()) || evaluator_.gain(turn.position, move) <= best.gain ||
                !evaluator_.see_ge(turn.position, move, best.gain + 1)) {
                continue;
            }
            const Score gain = see_of(turn.position, move);
            if (gain > best.gain) best = {gain, move.from(), move.to()};
        }
        return best;
    }

    PieceActivity activity_of(const Turn& turn, Square square) const {
        PieceActivity activity;
        Bitboard reached = 0;
        for (const Action move : turn.moves) {
            if (move.from() == square && move.to() != square) reached |= bit(move.to());
        }
        activity.moves = count(reached);
        activity.targets = reached & turn.position.pieces(~player_);
        for (const Square target : squares_of(activity.targets)) {
            activity.best_target = std::max(activity.best_target, value_on_(turn.position, target));
            activity.has_pin |= is_pinned(turn.position, square, target);
        }
        return activity;
    }

    bool is_pinned(const Position& position, Square attacker, Square target) const {
        // A piece next to its target may not be a slider.
        if (distance(attacker, target) < 2) return false;
        const Bitboard valuable = position.pieces(~player_) & ~position.pieces(pawn);
        for (const Square behind : squares_of(ray(attacker, target) & valuable)) {
            if ((between(attacker, behind) & position.occupied()) == bit(target)) return true;
        }
        return false;
    }

    Situation situation_at(const Position& position, const Turns& turns) {
        // A generator knows the attacks of the side that is not to move.
        const auto attacks_on = [&](Color color) {
            const Position& to_move = turns[color].position;
            return to_move.actor() == color ? MoveGenerator(to_move).attacked() : Bitboard{0};
        };
        Situation situation{.own_pieces = position.pieces(player_),
                            .enemy_pieces = position.pieces(~player_),
                            .pawns = position.pieces(pawn),
                            .kings = position.pieces(king),
                            .own_attacks = attacks_on(~player_),
                            .enemy_attacks = attacks_on(player_),
                            .own_threat = best_threat(turns[player_]),
                            .enemy_threat = best_threat(turns[~player_]),
                            .own_move_count = static_cast<int>(turns[player_].moves.size()),
                            .enemy_move_count = static_cast<int>(turns[~player_].moves.size()),
                            .is_check = MoveGenerator(position).is_threatened()};
        if (const Result result = Rules::immediate_result(position); result != Result::open) {
            situation.static_eval = clamp_evaluation(score_of(result, player_, 0));
        } else {
            const Score eval = clamp_evaluation(evaluator_.evaluate(position, 0));
            situation.static_eval = position.actor() == player_ ? eval : -eval;
        }
        return situation;
    }

    MoveFacts facts_of(const std::vector<Action>& line, const Turns& before) {
        const Action move = line.front();
        const Position next = after_turn(root_, move);
        const Turns turns = turns_at(next);
        MoveFacts facts;
        facts.is_pass = move.type() == ActionType::pass;
        facts.view = describe(root_, move);
        if (facts.is_pass) {
            facts.view.mover = make_piece(player_, king);
            facts.view.from = facts.view.to = lowest(root_.pieces(player_, king));
        } else if constexpr (std::same_as<Position, chess2::Position>) {
            facts.makes_no_progress =
                !Rules::is_noisy(root_, move) && makes_no_progress(root_, move);
        }
        facts.piece_value = value_on_(root_, facts.view.from);
        facts.gain = material_won(root_, facts.view);
        facts.see = see_of(root_, move);
        if (previous_turn_ != nullptr && MoveGenerator(*previous_turn_).is_legal(move))
            facts.earlier_see = see_of(*previous_turn_, move);
        facts.see_if_unmoved = best_threat(before[~player_], bit(facts.view.from)).gain;
        facts.activity_before = activity_of(before[player_], facts.view.from);
        facts.activity_after = activity_of(turns[player_], facts.view.to);
        facts.after = situation_at(next, turns);
        const std::vector<Action>& replies = turns[~player_].moves;
        const auto reply = std::find_if(line.begin() + 1, line.end(), [](Action action) {
            return !action.is_duel_choice() && action.type() != ActionType::pass;
        });
        if (reply != line.end() && std::ranges::count(replies, *reply) != 0) {
            facts.reply = describe(next, *reply);
            facts.is_reply_check = MoveGenerator(after_turn(next, *reply)).is_threatened();
        }
        return facts;
    }

    Score material_won(const Position& position, const ActionView& move) const {
        Score gain = 0;
        for (const Square square : squares_of(move.captured)) {
            const bool is_own = has(position.pieces(position.actor()), square);
            gain += is_own ? -value_on_(position, square) : value_on_(position, square);
        }
        return gain;
    }

    void add_last_moves(const std::vector<Step>& steps, PositionFacts& facts) {
        for (std::size_t i = steps.size() - 1; i > 0; --i) {
            if (facts.recent_squares.size() == remembered_moves) return;
            const auto& position = std::get<Position>(steps[i - 1].position);
            if (position.phase() != Phase::move) continue;
            const ActionView move = describe(position, steps[i].action);
            facts.recent_squares.push_back(move.to);
            if (position.actor() == player_ && !facts.own_last_move) {
                facts.own_last_move = move;
                previous_turn_ = &position;
            } else if (position.actor() != player_ && !facts.enemy_last_move) {
                facts.enemy_last_move = move;
                facts.last_gain = material_won(position, move);
            }
        }
    }

    const Position& root_;
    const Position* previous_turn_ = nullptr;
    Color player_;
    Evaluator evaluator_;
    decltype(piece_valuer(std::declval<Position>())) value_on_;
};

}  // namespace

PositionFacts gather_facts(const Game& game, const NetworkChoice& networks,
                           const MoveScores& lines) {
    const NetworkPtr network = networks.for_variant(game.variant());
    return std::visit(
        [&](const auto& root) { return FactFinder(root, network.get()).gather(game, lines); },
        game.steps().back().position);
}

}  // namespace riposte::rated
