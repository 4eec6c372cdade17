#include "tests/protocol/web/client.hpp"

namespace riposte::web {
namespace {

TEST_CASE_METHOD(Client, "Ten puzzles or more are offered for each musketeer and each army") {
    std::map<std::string, int> counts;
    const Json puzzles = send("puzzles", "{}")["puzzles"];
    for (const Json& puzzle : puzzles) ++counts[puzzle["theme"].get<std::string>()];
    const Variant& musketeer = *builtin_variant("musketeer");
    for (const Kind kind : kinds_of(musketeer.reserves)) {
        CHECK(counts[musketeer.pieces[kind].name] >= 10);
    }
    for (const Army army : all_armies) CHECK(counts[std::string(army_name(army))] >= 10);
}

TEST_CASE_METHOD(Client, "Each puzzle can be played to its end, a proof at a time", "[long]") {
    const Json puzzles = send("puzzles", "{}")["puzzles"];
    for (const Json& puzzle : puzzles) {
        INFO(puzzle.dump());
        Game game(builtin_variant(puzzle["start"]["variant"].get<std::string>()),
                  puzzle["start"]["fen"].get<std::string>());
        const Color solver = game.actor();
        Json sent = puzzle["start"];
        for (int turns = puzzle["turns"]; !game.outcome().is_over();) {
            sent["tokens"] = game.tokens();
            const Json line = ask("prove", sent, {{"turns", turns}})["line"];
            REQUIRE(!line.empty());
            turns -= game.phase() == Phase::move ? 1 : 0;
            for (const Json& token : line) {
                game.play(token.get<std::string>());
                if (game.actor() == solver && !is_duel(game.phase())) break;
            }
        }
        CHECK(game.outcome().result == win_for(solver));
    }
}

TEST_CASE_METHOD(Client, "A move that does not win in time has no proof") {
    const Json game = game_of("chess", "", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
    CHECK(ask("prove", game, {{"turns", 2}, {"token", "a1a6"}})["line"].size() == 3);
    CHECK(ask("prove", game, {{"turns", 2}, {"token", "a1a5"}})["line"] == Json::array());
    CHECK(ask("prove", game, {{"turns", 1}, {"token", "a1a6"}})["line"] == Json::array());
}

TEST_CASE_METHOD(Client, "A second review replaces the first, and keeps the user's words") {
    const auto review = [&](const Json& record) {
        return ask("review", nullptr, {{"record", record}});
    };
    const Json first =
        review(send("load", "1. f3 e5 2. g4 {Mistake: e4 was best.\n\nOops.} *")["record"]);
    CHECK(first["removed"].empty());
    const Json second = review(first["record"]);
    CHECK(second["record"] == first["record"]);
    CHECK(second["removed"].back()["index"] == 2);
    CHECK(second.dump().find("Mistake: e4 was best.\\n\\nOops.") != std::string::npos);
}

TEST_CASE_METHOD(Client, "A review reports its progress, and stops when the client is gone") {
    const Json score = send("load", "1. e4 e5 2. Nf3 Nc6 *")["record"];
    std::vector<std::string> news;
    const Json answer = ask("review", nullptr, {{"record", score}}, [&](std::string_view line) {
        news.emplace_back(line);
        return false;
    });
    CHECK(fails_with(answer, "stopped"));
    CHECK(news == std::vector<std::string>{R"({"done":0.25})"});
}

}  // namespace
}  // namespace riposte::web
