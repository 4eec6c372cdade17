#include "protocol/web/api/files.hpp"

#include "engine/records/pgn/pgn.hpp"
#include "engine/text/text_file.hpp"
#include "tests/protocol/web/client.hpp"

namespace riposte::web {
namespace {

std::string repeated(std::string_view text, std::size_t count) {
    std::string whole;
    while (count-- > 0) whole += text;
    return whole;
}

TEST_CASE_METHOD(Client, "Saving a loaded PGN gives it back") {
    const std::string pgn =
        "[Event \"Cup\"]\n[Site \"?\"]\n[Date \"2020.01.02\"]\n[Round \"3\"]\n[White \"Zoë\"]\n"
        "[Black \"<script>\"]\n[Result \"0-1\"]\n[CheckForfeitsGate \"1\"]\n"
        "[Termination \"time forfeit\"]\n[Variant \"musketeer\"]\n\n"
        "H E H@b0 H@b9 E@g0 E@g9 1. Nc3/H {good} 0-1\n\n";
    CHECK(save(send("load", pgn)["record"])["pgn"] == pgn);
}

TEST_CASE_METHOD(Client, "A file that is not UTF-8 is loaded as Windows-1252, with a note") {
    const Json answer = send("load", "[White \"O\x92Kelly\"]\n\n1. e4 *\n");
    CHECK(answer["record"]["names"]["white"] == "O’Kelly");
    CHECK(answer["notes"].dump().find("Windows-1252") != std::string::npos);
}

TEST_CASE_METHOD(Client, "Loading recognises a FEN, a single game and a list of games") {
    const auto variant_of = [&](std::string_view text, const Parameters& parameters = {}) {
        return send("load", text, parameters)["record"]["start"]["variant"];
    };
    CHECK(variant_of("\xEF\xBB\xBF 4k3/8/8/8/8/8/8/4K3 w - - 0 1 cr 33\r\n") == "chess2");
    CHECK(variant_of("6k1/8/8/8/8/8/8/R3K3 w - - 0 1") == "chess");
    CHECK(variant_of("6k1/8/8/8/8/8/8/R3K3 w - - 0 1", {{"variant", "musketeer"}}) == "musketeer");
    CHECK(variant_of("1/2-1/2") == "chess");
    CHECK(fails_with(send("load", "rnbqkbnr/pppppppp/8/8"), "rank"));
    CHECK(fails_with(send("load", " \n"), "no FEN or PGN"));

    const std::string two = "[White \"A\"]\n\n1. d4 1-0\n\n[White \"B\"]\n\n1. c4 0-1\n";
    CHECK(send("load", two)["titles"].size() == 2);
    CHECK(send("load", two, {{"index", "1"}})["record"]["names"]["white"] == "B");
    CHECK(fails_with(send("load", two, {{"index", "2"}}), "no game 3"));
}

TEST_CASE_METHOD(Client,
                 "Loading keeps a recorded result, and a truncated game does not block others") {
    const std::string text =
        "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 0-1\n\n[Result \"1-0\"]\n\n1. e4\n\n[Event \"";
    CHECK(send("load", text)["titles"].size() == 3);
    CHECK(send("load", text, {{"index", "0"}})["record"]["ending"]["result"] == "0-1");
    const Json torn = send("load", text, {{"index", "1"}});
    CHECK(torn["record"]["ending"].is_null());
    CHECK_THAT(torn["notes"].dump(), test::contains("cut short"));
    CHECK(fails_with(send("load", text, {{"index", "2"}}), "cut short"));
}

TEST_CASE_METHOD(Client, "A record survives a round trip through the page's tree") {
    const std::string text = GENERATE(
        "{Before} 1. e4 $1 {[%clk 0:01:02.5] one} (1. d4 d5 ({or} 1... Nf6 2. c4 (2. Bg5))) "
        "(1. c4) 1... e5 2. Nf3 (2. Nf3 Nc6 (2... d6) 3. Bb5) 1-0",
        "1. e4 e5 (1... e5 {the same} 2. d4) *", "{Nothing yet} *",
        "[Variant \"chess2\"]\n\nclassic twokings 1. e4 d5 -- 2. exd5 bid1 (decline) bid2 (bid0) *",
        "[Variant \"chess2\"]\n\nclassic *", "[Termination \"normal\"]\n\n1. f3 e5 2. g4 Qh4# 0-1");
    Json score = send("load", text)["record"];
    CHECK(save(score)["pgn"] == pgn::write(pgn::read(text).at(0)));
    const Json plies = ask("plies", nullptr, {{"record", score}})["plies"];
    REQUIRE(plies.size() == score["nodes"].size());
    for (std::size_t id = 0; id < plies.size(); ++id) CHECK(plies[id] == score["nodes"][id]["ply"]);
}

TEST_CASE_METHOD(Client, "A record that is not a tree of legal actions is refused") {
    const auto spoiled = [&](std::string_view route, const std::string& field, const Json& value) {
        Json score = send("load", "[Variant \"chess2\"]\n\nclassic (reaper) nemesis *")["record"];
        score["nodes"][1][field] = value;
        return ask(route, nullptr, {{"record", score}});
    };
    for (const std::string_view route : {"save", "plies"}) {
        CHECK(fails_with(spoiled(route, "id", 2), "one id"));
        CHECK(fails_with(spoiled(route, "parent", 9), "lacks"));
        CHECK(fails_with(spoiled(route, "parent", 3), "more than"));
        CHECK(fails_with(spoiled(route, "token", "e2e4"), "e2e4"));
        CHECK(fails_with(spoiled(route, "token", "army?"), "sealed"));
    }
}

TEST_CASE_METHOD(Client, "A long file is listed in parts, and a game past a limit is refused") {
    const std::string many = repeated("*\n", max_titles + 2);
    const Json first = send("load", many);
    CHECK(first["titles"].size() == max_titles);
    CHECK(first["hasMore"] == true);
    const Json rest = send("load", many, {{"first", std::to_string(max_titles)}});
    CHECK(rest["titles"].size() == 2);
    CHECK(rest["hasMore"] == false);

    CHECK(fails_with(send("load", "1. e4 " + repeated("(1. d4) ", max_plies)), "more than 20000"));
    const std::string remark = '{' + std::string(1000, 'x') + '}';
    CHECK(fails_with(send("load", "1. e4 " + repeated(remark, 2200)), "game 1 has more than 2 MB"));
    CHECK(fails_with(send("load", std::string("1. e4 *\n\0\0\1", 11)), "not a text file"));
}

TEST_CASE_METHOD(Client, "A position is saved so that it loads as the same game") {
    const Json game =
        GENERATE(game_of("musketeer", ""), game_of("musketeer", "H"), game_of("chess2", ""),
                 game_of("chess2", "classic classic"), game_of("chess960", "e2e4"),
                 game_of("amazon", "e2e4"), game_of("seirawan", "e2e4"), game_of("chess", "e2e4"));
    Json loaded = send("load", ask("position", game)["text"].get<std::string>())["record"]["start"];
    loaded["tokens"] = Json::array();
    CHECK(loaded["variant"] == game["variant"]);
    for (const char* const field : {"fen", "phase", "actions"}) {
        CHECK(snapshot(loaded)["position"][field] == snapshot(game)["position"][field]);
    }
}

TEST_CASE_METHOD(Client, "A position survives a round trip through the editor") {
    const auto [variant, file] = GENERATE(table<std::string, std::string>(
        {{"musketeer", "musketeer.epd"}, {"chess2", "chess2.epd"}, {"chess960", "chess960.epd"}}));
    const std::string lines = read_text_file(RIPOSTE_TEST_DATA "/" + file);
    int count = 0;
    for (const std::string_view line : split(lines, '\n')) {
        if (line.empty() || line.starts_with('#') || ++count > 40) continue;
        const Game game(builtin_variant(variant), line.substr(0, line.find(';')));
        if (is_setup(game.phase())) continue;
        const Json draft = ask("draft", game_of(variant, "", game.fen()));
        const Json answer = ask("set-up", nullptr, {{"draft", draft}});
        CHECK(answer.value("fen", answer.dump()) == game.fen());
    }
    CHECK(count > 5);
}

TEST_CASE_METHOD(Client, "The editor says why a position is not legal") {
    const auto changed = [&](std::string_view variant, std::string_view patch) {
        Json draft = ask("draft", game_of(variant, ""));
        draft.merge_patch(Json::parse(patch));
        return ask("set-up", nullptr, {{"draft", draft}});
    };
    CHECK(changed("chess", R"({"board": {"e8": null}})")["error"] == "there is no black king");
    CHECK(fails_with(changed("chess", R"({"board": {"b8": "P"}})"), "pawn cannot stand on b8"));
    CHECK(fails_with(changed("chess", R"({"board": {"d7": "Q"}})"), "black, is in check"));
    CHECK(fails_with(changed("chess", R"({"board": {"e1": null, "e3": "K"}})"),
                     "no castling with a1"));
    CHECK(fails_with(changed("chess", R"({"enPassant": "d"})"), "en passant on d6"));
    CHECK(fails_with(changed("chess", R"({"moveNumber": 1.5})"), "move number"));
    CHECK(fails_with(changed("musketeer", R"({"board": {"e4": "H"}})"), "hawk on e4 is neither"));
    CHECK(fails_with(
        changed("musketeer", R"({"reserves": [{"letter": "H", "white": "-", "black": "-"},
        {"letter": "H", "white": "-", "black": "-"}]})"),
        "must be different"));
    CHECK(fails_with(
        changed("musketeer", R"({"reserves": [{"letter": "H", "white": "e", "black": "-"},
        {"letter": "E", "white": "h", "black": "-"}]})"),
        "both the king and a rook"));
    CHECK(fails_with(changed("chess2", R"({"turn": "K"})"), "only Two Kings"));
    CHECK(fails_with(changed("chess2", R"({"stones": {"white": 7}})"), "6"));
    CHECK(fails_with(changed("seirawan", R"({"castling": [], "gates": ["e1", "h1"]})"),
                     "may castle"));
}

}  // namespace
}  // namespace riposte::web
