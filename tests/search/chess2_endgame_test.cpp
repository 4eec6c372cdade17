#include <unordered_map>

#include "movegen/chess2/queries.hpp"
#include "movegen/game/random_position.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/mirror.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

/// Solves every reachable position by retrograde analysis. Only kings may have anything to capture,
/// so there are no duels.
class Solution {
public:
    Result result_of(const chess2::Position& position) {
        const std::size_t first_new = nodes_.size();
        const std::size_t index = index_of(position);
        while (!unexpanded_.empty()) expand();
        for (bool has_changed = first_new < nodes_.size(); has_changed;) {
            has_changed = false;
            for (std::size_t i = nodes_.size(); i-- > first_new;) has_changed |= settle(nodes_[i]);
        }
        return nodes_[index].result == Result::open ? Result::draw : nodes_[index].result;
    }

private:
    struct Vertex {
        Color actor;
        Result result;
        std::vector<std::uint32_t> children = {};
    };

    std::size_t index_of(const chess2::Position& position) {
        if (position.state.result != Result::open)
            return position.state.result == Result::white_wins ? 0 : 1;
        const auto [entry, is_new] = indices_.try_emplace(position.key(), nodes_.size());
        if (is_new) {
            nodes_.push_back({position.actor(), Result::open});
            unexpanded_.emplace_back(entry->second, position);
        }
        return entry->second;
    }

    void expand() {
        const auto [index, position] = unexpanded_.back();
        unexpanded_.pop_back();
        for (const Action action : legal_actions(position)) {
            const std::size_t child = index_of(after(position, action));
            nodes_[index].children.push_back(child);
        }
    }

    /// A player with no move has lost.
    bool settle(Vertex& vertex) {
        if (vertex.result != Result::open) return false;
        bool all_lose = true;
        for (const std::uint32_t child : vertex.children) {
            if (nodes_[child].result == win_for(vertex.actor)) vertex.result = nodes_[child].result;
            all_lose &= nodes_[child].result == win_for(~vertex.actor);
        }
        if (all_lose) vertex.result = win_for(~vertex.actor);
        return vertex.result != Result::open;
    }

    std::vector<Vertex> nodes_ = {{white, Result::white_wins}, {white, Result::black_wins}};
    std::unordered_map<Key, std::size_t> indices_;
    std::vector<std::pair<std::size_t, chess2::Position>> unexpanded_;
};

/// The engine's move must keep the result, and its score must point to it.
void check_against_solution(const std::string& armies, std::string letters, int positions) {
    letters += armies[0] == 'k' ? "KK" : "K";
    letters += armies[1] == 'k' ? "kk" : "k";
    // Refuting all sixty moves of a ghost takes more nodes.
    const bool army_has_ghosts = armies[0] == 'r';
    Solution solution;
    Random random(13);
    for (int i = 0; i < positions; ++i) {
        const std::string rest = (i % 2 == 0 ? " w - - 0 1 " : " b - - 0 1 ") + armies + " 33";
        Game game = random_position_with(builtin_variant("chess2"), letters, rest, random);
        const Color actor = game.actor();
        const Result result = solution.result_of(chess2_position(game));
        const SearchOutput found =
            search_with(game, within_nodes(army_has_ghosts ? 100'000 : 20'000));
        const int score = found.decision.assessment.centipawns;
        CAPTURE(game.fen(), found.token, score, result_text(result));
        CHECK((result == Result::draw ? std::abs(score) < 100
                                      : (score > 0) == (result == win_for(actor))));
        game.play(found.decision.action);
        CHECK(solution.result_of(chess2_position(game)) == result);
    }
}

}  // namespace

TEST_CASE("Races of bare kings are played and scored as their solution says", "[long]") {
    for (const char* armies : {"cn", "er", "ak"}) check_against_solution(armies, "", 8);
}

TEST_CASE("Each piece of each army plays against a bare king as the solution says", "[.slow]") {
    for (const Army army : all_armies) {
        // Two kings and a piece have too many positions, and their pieces are Classic's.
        for (const char letter : std::string(army == Army::two_kings ? "" : "NBRQ")) {
            check_against_solution({army_letter(army), 'c'}, {letter}, 50);
        }
        check_against_solution({army_letter(army), 'k'}, "", army == Army::two_kings ? 400 : 50);
    }
}

TEST_CASE("Two bare kings against two find the only winning move, and score a draw as one") {
    const auto search_board = [](const std::string& start) {
        return search_with(game_of("chess2", start + " - - 0 1 kk 33"), within_nodes(2000));
    };
    CHECK(search_board("4k3/8/4k3/8/8/7K/K7/8 b").token == "e6d5");
    CHECK(search_board("8/3k4/7k/8/8/4K3/8/1K6 w").token == "e3d4");
    CHECK(search_board("8/8/2k3k1/8/2K5/8/8/4K3 w").token == "e1d2");
    const SearchOutput held = search_board("3kk3/8/8/8/1K6/8/8/1K6 b");
    CHECK(held.token == "d8c7");
    CHECK(std::abs(held.decision.assessment.centipawns) < 100);
}

TEST_CASE("Locked pawns make a dead position only if no piece can get through or capture") {
    const auto [board, armies, is_dead] = GENERATE(table<std::string, std::string, bool>({
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3", "cc", true},
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3", "ar", true},
        {"4kb2/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2", "cc", true},
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3", "cc", false},  // the bishop can take a pawn
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3", "cc", false},
        {"4k3/8/8/p1p1p3/P1P1P3/8/8/4K3", "cc", false},  // a way round
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3", "nc", false},
        {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/3KK3", "kc", false},
        {"4k3/8/p1p1p1p1/P1P1P1P1/8/8/8/4K3", "cc", true},
        {"4k3/p1p1p1p1/P1P1P1P1/8/8/8/8/4K3", "cc", false},  // the wall is past the midline
    }));
    const Game game = game_of("chess2", board + " w - - 0 1 " + armies + " 33");
    CAPTURE(game.fen());
    CHECK((game.outcome().result == Result::draw) == is_dead);
    CHECK((search_with(game, within_nodes(500)).decision.assessment.draws == 1000) == is_dead);
}

}  // namespace riposte::test
