#include "bench/speed/perft.hpp"

#include "bench/speed/perft_counter.hpp"
#include "eval/parallel.hpp"
#include "movegen/chess/rules.hpp"
#include "movegen/chess2/rules.hpp"
#include "movegen/game/step.hpp"

namespace riposte {
namespace {

template <class Cpu>
chess::Rules<Cpu> rules_for(const chess::Position& /*position*/) {
    return {};
}

template <class Cpu>
chess2::Rules<Cpu> rules_for(const chess2::Position& /*position*/) {
    return {};
}

template <GameRules Rules>
void count_branches(const typename Rules::Position& position, int depth,
                    const PerftSettings& settings, std::vector<PerftBranch>& branches) {
    PerftTable table(settings.hash_megabytes);
    for_each_in_parallel(settings.threads, branches.size(), [&](std::size_t i) {
        branches[i].nodes = PerftCounter<Rules>(table).count(
            Rules::after_without_duel(position, branches[i].action), depth - 1);
    });
}

}  // namespace

PerftResult perft(const Game& game, int depth, const PerftSettings& settings) {
    if (depth == 0) return {.nodes = 1};
    PerftResult result;
    for (const Action action : game.legal_actions()) result.branches.push_back({action, 0});
    if (game.phase() == Phase::army || game.view().duel) {
        // A sealed choice is stored in the Game and not in the Position, so recurse on games.
        for (PerftBranch& branch : result.branches) {
            Game next = game;
            next.play(branch.action);
            result.nodes += branch.nodes = perft(next, depth - 1, settings).nodes;
        }
        return result;
    }
    const auto count_position = [&](const auto& position) {
        with_cpu(settings.cpu, [&]<class Cpu>(Cpu) {
            using Rules = decltype(rules_for<Cpu>(position));
            count_branches<Rules>(position, depth, settings, result.branches);
        });
    };
    std::visit(count_position, game.steps().back().position);
    for (const PerftBranch& branch : result.branches) result.nodes += branch.nodes;
    return result;
}

std::string divide_text(const Game& game, const PerftResult& result) {
    std::string text;
    for (const PerftBranch& branch : result.branches) {
        text += game.token(branch.action) + ": " + std::to_string(branch.nodes) + '\n';
    }
    return text + '\n';
}

}  // namespace riposte
