#include "bench/design/value/estimator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/design/value/trial.hpp"
#include "eval/tablebase/small_tables.hpp"

namespace riposte::value {

void ValueEstimator::add(const selfplay::GameRecord& record) {
    GameResult game{.points = points_of(record.result, white)};
    for (const Piece occupant : Game(trial_, record.start_fen).view().squares) {
        if (occupant == no_piece) continue;
        const double sign = color_of(occupant) == white ? 1 : -1;
        if (kind_of(occupant) == tested_kind) {
            game.copies += sign;
        } else {
            game.orthodox_lead += sign * classical_values[kind_of(occupant)];
        }
    }
    games_.push_back(game);
}

const PieceType& ValueEstimator::piece() const { return trial_->pieces[tested_kind]; }

// The value is the ratio of two regression coefficients. If the correct value is counted into the
// material lead, the piece's own coefficient is 0, and its error gives the error of the ratio.
std::optional<Estimate> ValueEstimator::estimate() const {
    const double guess = initial_estimate(*trial_);
    // Four imaginary games act as a prior. They stabilise a short run, and hardly affect a long
    // one.
    std::vector<GameResult> results = {
        {0, 3, 0.8}, {0, -3, 0.2}, {1, -guess, 0.5}, {-1, guess, 0.5}};
    results.insert(results.end(), games_.begin(), games_.end());
    Estimate found{guess, 0};
    for (int round = 0; round < 2; ++round) {
        std::vector<Observation> observations;
        observations.reserve(results.size());
        for (const auto& [copies, lead, points] : results) {
            observations.push_back({{lead + copies * found.value, copies, 1}, points});
        }
        const auto weights = fit_logistic_regression(observations);
        if (!weights) return std::nullopt;
        const Estimate per_pawn = (*weights)[0];
        const Estimate surplus = (*weights)[1];
        if (per_pawn.value <= 0) return std::nullopt;
        // Fieller's theorem: an uncertain denominator widens the interval of a ratio.
        const double relative_error = std::min(per_pawn.error / per_pawn.value, 0.99);
        found = {found.value + surplus.value / per_pawn.value,
                 surplus.error / per_pawn.value / std::sqrt(1 - relative_error * relative_error)};
    }
    return found;
}

std::string ValueEstimator::mating_power() const {
    const tablebase::Material material(
        {{white, tablebase::piece_rules(*trial_, tested_kind, 0), 2}});
    const tablebase::TableStats stats =
        tablebase::small_table(material).get()->header().stats[white];
    if (!stats.is_often_won()) return "With its king it cannot force mate on a bare king.";
    // Rounded down, so that 100 means all.
    return fmt::format(
        "With its king it can force mate on a bare king: from {}% of positions, within {} moves.",
        100 * stats.wins / stats.positions, stats.longest_win);
}

std::string trade_text(Estimate value) {
    struct Combination {
        std::string_view words;
        Kind first;
        /// The king for none.
        Kind second = king;
    };
    constexpr auto combinations = std::to_array<Combination>({
        {"two queens", queen, queen},
        {"a queen and a rook", queen, rook},
        {"a queen and a minor piece", queen, knight},
        {"two rooks", rook, rook},
        {"a queen", queen},
        {"a rook and a minor piece", rook, knight},
        {"two minor pieces", knight, knight},
        {"a rook", rook},
        {"a minor piece", knight},
    });
    constexpr std::array<std::string_view, 4> few_pawns = {"", "a pawn", "two pawns",
                                                           "three pawns"};
    struct Trade {
        std::string words;
        double pawns;
    };
    std::vector<Trade> trades;
    for (int pawns = 0; pawns < std::ssize(few_pawns); ++pawns) {
        for (const auto& [words, first, second] : combinations) {
            trades.push_back({pawns == 0 ? std::string(words)
                                         : fmt::format("{} and {}", words, few_pawns[pawns]),
                              classical_values[first] + classical_values[second] + pawns});
        }
        if (pawns > 0) trades.push_back({std::string(few_pawns[pawns]), 1.0 * pawns});
    }
    const auto distance = [&](const Trade& trade) { return std::abs(trade.pawns - value.value); };
    std::ranges::stable_sort(trades, {}, distance);

    // An even trade must be inside the interval, and close in proportion to the value.
    const double tolerance = std::min(value.error, value.value / 10);
    if (distance(trades[0]) > tolerance) {
        return fmt::format("The nearest trade is for {}, which counts {}.", trades[0].words,
                           trades[0].pawns);
    }
    return fmt::format("It trades evenly for {}{}.", trades[0].words,
                       trades[1].pawns == trades[0].pawns ? ", or " + trades[1].words : "");
}

}  // namespace riposte::value
