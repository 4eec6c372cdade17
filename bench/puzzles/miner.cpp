#include "bench/puzzles/miner.hpp"

#include <algorithm>

namespace riposte::puzzles {
namespace {

constexpr std::uint64_t proof_nodes = 2'000'000;
/// The winner's turns before the end that are looked at, beyond the longest win.
constexpr int spare_turns = 1;

/// Empty if the action shows nothing that a chess player does not know.
std::string theme_of(const Game& game, Action action) {
    const Kind kind = kind_of(game.describe(action).mover);
    const auto armies = game.view().armies;
    if (!armies) return kind >= first_fairy ? game.variant().pieces[kind].name : "";
    const Army army = (*armies)[game.actor()];
    const bool is_telling =
        army == Army::classic ? kind != king : chess2::role_of(army, kind) > chess2::Role::king;
    return is_telling ? std::string(army_name(army)) : "";
}

}  // namespace

Miner::Miner(const Options& options, Quota quota) : engine_(options), quota_(quota) {
    engine_.set_option("Hash", "1");
    // With several lines, the prover names every key.
    engine_.set_option("MultiPV", "2");
}

bool Miner::has_room(const std::string& theme, int turns) {
    return !theme.empty() && counts_[{theme, turns}] < quota_.count;
}

bool Miner::could_teach(const Game& game, int turns) {
    const std::vector<Action> actions = game.legal_actions();
    return actions.size() > 1 && std::any_of(actions.begin(), actions.end(), [&](Action action) {
               return has_room(theme_of(game, action), turns);
           });
}

std::optional<Puzzle> Miner::prove(const Game& position, int turns) {
    Limits limits;
    limits.mate = turns;
    limits.nodes = proof_nodes;
    engine_.set_game(position);
    const Decision decision = engine_.decide(limits);
    if (!decision.mate_verdict || decision.mate_verdict->keys.size() != 1) return std::nullopt;
    if (decision.assessment.mate_in != turns) return std::nullopt;
    return Puzzle{theme_of(position, decision.action), position, decision.action, turns};
}

std::optional<Puzzle> Miner::mine(Game game, Color winner) {
    std::optional<Puzzle> longest;
    for (int left = 1; left <= quota_.longest_win + spare_turns && game.ply_count() > 0;) {
        game.undo();
        if (game.actor() != winner || game.phase() != Phase::move) continue;
        // A puzzle has no history, so it is proved from its FEN.
        const Game position(game.variant_ptr(), game.fen());
        const int turns = std::min(left++, quota_.longest_win);
        if (seen_.contains(position.fen()) || !could_teach(position, turns)) continue;
        std::optional<Puzzle> puzzle = prove(position, turns);
        if (puzzle && has_room(puzzle->theme, turns)) longest = std::move(puzzle);
    }
    if (longest) {
        ++counts_[{longest->theme, longest->turns}];
        seen_.insert(longest->game.fen());
    }
    return longest;
}

}  // namespace riposte::puzzles
