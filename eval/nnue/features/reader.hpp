// Internal: reads one side's gauges off what both sides attack. It knows no kind of piece.
#pragma once

#include "eval/nnue/features/attack_info.hpp"
#include "eval/nnue/features/feature.hpp"

namespace riposte {

template <class Cpu>
class GaugeReader {
public:
    GaugeReader(const Sight& ours, const Sight& theirs, Readings& readings)
        : ours_(ours),
          theirs_(theirs),
          occupied_(ours.men | theirs.men),
          readings_(&readings[std::size_t{gauge_count} * ours.color]) {}

    void read(bool is_our_turn) {
        read_activity();
        read_threats();
        read_checks();
        read_screens();
        read_passers(is_our_turn);
    }

private:
    /// It must fit a byte, and is left for `cap_readings`.
    void set(Gauge gauge, unsigned reading) {
        readings_[static_cast<int>(gauge)] = static_cast<Reading>(reading);
    }

    Color us() const { return ours_.color; }

    Bitboard safe_for(const Officer& officer) const {
        const Bitboard held = ours_.takes_twice & ~theirs_.takes_up_to[officer.tier - 1];
        return ours_.room & (~theirs_.takes | held);
    }

    void read_activity() {
        int intruders = 0;
        const Bitboard heavy = Sight::from_tier(heavy_tier, ours_.of_tier);
        for (const Square from : squares_of(heavy & ours_.attackers)) {
            const Post post = ours_.on(from);
            intruders += int{(post.checks & safe_for(*post.officer) & theirs_.zone) != 0};
        }
        set(Gauge::mobility, ours_.mobility / 7U);
        set(Gauge::attackers, count(ours_.attackers));
        set(Gauge::intruders, intruders);
        set(Gauge::force, std::min(ours_.force / 200U, unsigned{full_reading}));
        set(Gauge::space, count(upright(us(), ours_.checks) >> 32) / 3U);
        set(Gauge::crossing, ours_.crossing);
        set(Gauge::air,
            count(ours_.ring & ~theirs_.checks & ~ours_.men & ~relative_rank_mask(us(), 0)));
    }

    void read_threats() {
        const Bitboard officers = ours_.officers & ~ours_.immune;
        const Bitboard attacked = (officers | ours_.pawns) & theirs_.takes;
        const Bitboard hanging = attacked & (~ours_.guards | theirs_.snipes);
        Bitboard threatened = hanging;
#pragma GCC unroll 4
        for (std::size_t tier = 1; tier < tier_worths.size(); ++tier) {
            threatened |= ours_.of_tier[tier] & officers & theirs_.takes_up_to[tier - 1];
        }
        int worst = int{(threatened & ours_.pawns) != 0};
        int second = int{has_several(threatened & ours_.pawns)};
        int trapped = 0;
        for (const Square square : squares_of(threatened & officers)) {
            const Post post = ours_.on(square);
            const Score regained = int{!has(hanging, square)} * cheapest_attacker(square);
            const int loss =
                std::clamp((post.officer->worth - regained + 60) / 130, 1, full_reading);
            second = std::max(second, std::min(worst, loss));
            worst = std::max(worst, loss);
            trapped += int{!has_several(post.takes & safe_for(*post.officer))};
        }
        set(Gauge::threatened, count(threatened & officers));
        set(Gauge::worst_loss, worst);
        set(Gauge::second_loss, second);
        set(Gauge::trapped, trapped);
        set(Gauge::outnumbered, count(attacked & ~hanging & theirs_.takes_twice &
                                      ~ours_.takes_twice & ~ours_.pawn_takes));
        set(Gauge::pressed, count(attacked & officers & ~threatened));
        set(Gauge::loose_officers, count(officers & ~ours_.guards));
        set(Gauge::loose_pawns, count(ours_.pawns & ~ours_.guards));
    }

    Score cheapest_attacker(Square square) const {
        std::size_t tier = tier_worths.size() - 1;
#pragma GCC unroll 4
        for (std::size_t i = 0; i + 1 < tier_worths.size(); ++i) {
            tier -= std::size_t{has(theirs_.takes_up_to[i], square)};
        }
        return tier_worths[tier];
    }

    void read_checks() {
        const Bitboard thin_ring = theirs_.ring & ~theirs_.takes_twice;
        const Bitboard safe = ~theirs_.takes | (thin_ring & ours_.takes_twice);
        const Bitboard checks = Sight::from_tier(1, ours_.checking_by_tier) & ~ours_.men;
        const Bitboard flights = theirs_.ring & ~ours_.checks & ~theirs_.men;
        set(Gauge::unsafe_checks, count(checks & ~safe));
        set(Gauge::weak_ring, count(thin_ring & ours_.checks));
        set(Gauge::flights, count(flights));
        if ((checks & safe) == 0) return;

        Bitboard checkers = 0;
        for (const Square from : squares_of(ours_.officers)) {
            checkers |= Bitboard{(ours_.on(from).checks & checks & safe) != 0} << from;
        }
        int forks = 0;
        int smothers = 0;
        for (const Square from : squares_of(checkers)) {
            const Officer& officer = *ours_.on(from).officer;
            const Bitboard prey = prey_for(officer);
            for (const Square to : squares_of(ours_.checking_squares(ours_.on(from)) & safe)) {
                const Bitboard reached = (*officer.ahead)[to].template open<Cpu>(to, occupied_);
                forks += int{(reached & prey) != 0};
                smothers += int{(flights & ~reached & ~bit(to)) == 0};
            }
        }
        set(Gauge::safe_checks, count(checks & safe));
        set(Gauge::heavy_checks,
            count(Sight::from_tier(heavy_tier, ours_.checking_by_tier) & checks & safe));
        set(Gauge::contact_checks, count(checks & safe & theirs_.ring));
        set(Gauge::forking_checks, std::min(forks, full_reading));
        set(Gauge::smothering_checks, std::min(smothers, full_reading));
    }

    /// The enemy's officers that are loose, or dearer than this one.
    Bitboard prey_for(const Officer& officer) const {
        const Bitboard dearer = Sight::from_tier(officer.tier + 1, theirs_.of_tier);
        return ((theirs_.officers & ~theirs_.guards) | dearer) & ~theirs_.immune;
    }

    void read_screens() {
        Bitboard lone_screens = 0;
        for (const Square from : squares_of(ours_.aligned)) {
            const Bitboard screens = between(theirs_.rear_king, from) & occupied_;
            lone_screens |= has_several(screens) ? 0 : screens;
        }
        set(Gauge::pins, count(lone_screens & theirs_.officers));
        set(Gauge::batteries, count(lone_screens & ours_.officers));
    }

    void read_passers(bool is_our_turn) {
        set(Gauge::pawns, count(ours_.pawns));
        const Bitboard passed = passed_pawns(us(), ours_.pawns, theirs_.pawns);
        if (passed == 0) return;
        const auto best_rank = [this](Bitboard set) {
            return rank_of(highest(upright(us(), set) | 1));
        };
        const int rank = best_rank(passed);
        set(Gauge::passer, rank);
        set(Gauge::free_passer,
            best_rank(passed & ~forward(~us(), occupied_ | (theirs_.takes & ~ours_.takes))));
        set(Gauge::clear_passer, best_rank(passed & ~front_span(~us(), occupied_ | theirs_.takes)));

        // Of several on one rank, the best for each purpose.
        int escort = full_reading;
        int chaser = 0;
        int to_promotion = 0;
        for (const Square square : squares_of(passed & relative_rank_mask(us(), rank))) {
            const Square stop = shifted(square, pawn_step(us()));
            const Square end = relative(us(), make_square(file_of(square), 7));
            escort = std::min(escort, 1 + distance(ours_.rear_king, stop));
            chaser = std::max(chaser, 1 + distance(theirs_.rear_king, stop));
            to_promotion = std::max(to_promotion, distance(theirs_.rear_king, end));
        }
        const bool outruns = to_promotion - int{!is_our_turn} > std::min(7 - rank, 5);
        set(Gauge::unstoppable_passer, theirs_.officers == 0 && outruns ? rank : 0);
        set(Gauge::escort_distance, rank >= 3 ? escort : 0);
        set(Gauge::chaser_distance, rank >= 3 ? chaser : 0);
    }

    const Sight& ours_;
    const Sight& theirs_;
    Bitboard occupied_;
    Reading* readings_;
};

template <class Cpu>
Readings read_gauges(const Sights& sights, Color mover) {
    Readings readings{};
    const auto read = [](const Sight* ours, const Sight* theirs, Readings* into, Color next) {
        GaugeReader<Cpu>(*ours, *theirs, *into).read(next == ours->color);
    };
    Cpu::run(read, &sights[white], &sights[black], &readings, mover);
    Cpu::run(read, &sights[black], &sights[white], &readings, mover);
    cap_readings(readings);
    return readings;
}

}  // namespace riposte
