// Internal: what the games of a trial say that a piece is worth.
#pragma once

#include "bench/selfplay/game_record.hpp"
#include "bench/support/statistics.hpp"
#include "movegen/variants/variant.hpp"

namespace riposte::value {

class Appraisal {
public:
    explicit Appraisal(VariantPtr trial) : trial_(std::move(trial)) {}

    void add(const selfplay::GameRecord& record);

    const PieceType& piece() const;
    std::size_t games() const { return games_.size(); }
    /// The pawns' worth of orthodox men at which the piece scores half the points. Nothing while
    /// the games are too few to tell.
    std::optional<Estimate> estimate() const;
    /// Whether a king and the piece beat a bare king, as a sentence. It is solved, not played.
    std::string mating_power() const;

private:
    /// All is for White.
    struct GameResult {
        double copies = 0;
        double orthodox_lead = 0;
        double points = 0;
    };

    VariantPtr trial_;
    std::vector<GameResult> games_;
};

/// Such as "a rook and a pawn, or two minor pieces".
std::string even_trades(double pawns);

}  // namespace riposte::value
