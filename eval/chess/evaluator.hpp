// Internal: the evaluator of the chess family.
#pragma once

#include "eval/chess/endgame.hpp"
#include "eval/chess/exchange.hpp"
#include "eval/chess/hand_evaluation.hpp"
#include "eval/chess/network_inputs.hpp"
#include "eval/evaluator.hpp"
#include "eval/nnue/accumulators.hpp"
#include "eval/quiet_move_scorer.hpp"
#include "movegen/chess/rules.hpp"

namespace riposte::chess {

template <class Cpu>
class Evaluator {
public:
    using Rules = chess::Rules<Cpu>;

    /// For a search from `root`. It uses the hand evaluation unless `network` has inputs for the
    /// variant.
    Evaluator(const Position& root, const Network* network, tablebase::TableSetPtr tables = nullptr)
        : values_(piece_values(root.variant())),
          colorbound_(colorbound_kinds(root.variant())),
          encoder_(root.variant()),
          prober_(std::move(tables)) {
        prober_.solve_pairs_of(root);
        if (network != nullptr && network->type_count() == encoder_.type_count())
            accumulators_.emplace(*network);
    }

    Score evaluate(const Position& position, int ply,
                   const MoveGenerator<Cpu>* generator = nullptr) {
        // During the set-up one side may have placed more pieces, which is no advantage.
        if (accumulators_ && position.phase() != Phase::move) return draw_score;
        Endgame endgame(position, values_, colorbound_, prober_);
        if (const OptionalScore score = endgame.mop_up()) return *score;
        const Score score = accumulators_ ? network_score(position, ply, generator)
                                          : HandEvaluation<Cpu>(values_, position).score();
        const Color strong = score > 0 ? position.actor() : ~position.actor();
        return score * endgame.scale_factor(strong) / Endgame::normal_scale;
    }

    OptionalScore probe_tablebase(const Position& position) { return prober_.probe(position); }
    bool is_known_draw(const Position& position) {
        const OptionalScore score = probe_tablebase(position);
        if (!score || score == draw_score) return bool{score};
        const Color winner = is_win(*score) ? position.actor() : ~position.actor();
        return position.halfmove_clock() + plies_to_end(*score) > fifty_move_limit &&
               Endgame(position, values_, colorbound_, prober_)
                   .cannot_reset_fifty_move_counter(winner);
    }
    void wait_for_tablebases_while(std::function<bool()> has_time) {
        prober_.wait_while(std::move(has_time));
    }

    bool has_network() const { return accumulators_.has_value(); }

    Score gain(const Position& position, Action action) const {
        // Capturing one of the last pieces may change the result, so it must not be pruned.
        const Bitboard theirs = position.pieces(~position.actor());
        return material_gain(values_, position, action) +
               (count(theirs) <= 3 && has(theirs, action.to()) ? decisive_gain : 0);
    }
    bool see_ge(const Position& position, Action action, Score threshold) const {
        return Cpu::run(
            [](const PieceValues* values, const Position* at, Action move, Score min_gain) {
                return chess::see_ge<Cpu>(*values, *at, move, min_gain);
            },
            &values_, &position, action, threshold);
    }
    static bool is_safe_from_capture(const Position& position, const MoveGenerator<Cpu>& generator,
                                     Action action) {
        return !position.has_path_conditions() &&
               (generator.attacked() & squares_touched(action)) == 0;
    }

    static bool gives_check(const Position& position, const MoveGenerator<Cpu>& generator,
                            Action action) {
        return chess::gives_check<Cpu>(position, generator.check_info(), action);
    }
    static Action* list_quiet_checks(const MoveGenerator<Cpu>& generator, Action* buffer) {
        return generator.generate_quiet_checks(buffer);
    }

    /// On a crowded board most kings have few squares, so more attacked squares are required.
    static bool is_king_confined(const Position& position, const MoveGenerator<Cpu>& generator) {
        const Bitboard around = king_attacks(position.king_square(position.actor()));
        return count(around & generator.attacked()) >= (is_crowded(position) ? 3 : 2) &&
               !has_several(around & ~generator.attacked() & ~position.pieces(position.actor()));
    }

    /// Move ordering hints for quiet moves. Safe checks come early.
    QuietMoveScorer<Position> quiet_move_scorer(const Position& position,
                                                const MoveGenerator<Cpu>& generator) const {
        QuietMoveScorer scorer(Cpu{}, position, generator.attacked());
        const auto set = [&, safe = ~generator.attacked(),
                          &check_squares = generator.check_info().squares](Kind kind) {
            constexpr int safe_check_bonus = 12000;
            scorer.set(kind, {check_squares[kind] & safe, safe_check_bonus, values_[kind], true});
        };
#pragma GCC unroll 6
        for (const Kind kind : {pawn, knight, bishop, rook, queen, king}) set(kind);
        for (const Square square : squares_of(position.pieces(position.actor(), first_fairy))) {
            set(position.kind_on(square));
        }
        // The origin square of a pick may hold any piece.
        if (position.phase() != Phase::move) [[unlikely]] {
            for (const Kind kind : kinds_of(~KindSet{0})) set(kind);
        }
        return scorer;
    }

    static StructureKeys structure_keys(const Position& position) {
        return pawn_and_piece_keys(position);
    }

private:
    Score network_score(const Position& position, int ply, const MoveGenerator<Cpu>* generator) {
        const auto run = [this, ply](const Position* at, const MoveGenerator<Cpu>* cached) {
            const AttackMaps maps = encoder_.attack_maps<Cpu>(*at);
            if (cached != nullptr) cached->cache_attacks(maps.sides[~at->actor()].attacks);
            return accumulators_->evaluate(ply, encoder_.active_inputs<Cpu>(*at, maps),
                                           at->actor());
        };
        return Cpu::run(run, &position, generator);
    }

    PieceValues values_;
    KindSet colorbound_;
    InputEncoder encoder_;
    tablebase::Prober prober_;
    std::optional<AccumulatorStack> accumulators_;
};

static_assert(CheckAwareEvaluator<Evaluator<PortableCpu>> &&
              TablebaseEvaluator<Evaluator<PortableCpu>>);

}  // namespace riposte::chess
