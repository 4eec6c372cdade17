#include <map>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/random_positions.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

/// Plain minimax on a `Game`, over every defence and every bid. The engine only chooses which of
/// the winner's moves to try first, so an engine bug can slow this down but not make it wrong.
class FullWidth {
public:
    FullWidth(Game game, Color winner) : game_(std::move(game)), winner_(winner) {}

    bool wins_within(int turns) {
        if (!game_.has_sealed_choice()) return wins(turns);
        // The actor cannot know the bid that it answers.
        game_.undo();
        return holds_for_all_bids(turns);
    }

private:
    bool wins(int turns) {
        if (const Outcome outcome = game_.outcome(); outcome.is_over()) {
            return outcome.result == win_for(winner_);
        }
        const bool is_winner = game_.actor() == winner_;
        if (is_winner && game_.phase() == Phase::move && turns-- == 0) return false;
        if (game_.phase() == Phase::challenge) return wins_duel(turns);
        const bool is_on_the_board = game_.phase() != Phase::bluff;
        const std::pair key(is_on_the_board ? game_.fen() : "", turns);
        if (won_.contains(key)) return true;

        std::vector<Action> actions = game_.legal_actions();
        if (is_winner && turns > 0) actions.insert(actions.begin(), hint(turns));
        const auto wins_by = [&](Action action) { return wins_after({action}, turns); };
        const bool is_won = is_winner ? std::any_of(actions.begin(), actions.end(), wins_by)
                                      : std::all_of(actions.begin(), actions.end(), wins_by);
        if (is_won && is_on_the_board) won_.insert(key);
        return is_won;
    }

    bool wins_after(const std::vector<Action>& actions, int turns) {
        for (const Action action : actions) game_.play(action);
        const bool is_won = wins(turns);
        for (std::size_t i = 0; i < actions.size(); ++i) game_.undo();
        return is_won;
    }

    /// Each of the defender's choices, with the attacker's answers to it.
    std::map<std::uint32_t, std::vector<Action>> duel_choices() {
        std::map<std::uint32_t, std::vector<Action>> choices;
        for (const Action choice : game_.legal_actions()) {
            game_.play(choice);
            choices[choice.bits()] =
                game_.has_sealed_choice() ? game_.legal_actions() : std::vector<Action>();
            game_.undo();
        }
        return choices;
    }

    bool wins_duel(int turns) {
        const bool is_defender = game_.actor() == winner_;
        for (const auto& [bits, answers] : duel_choices()) {
            const Action choice = Action::from_bits(bits);
            const auto wins_against = [&](Action answer) {
                return wins_after({choice, answer}, turns);
            };
            if (!is_defender && !answers.empty()) continue;
            const bool is_won = answers.empty()
                                    ? wins_after({choice}, turns)
                                    : std::all_of(answers.begin(), answers.end(), wins_against);
            if (is_won == is_defender) return is_won;
        }
        return !is_defender && holds_for_all_bids(turns);
    }

    /// An attacker needs one answer that beats every bid. A defender's bid must beat every answer.
    bool holds_for_all_bids(int turns) {
        std::map<std::uint32_t, bool> holds;
        for (const auto& [bits, answers] : duel_choices()) {
            for (const Action answer : answers) {
                bool& so_far = holds.try_emplace(answer.bits(), true).first->second;
                so_far = so_far && wins_after({Action::from_bits(bits), answer}, turns);
            }
        }
        const auto is_true = [](const auto& entry) { return entry.second; };
        return holds.empty() || game_.actor() == winner_
                   ? std::all_of(holds.begin(), holds.end(), is_true)
                   : std::any_of(holds.begin(), holds.end(), is_true);
    }

    Action hint(int turns_after) {
        const int turns = turns_after + int{game_.phase() == Phase::move};
        Decision decision = search_game(game_, within_nodes(200), workspace_);
        if (const int mate = decision.assessment.mate_in.value_or(0); mate > 0 && mate <= turns) {
            return decision.action;
        }
        SearchTask task = within_nodes(20'000'000);
        task.limits.mate = turns;
        return search_game(game_, task, workspace_).action;
    }

    Game game_;
    Color winner_;
    std::set<std::pair<std::string, int>> won_;
    Workspace workspace_{1};
};

/// Returns the number of positions with a mate, by the kind of decision there.
std::map<Phase, int> confirm_mates(int positions, std::uint64_t most_nodes) {
    std::map<Phase, int> mates;
    Random random(12);
    Workspace workspace(1);
    for (int i = 0; i < positions; ++i) {
        const Game game = random_position(random);
        workspace.clear();
        // Any limit may fall in the middle of an iteration.
        const SearchOutput found =
            search_with(game, within_nodes(random.below(most_nodes)), workspace);
        CAPTURE(i, game.start_fen(), game.tokens());
        REQUIRE(found.lines.back().assessment.mate_in == found.mate());
        std::set<int> announced;
        for (const PvLine& line : found.lines) {
            const std::optional<int> mate = line.assessment.mate_in;
            if (!mate || !announced.insert(*mate).second) continue;
            CAPTURE(*mate);
            const Color winner = *mate > 0 ? game.actor() : ~game.actor();
            if (!game.has_sealed_choice()) {
                const std::optional<int> turns = turns_to_win(game, line.actions, winner);
                REQUIRE(turns);
                REQUIRE(std::max(*turns, 1) == std::abs(*mate));
            }
        }
        // Proving the fastest announced mate also proves the slower ones.
        if (announced.empty()) continue;
        const int fastest = *announced.begin() > 0 ? *announced.begin() : *announced.rbegin();
        REQUIRE(*announced.begin() * *announced.rbegin() > 0);
        REQUIRE(FullWidth(game, fastest > 0 ? game.actor() : ~game.actor())
                    .wins_within(std::abs(fastest)));
        ++mates[game.phase()];
    }
    return mates;
}

}  // namespace

TEST_CASE("Every announced mate is true, and its line ends the game in that many turns") {
    std::map<Phase, int> mates = confirm_mates(200, 1000);
    CHECK(mates[Phase::move] >= 20);
    CHECK(mates[Phase::king_turn] >= 1);
    CHECK(mates[Phase::challenge] + mates[Phase::answer] >= 1);
}

TEST_CASE("Every announced mate is true in twenty thousand positions", "[.slow]") {
    std::map<Phase, int> mates = confirm_mates(20'000, 3000);
    WARN(mates[Phase::move] << " mates at normal turns, " << mates[Phase::king_turn]
                            << " at king-turns and "
                            << mates[Phase::challenge] + mates[Phase::answer] + mates[Phase::bluff]
                            << " in duels");
}

TEST_CASE("The prover and plain minimax agree on wins and on their absence", "[long]") {
    Random random(5);
    int wins = 0;
    for (int i = 0; i < 300; ++i) {
        const Game game = random_position(random);
        CAPTURE(i, game.start_fen(), game.tokens());
        SearchTask task;
        task.limits.mate = game.phase() == Phase::move ? 1 : 0;
        const Decision decision = search_with(game, task).decision;
        const bool is_won = FullWidth(game, game.actor()).wins_within(*task.limits.mate);
        REQUIRE(decision.mate_verdict.has_value() != is_won);
        wins += is_won ? 1 : 0;
    }
    CHECK(wins >= 20);
}

}  // namespace riposte::test
