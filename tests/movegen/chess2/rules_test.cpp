#include "movegen/chess2/rules.hpp"

#include <zlib.h>

#include <cstdio>

#include "movegen/chess2/queries.hpp"
#include "movegen/game/game.hpp"
#include "movegen/game/step.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::chess2 {
namespace {

Game game_from(std::string_view fen) { return {builtin_variant("chess2"), fen}; }

Position position_from(std::string_view fen) {
    return std::get<Position>(game_from(fen).steps().back().position);
}

/// zlib reads plain files as well as compressed ones.
std::string read_data(const std::string& path) {
    gzFile file = gzopen(path.c_str(), "rb");
    REQUIRE(file != nullptr);
    std::string text;
    for (int c = gzgetc(file); c != -1; c = gzgetc(file)) text += static_cast<char>(c);
    REQUIRE(gzclose(file) == Z_OK);
    return text;
}

std::string sorted_tokens(const Game& game) {
    std::vector<std::string> tokens;
    for (const Action action : game.legal_actions()) tokens.push_back(game.token(action));
    std::sort(tokens.begin(), tokens.end());
    return join(tokens);
}

/// Checks lines of "action | FEN | legal actions | result", and calls `visit` after each.
template <class Function>
int replay(const std::string& script, Function visit) {
    int games = 0;
    Game game(builtin_variant("chess2"));
    std::string last_fen;
    for (const std::string_view line : split(script, '\n')) {
        if (line.empty() || line.starts_with('#')) continue;
        CAPTURE(line);
        std::vector<std::string_view> cells = split(line, '|');
        REQUIRE(cells.size() == 4);
        for (std::string_view& cell : cells) cell = trim(cell);
        if (cells[0] == "start") {
            game = game_from(cells[1]);
            ++games;
        } else {
            game.play(cells[0]);
        }
        if (cells[1] != "duel") last_fen = cells[1];
        REQUIRE(game.fen() == last_fen);
        REQUIRE(game.view().duel.has_value() == (cells[1] == "duel"));
        REQUIRE(sorted_tokens(game) == cells[2]);
        // The files mark no draws.
        const Result result = game.outcome().result;
        REQUIRE(result_text(result == Result::draw ? Result::open : result) == cells[3]);
        visit(game);
    }
    return games;
}

/// The ways of asking for actions agree, and FEN loses nothing.
void check_consistency(const Game& game) {
    using Hot = Rules<PortableCpu>;
    const auto& position = std::get<Position>(game.steps().back().position);
    const Hot::MoveGenerator generator(position);
    ActionBuffer buffer;
    Action* const quiet = generator.generate(Stage::noisy, buffer.data());
    Action* const end = generator.generate(Stage::quiet, quiet);
    REQUIRE(end - buffer.data() == generator.count());
    REQUIRE(std::is_permutation(buffer.data(), end, legal_actions(position).begin()));
    const auto is_noisy = [&](Action action) { return Hot::is_noisy(position, action); };
    REQUIRE(std::all_of(buffer.data(), quiet, is_noisy));
    REQUIRE(std::none_of(quiet, end, is_noisy));
    if (position.is_in_duel()) return;
    REQUIRE(position_from(game.fen()).key() == position.key());

    // Actions of an earlier turn stand in for what the transposition table may return.
    const Step& earlier = game.steps()[game.ply_count() < 2 ? 0 : game.ply_count() - 2];
    const std::vector<Action> stale = legal_actions(std::get<Position>(earlier.position));
    REQUIRE(std::all_of(stale.begin(), stale.end(), [&](Action action) {
        return generator.is_legal(action) == (std::find(buffer.data(), end, action) != end);
    }));
}

void check_san_reads_back(const Game& game) {
    for (const Action action : game.legal_actions()) {
        const std::string san = game.san(action);
        CAPTURE(san);
        REQUIRE(game.parse_san(san) == action);
    }
}

TEST_CASE("Chess 2 plays the scripted example of each ruling") {
    const std::string script = read_data(RIPOSTE_TEST_DATA "/chess2-rulings.txt");
    CHECK(replay(script, [](const Game& game) {
              check_consistency(game);
              check_san_reads_back(game);
          }) == 24);
}

TEST_CASE("Chess 2 agrees with recorded random games, with duels, in all match-ups") {
    int steps = 0;
    CHECK(replay(read_data(RIPOSTE_TEST_DATA "/chess2-games.txt.gz"), [&](const Game& game) {
              if (++steps % 5 == 0) check_consistency(game);
              if (steps % 50 == 0) check_san_reads_back(game);
          }) == 72);
}

TEST_CASE("A king that can cross in one turn is a threat") {
    const auto [fen, is_threat] = GENERATE(table<std::string, bool>({
        {"8/8/8/6k1/8/8/R7/K7 w - - 0 1 cc 33", true},
        {"8/8/8/6k1/R7/8/8/K7 w - - 0 1 cc 33", false},
        {"8/8/6k1/8/8/8/R7/K7 w - - 0 1 cc 33", false},
        {"8/8/8/3k2k1/8/8/R7/K7 w - - 0 1 ck 33", true},
        {"8/8/3k4/6k1/8/8/R7/K7 w - - 0 1 ck 33", false},
        {"8/8/3k4/8/6k1/8/R7/K7 w - - 0 1 ck 33", true},
        {"8/8/3k4/R7/6k1/8/8/K7 w - - 0 1 ck 33", false},
    }));
    CAPTURE(fen);
    const Position position = position_from(fen);
    CHECK(MoveGenerator<PortableCpu>(position).is_threatened() == is_threat);
}

TEST_CASE("An illegal en passant capture denies a Nemesis pawn the step as well") {
    const Game barred = game_from("4k1b1/8/8/2Pp4/8/8/K7/8 w - d6 0 1 nc 33");
    const Game free = game_from("4k1b1/8/8/2Pp4/8/8/K7/8 w - - 0 1 nc 33");
    CHECK_THROWS(barred.parse("c5d6"));
    CHECK_NOTHROW(free.parse("c5d6"));
    CHECK(position_from(barred.fen()).key() != position_from(free.fen()).key());
}

TEST_CASE("Chess 2 draws by repetition") {
    SECTION("on the third time") {
        Game game = game_from("4k3/8/8/8/8/8/8/4K3 w - - 0 1 cc 33");
        game.play("e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1");
        CHECK_FALSE(game.outcome().is_over());
        game.play("d8e8");
        CHECK(game.outcome().reason == "threefold repetition");
    }
    SECTION("past Nemesis pawn moves, which reset the fifty-move count") {
        Game game = game_from("k7/8/8/7k/8/8/3P4/K7 w - - 0 1 nk 33");
        const std::string round = "d2e2 a8b8 0000 e2d2 b8a8 0000 ";
        game.play(round);
        CHECK_FALSE(game.outcome().is_over());
        game.play(round);
        CHECK(game.outcome().reason == "threefold repetition");
        CHECK(std::get<Position>(game.steps().back().position).repetition_window() == 12);
    }
    SECTION("only with the same phase and stones") {
        const auto key = [](std::string_view rest) {
            return position_from("4k3/8/8/8/8/8/8/3KK3 " + std::string(rest)).key();
        };
        CHECK(key("w - - 0 1 kc 33") == key("w - - 9 9 kc 33"));
        CHECK(key("w - - 0 1 kc 33") != key("K - - 0 1 kc 33"));
        CHECK(key("w - - 0 1 kc 33") != key("w - - 0 1 kc 32"));
        CHECK(key("w - - 0 1 kc 33") != key("w - - 0 1 kn 33"));
    }
    SECTION("counting a double step that cannot be answered") {
        Game game = game_from("4k3/8/8/8/4p3/8/3P4/K3R3 w - - 0 1 cc 33");
        game.play("d2d4 e8e7 a1b1 e7e8 b1a1 e8e7 a1b1 e7e8 b1a1");
        CHECK(game.outcome().reason == "threefold repetition");
    }
}

TEST_CASE("Chess 2 draws after 100 normal turns without progress") {
    Game game = game_from("4k3/1p6/8/8/8/8/8/R2KK3 w - - 97 60 kc 33");
    game.play("a1a2 d1c1 e8e7");
    CHECK_FALSE(game.outcome().is_over());
    game.play("a2a3");
    CHECK(game.outcome().reason == "fifty-move rule");

    const auto reason_after = [](std::string_view fen, std::string_view tokens) {
        Game late = game_from(fen);
        late.play(tokens);
        return late.outcome().reason;
    };
    CHECK(reason_after("4k3/8/8/8/K7/8/8/8 w - - 99 60 cc 33", "a4a5") == "midline invasion");
    CHECK(reason_after("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 60 cc 33", "a1a8") == "checkmate");
    CHECK(reason_after("4k3/8/8/8/8/8/n7/R3K3 w - - 99 60 cc 33", "a1a2").empty());
    CHECK(reason_after("4k3/8/8/8/8/8/n7/K3K3 K - - 99 60 kc 33", "a1a1 e8e7").empty());
}

}  // namespace
}  // namespace riposte::chess2
