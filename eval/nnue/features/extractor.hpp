// Internal: computes the hand-crafted features from both sides' attack maps, for any kind of piece.
#pragma once

#include "eval/nnue/features/attack_info.hpp"
#include "eval/nnue/features/feature.hpp"

namespace riposte {

template <class Cpu, AttackTable Table>
class FeatureExtractor {
public:
    FeatureExtractor(const Table& table, const AttackInfo& ours, const AttackInfo& theirs,
                     FeatureValues& feature_values)
        : table_(table),
          ours_(ours),
          theirs_(theirs),
          occupied_(ours.pieces | theirs.pieces),
          values_(&feature_values[std::size_t{feature_count} * ours.color]) {}

    void extract(bool is_our_turn) {
        add_activity();
        add_threats();
        add_checks();
        add_pins();
        add_passed_pawns(is_our_turn);
    }

private:
    /// The value must fit in a byte. `clamp_feature_values` clamps it later.
    void set(Feature feature, unsigned value) {
        values_[static_cast<int>(feature)] = static_cast<FeatureValue>(value);
    }

    Color us() const { return ours_.color; }

    Bitboard safe_for(const PieceInfo& type) const {
        const Bitboard held = ours_.double_captures & ~theirs_.captures_up_to_tier[type.tier - 1];
        return ours_.mobility_area & (~theirs_.captures | held);
    }

    void add_activity() {
        int intruders = 0;
        const Bitboard heavy = ours_.of_tier[heavy_tier] | ours_.of_tier[heavy_tier + 1];
        for (const Square from : squares_of(heavy & ours_.king_attackers)) {
            const PieceAttacks piece = table_[from];
            intruders += int{(piece.attacks & safe_for(*piece.type) & theirs_.king_zone) != 0};
        }
        set(Feature::mobility, ours_.mobility / 7U);
        set(Feature::king_attackers, count(ours_.king_attackers));
        set(Feature::intruders, intruders);
        set(Feature::non_pawn_material,
            std::min(ours_.non_pawn_material / 200U, unsigned{max_feature_value}));
        set(Feature::space, count(relative_squares(us(), ours_.attacks) >> 32) / 3U);
        set(Feature::midline_proximity, ours_.midline_proximity);
        set(Feature::luft, count(ours_.king_ring & ~theirs_.attacks & ~ours_.pieces &
                                 ~relative_rank_mask(us(), 0)));
    }

    void add_threats() {
        const Bitboard non_pawn_pieces = ours_.non_pawn_pieces & ~ours_.immune;
        const Bitboard attacked = (non_pawn_pieces | ours_.pawns) & theirs_.captures;
        const Bitboard hanging = attacked & (~ours_.defended | theirs_.safe_captures);
        Bitboard threatened = hanging;
#pragma GCC unroll 4
        for (std::size_t tier = 1; tier < tier_values.size(); ++tier) {
            threatened |=
                ours_.of_tier[tier] & non_pawn_pieces & theirs_.captures_up_to_tier[tier - 1];
        }
        int worst = int{(threatened & ours_.pawns) != 0};
        int second = int{has_several(threatened & ours_.pawns)};
        int trapped = 0;
        for (const Square square : squares_of(threatened & non_pawn_pieces)) {
            const PieceAttacks piece = table_[square];
            const Score regained = int{!has(hanging, square)} * cheapest_attacker(square);
            const int loss =
                std::clamp((piece.type->value - regained + 60) / 130, 1, max_feature_value);
            second = std::max(second, std::min(worst, loss));
            worst = std::max(worst, loss);
            trapped += int{!has_several(piece.captures & safe_for(*piece.type))};
        }
        set(Feature::threatened, count(threatened & non_pawn_pieces));
        set(Feature::worst_loss, worst);
        set(Feature::second_loss, second);
        set(Feature::trapped, trapped);
        set(Feature::outnumbered, count(attacked & ~hanging & theirs_.double_captures &
                                        ~ours_.double_captures & ~ours_.pawn_captures));
        set(Feature::under_pressure, count(attacked & non_pawn_pieces & ~threatened));
        set(Feature::undefended_pieces, count(non_pawn_pieces & ~ours_.defended));
        set(Feature::undefended_pawns, count(ours_.pawns & ~ours_.defended));
    }

    Score cheapest_attacker(Square square) const {
        std::size_t tier = tier_values.size() - 1;
#pragma GCC unroll 4
        for (std::size_t i = 0; i + 1 < tier_values.size(); ++i) {
            tier -= std::size_t{has(theirs_.captures_up_to_tier[i], square)};
        }
        return tier_values[tier];
    }

    void add_checks() {
        const Bitboard weak_ring = theirs_.king_ring & ~theirs_.double_captures;
        const Bitboard safe = ~theirs_.captures | (weak_ring & ours_.double_captures);
        const Bitboard check_squares = ours_.checks & ~ours_.pieces;
        const Bitboard king_flights = theirs_.king_ring & ~ours_.attacks & ~theirs_.pieces;
        set(Feature::unsafe_checks, count(check_squares & ~safe));
        set(Feature::weak_king_ring, count(weak_ring & ours_.attacks));
        set(Feature::king_flights, count(king_flights));
        if ((check_squares & safe) == 0) return;

        Bitboard checkers = 0;
        for (const Square from : squares_of(ours_.non_pawn_pieces)) {
            checkers |= Bitboard{(table_[from].attacks & check_squares & safe) != 0} << from;
        }
        int forks = 0;
        int mates = 0;
        for (const Square from : squares_of(checkers)) {
            const PieceInfo& type = *table_[from].type;
            const Bitboard targets = fork_targets(type);
            const Bitboard checks =
                table_[from].attacks & ours_.checking_origins((*type.reach_to)[theirs_.rear_king]);
            for (const Square to : squares_of(checks & check_squares & safe)) {
                const Bitboard reached = (*type.reach_from)[to].template open<Cpu>(to, occupied_);
                forks += int{(reached & targets) != 0};
                mates += int{(king_flights & ~reached & ~bit(to)) == 0};
            }
        }
        set(Feature::safe_checks, count(check_squares & safe));
        set(Feature::heavy_checks, count(ours_.heavy_checks & check_squares & safe));
        set(Feature::contact_checks, count(check_squares & safe & theirs_.king_ring));
        set(Feature::forking_checks, std::min(forks, max_feature_value));
        set(Feature::mating_checks, std::min(mates, max_feature_value));
    }

    /// The enemy pieces that are undefended, or of a higher tier than this one.
    Bitboard fork_targets(const PieceInfo& type) const {
        Bitboard more_valuable = 0;
#pragma GCC unroll 3
        for (int tier = 2; tier < int{tier_values.size()}; ++tier) {
            more_valuable |= theirs_.of_tier[tier] & -Bitboard{tier > type.tier};
        }
        return ((theirs_.non_pawn_pieces & ~theirs_.defended) | more_valuable) & ~theirs_.immune;
    }

    void add_pins() {
        Bitboard single_blockers = 0;
        for (const Square from : squares_of(ours_.aligned)) {
            const Bitboard blockers = between(theirs_.rear_king, from) & occupied_;
            single_blockers |= has_several(blockers) ? 0 : blockers;
        }
        set(Feature::pins, count(single_blockers & theirs_.non_pawn_pieces));
        set(Feature::discovered_checks, count(single_blockers & ours_.non_pawn_pieces));
    }

    void add_passed_pawns(bool is_our_turn) {
        set(Feature::pawns, count(ours_.pawns));
        const Bitboard passed = passed_pawns(us(), ours_.pawns, theirs_.pawns);
        if (passed == 0) return;
        const auto best_rank = [this](Bitboard set) {
            return rank_of(highest(relative_squares(us(), set) | 1));
        };
        const int rank = best_rank(passed);
        set(Feature::passed_pawn, rank);
        set(Feature::free_passed_pawn,
            best_rank(passed & ~forward(~us(), occupied_ | (theirs_.captures & ~ours_.captures))));
        set(Feature::clear_passed_pawn,
            best_rank(passed & ~front_span(~us(), occupied_ | theirs_.captures)));

        // With several passed pawns on that rank, each feature takes the most favourable one.
        int own_distance = max_feature_value;
        int enemy_distance = 0;
        int to_promotion = 0;
        for (const Square square : squares_of(passed & relative_rank_mask(us(), rank))) {
            const Square stop = shifted(square, pawn_step(us()));
            const Square end = relative(us(), make_square(file_of(square), 7));
            own_distance = std::min(own_distance, 1 + distance(ours_.rear_king, stop));
            enemy_distance = std::max(enemy_distance, 1 + distance(theirs_.rear_king, stop));
            to_promotion = std::max(to_promotion, distance(theirs_.rear_king, end));
        }
        const bool outruns = to_promotion - int{!is_our_turn} > std::min(7 - rank, 5);
        set(Feature::unstoppable_passed_pawn, theirs_.non_pawn_pieces == 0 && outruns ? rank : 0);
        set(Feature::own_king_distance, rank >= 3 ? own_distance : 0);
        set(Feature::enemy_king_distance, rank >= 3 ? enemy_distance : 0);
    }

    const Table& table_;
    const AttackInfo& ours_;
    const AttackInfo& theirs_;
    Bitboard occupied_;
    FeatureValue* values_;
};

template <class Cpu, AttackTable Table>
FeatureValues extract_features(const AttackMaps<Table>& maps, Color mover) {
    FeatureValues feature_values{};
    const auto extract = [](const Table* table, const AttackInfo* ours, const AttackInfo* theirs,
                            FeatureValues* into, bool is_our_turn) {
        FeatureExtractor<Cpu, Table>(*table, *ours, *theirs, *into).extract(is_our_turn);
    };
#pragma GCC unroll 2
    for (const Color us : colors) {
        Cpu::run(extract, &maps.table, &maps.sides[us], &maps.sides[~us], &feature_values,
                 us == mover);
    }
    clamp_feature_values(feature_values);
    return feature_values;
}

}  // namespace riposte
