#include "bench/tournament/results/standings.hpp"

#include <algorithm>
#include <numeric>

#include "movegen/support/random.hpp"

namespace riposte::tournament {
namespace {

int half_points_of(const GameResult& game, Color color) {
    return static_cast<int>(2 * points_of(game.result, color));
}

}  // namespace

double GameCounts::percent() const {
    if (games() == 0) return 50;
    return 50 * static_cast<double>(2 * wins + draws) / static_cast<double>(games());
}

Standings::Standings(Manifest manifest)
    : manifest_(std::move(manifest)),
      schedule_(manifest_.schedule()),
      engines_(manifest_.engines().size()) {}

bool Standings::has(GameIndex game) const {
    return game < static_cast<GameIndex>(played_.size()) && played_[game];
}

void Standings::add(const GameResult& game) {
    played_.resize(std::max<std::size_t>(played_.size(), game.index + 1));
    played_[game.index] = true;
    ++game_count_;

    const Pairing pairing = schedule_.pairing(game.index);
    color_results_.add({static_cast<std::uint64_t>(pairing.round), game.moves}, game.result);
    const auto half_points = [&](Color color) { return half_points_of(game, color); };
    for (const Color color : colors) {
        EngineTotals& engine = engines_[pairing.engines[color]];
        engine.score.add(half_points(color));
        head_to_heads_[{pairing.engines[color], pairing.engines[~color]}].counts.add(
            half_points(color));
        if (game.is_forfeit && half_points(color) == 0) ++engine.forfeits;
        if (game.setup.empty()) continue;
        if (color == white) setups_[game.setup].white.add(half_points(color));
        if (pairing.engines[color] == 0) setups_[game.setup].first_engine.add(half_points(color));
    }
    if (const auto partner = unpaired_.extract(partner_of(game.index))) {
        count_copies(partner.mapped());
        count_copies(game);
        add_pair(pairing, half_points(white) + half_points_of(partner.mapped(), black));
    } else {
        unpaired_[game.index] = game;
    }
}

void Standings::count_copies(const GameResult& game) {
    const std::array<int, 2> engines = schedule_.pairing(game.index).engines;
    const std::int64_t earlier_copies =
        copies_[derive_seed(derive_seed(game.moves, engines[white]), engines[black])]++;
    if (earlier_copies > 0) ++repeated_games_;
    for (const Color color : colors) {
        engines_[engines[color]].repetition.add(earlier_copies);
        head_to_heads_[{engines[color], engines[~color]}].repetition.add(earlier_copies);
    }
}

/// `white_half_points` is the pair's total for the engine that has White in `pairing`.
void Standings::add_pair(const Pairing& pairing, int white_half_points) {
    ++engines_[pairing.engines[white]].pairs[white_half_points];
    ++engines_[pairing.engines[black]].pairs[4 - white_half_points];
    ++head_to_heads_[pairing.engines].pairs[white_half_points];
    ++head_to_heads_[{pairing.engines[black], pairing.engines[white]}].pairs[4 - white_half_points];
    if (pairing.engines[white] != 0 && pairing.engines[black] != 0) return;

    if (const auto& sprt = manifest_.sprt(); sprt && verdict_ == Verdict::open) {
        ratio_ = sprt->log_likelihood_ratio(engines_.front().pairs, engines_.front().repetition);
        verdict_ = sprt->verdict(ratio_);
    }
    constexpr std::size_t max_samples = 400;
    const EloSample sample = *latest_sample();
    if (sample.games % games_per_sample_ == 0) history_.push_back(sample);
    if (history_.size() == max_samples) {
        games_per_sample_ *= 2;
        std::erase_if(history_,
                      [&](const auto& old) { return old.games % games_per_sample_ != 0; });
    }
}

std::optional<EloSample> Standings::latest_sample() const {
    const Pentanomial& pairs = engines_.front().pairs;
    const auto estimate = estimate_elo(pairs, engines_.front().repetition);
    if (!estimate) return std::nullopt;
    return EloSample{2 * std::accumulate(pairs.begin(), pairs.end(), std::int64_t{0}), *estimate};
}

std::vector<EloSample> Standings::history() const {
    std::vector<EloSample> samples = history_;
    if (const auto latest = latest_sample(); latest && latest->games != samples.back().games) {
        samples.push_back(*latest);
    }
    return samples;
}

HeadToHead Standings::head_to_head(int engine, int opponent) const {
    const auto found = head_to_heads_.find({engine, opponent});
    return found == head_to_heads_.end() ? HeadToHead{} : found->second;
}

std::vector<int> Standings::ranking() const {
    std::vector<int> order(engines_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
        return engines_[a].score.percent() > engines_[b].score.percent();
    });
    return order;
}

}  // namespace riposte::tournament
