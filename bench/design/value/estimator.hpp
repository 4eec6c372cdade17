// Internal: estimates a piece's value from the results of games at material odds.
#pragma once

#include "bench/selfplay/game_record.hpp"
#include "bench/support/statistics.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::value {

class ValueEstimator {
public:
    explicit ValueEstimator(VariantPtr trial) : trial_(std::move(trial)) {}

    void add(const selfplay::GameRecord& record);

    const PieceType& piece() const;
    std::size_t games() const { return games_.size(); }
    /// The orthodox material, in pawns, against which the piece scores 50%. Returns nothing if
    /// there are too few games.
    std::optional<Estimate> estimate() const;
    /// A sentence on whether king and piece can mate a bare king. It comes from a tablebase.
    std::string mating_power() const;

private:
    /// From White's point of view.
    struct GameResult {
        double copies = 0;
        double orthodox_lead = 0;
        double points = 0;
    };

    VariantPtr trial_;
    std::vector<GameResult> games_;
};

/// Such as "It trades evenly for two minor pieces, or a rook and a pawn."
std::string trade_text(Estimate value);

}  // namespace riposte::value
