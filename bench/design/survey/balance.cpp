#include "bench/design/survey/balance.hpp"

#include <set>

namespace riposte::survey {
namespace {

void add_results(const GameFacts& game, std::size_t cluster, const std::set<Termination>& endings,
                 Results& results) {
    results.white_score.add(points_of(game.result, white), cluster);
    results.draw_rate.add(game.result == Result::draw ? 1 : 0, cluster);
    results.turns.add(game.turns, cluster);
    for (const Termination ending : endings) {
        results.endings[ending].add(ending == game.ending ? 1 : 0, cluster);
    }
}

void add_duels(const DuelCounts& game, std::size_t cluster, Duels& duels) {
    duels.per_game.add(game.fought, cluster);
    for (int i = 0; i < game.offered; ++i) duels.fought.add(i < game.fought ? 1 : 0, cluster);
    for (int i = 0; i < game.fought; ++i) {
        duels.won_by_defender.add(i < game.won_by_defender ? 1 : 0, cluster);
    }
}

}  // namespace

Balance::Balance(const std::vector<const GameFacts*>& games, bool has_armies) {
    std::vector<GameKeys> keys;
    std::set<Termination> endings;
    for (const GameFacts* game : games) {
        keys.push_back(game->keys);
        endings.insert(game->ending);
    }
    repeats = count_repeats(keys);
    for (const auto& [index, cluster] : cluster_games(keys)) {
        const GameFacts& game = *games[index];
        add_results(game, cluster, endings, overall);
        add_duels(game.duels, cluster, duels);
        ++lengths[game.turns][static_cast<std::size_t>(2 * points_of(game.result, black))];
        for (const auto& [piece, gate] : game.gates) {
            add_results(game, cluster, endings, gates[gate]);
            placements[{kind_of(piece), file_letter(gate)}].add(
                points_of(game.result, color_of(piece)), cluster);
        }
        if (game.setup.empty()) continue;
        add_results(game, cluster, endings, setups[game.setup]);
        if (!has_armies || game.setup[white] == game.setup[black]) continue;
        for (const Color color : colors) {
            armies[game.setup[color]].add(points_of(game.result, color), cluster);
        }
    }
}

}  // namespace riposte::survey
