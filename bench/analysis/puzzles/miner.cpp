#include "bench/analysis/puzzles/miner.hpp"

#include <algorithm>

namespace riposte::puzzles {
namespace {

constexpr std::uint64_t proof_nodes = 400'000;

/// Returns the name of the moving fairy piece or army, or "" for an orthodox move.
std::string theme_of(const Game& game, Action action) {
    const Kind kind = kind_of(game.describe(action).mover);
    const auto armies = game.view().armies;
    if (!armies) return kind >= first_fairy ? game.variant().pieces[kind].name : "";
    const Army army = (*armies)[game.actor()];
    const bool shows_army =
        army == Army::classic ? kind != king : chess2::role_of(army, kind) > chess2::Role::king;
    return shows_army ? std::string(army_name(army)) : "";
}

}  // namespace

Miner::Miner(const Options& options, Quota quota) : engine_(options), quota_(quota) {
    engine_.set_option("Hash", "1");
    // With MultiPV above 1, the mate prover reports every key.
    engine_.set_option("MultiPV", "2");
}

bool Miner::has_quota_left(const std::string& theme, int turns) {
    const std::vector<int>& lengths = win_lengths_[theme];
    const bool has_enough_short = turns == 1 && quota_.longest_win > 1 &&
                                  3 * std::count(lengths.begin(), lengths.end(), 1) >= quota_.count;
    return !theme.empty() && std::ssize(lengths) < quota_.count && !has_enough_short;
}

std::optional<Puzzle> Miner::prove(const Game& position, Action key, int turns) {
    Limits limits;
    limits.mate = turns;
    limits.nodes = proof_nodes;
    engine_.set_game(position);
    const Decision decision = engine_.decide(limits);
    if (!decision.mate_verdict || decision.mate_verdict->keys != std::vector{key} ||
        decision.assessment.mate_in != turns) {
        return std::nullopt;
    }
    return Puzzle{theme_of(position, key), position, key, turns};
}

std::optional<Puzzle> Miner::mine(Game game, Color winner) {
    std::optional<Puzzle> longest;
    for (int turns = 0; turns < quota_.longest_win && game.ply_count() > 0;) {
        const Action key = game.last_action();
        game.undo();
        if (game.actor() != winner || game.phase() != Phase::move) continue;
        if (!has_quota_left(theme_of(game, key), ++turns) || seen_.contains(game.fen())) continue;
        // A puzzle has no history, so it is proved from its FEN.
        const Game position(game.variant_ptr(), game.fen());
        if (position.legal_actions().size() == 1) continue;
        if (auto puzzle = prove(position, key, turns)) longest = std::move(puzzle);
    }
    if (longest) {
        win_lengths_[longest->theme].push_back(longest->turns);
        seen_.insert(longest->game.fen());
    }
    return longest;
}

}  // namespace riposte::puzzles
