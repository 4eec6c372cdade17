#include "protocol/web/api.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::web {
namespace {

using Json = nlohmann::json;

constexpr std::string_view pawn_duel = "classic classic e2e4 d7d5 e4d5";

Json game_of(std::string_view variant, std::string_view tokens, const Json& fen = nullptr) {
    return {{"variant", variant}, {"fen", fen}, {"tokens", split_words(tokens)}};
}

class Client {
public:
    Json send(std::string_view route, std::string_view body, const Parameters& parameters = {}) {
        return Json::parse(api_.answer(route, body, parameters).value_or("null"));
    }

    Json ask(std::string_view route, const Json& game, Json request = Json::object()) {
        request.update({{"game", game}, {"client", "test"}, {"level", 1}});
        return send(route, request.dump());
    }

    Json snapshot(const Json& game) {
        return ask("snapshot", game, {{"ply", game["tokens"].size()}});
    }

    Json action(const Json& game, std::string_view token) {
        const Json position = snapshot(game).at("position");
        for (const Json& each : position.at("actions")) {
            if (each["token"] == token) return each;
        }
        return nullptr;
    }

private:
    Api api_;
};

bool fails_with(const Json& answer, std::string_view words) {
    UNSCOPED_INFO(answer.dump());
    return answer.value("error", "").find(words) != std::string::npos;
}

TEST_CASE_METHOD(Client, "A card's diagram comes from the piece's Betza data") {
    std::map<std::string, Json> cards;
    const Json fairies = snapshot(game_of("musketeer", ""))["position"]["fairies"];
    for (const Json& fairy : fairies) cards[fairy["kind"]] = fairy;
    CHECK(cards.size() == 10);
    CHECK(cards["fortress"]["leaps"].dump() ==
          "[[-1,-2],[0,-2],[1,-2],[-2,0],[2,0],[-1,2],[0,2],[1,2]]");
    CHECK(cards["fortress"]["slides"].size() == 12);
    CHECK(cards["fortress"]["slidesOn"] == false);
    CHECK(cards["archbishop"]["slidesOn"] == true);
}

TEST_CASE_METHOD(Client, "An action names the square that one clicks") {
    const Json animals = game_of("chess2", "", "4k3/8/8/8/1p6/p7/p2B4/R3K3 w - - 0 1 ac 33");
    CHECK(action(animals, "d2b4")["target"] == "b4");
    CHECK(action(animals, "a1a4")["captured"].dump() == R"(["a2","a3"])");
    const Json castling = action(game_of("chess", "", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"), "e1g1");
    CHECK(castling["target"] == "g1");
    CHECK(castling["rook"] == "h1");
    CHECK(action(game_of("musketeer", "H E H@b0"), "H@c9")["target"] == "c8");
}

TEST_CASE_METHOD(Client, "The engine's sealed choice is sent only in return for an answer") {
    CHECK(ask("decide", game_of("chess2", "")).dump() == R"({"token":"army?"})");
    const Json capture = game_of("chess2", "d1d5", "r5k1/8/8/3q4/8/8/8/3R2K1 w - - 0 1 cc 16");
    const std::set<std::string> public_tokens = {"bid?", "decline"};
    for (int round = 0; round < 5; ++round) {
        const Json decision = ask("decide", capture);
        CHECK(decision.size() == 1);
        CHECK(public_tokens.contains(decision["token"]));
    }

    const Json sealed = game_of("chess2", std::string(pawn_duel) + " bid?");
    CHECK(snapshot(sealed)["position"]["phase"] == "answer");
    CHECK(fails_with(ask("reveal", sealed, {{"answer", "e2e4"}}), "e2e4"));
    CHECK(ask("reveal", sealed, {{"answer", "bid?"}}).contains("error"));
    CHECK(fails_with(ask("reveal", capture, {{"answer", "bid1"}}), "no sealed choice"));
    const std::set<std::string> bids = {"bid0", "bid1", "bid2"};
    CHECK(bids.contains(ask("reveal", sealed, {{"answer", "bid1"}})["token"]));
    CHECK(bids.contains(ask("decide", sealed)["token"]));
}

TEST_CASE_METHOD(Client, "A person's sealed bid shows neither in the record nor in a PGN") {
    const Json game = game_of("chess2", std::string(pawn_duel) + " bid2");
    const Json other = game_of("chess2", std::string(pawn_duel) + " bid0");
    CHECK(snapshot(game) == snapshot(other));
    Json score = send("load", "1. e4 *")["score"];
    score["game"] = game;
    CHECK(send("save", score.dump())["pgn"].get<std::string>().ends_with("2. exd5 *\n\n"));
}

TEST_CASE_METHOD(Client, "A duel against an attacker with no stones is revealed at once") {
    const Json game = game_of("chess2", "e4d5 bid1", "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1 cc 03");
    const Json reveal = snapshot(game)["plies"].back()["reveal"];
    CHECK(reveal["attackerBid"] == 0);
    CHECK(reveal["defenderBid"] == 1);
    CHECK(reveal["attackerFell"] == true);
}

TEST_CASE_METHOD(Client, "Evaluations are from White's side, in a finished game too") {
    const Json limits = {{"milliseconds", 300}, {"lines", 2}};
    const Json mated = ask("analyse", game_of("chess", "f2f3 e7e5 g2g4 d8h4"), limits);
    CHECK(mated["evaluation"]["expected"] == 0.0);
    CHECK(mated["lines"].empty());
    const Json ahead =
        ask("analyse", game_of("chess", "", "q3k3/8/8/8/8/8/8/4K3 b - - 0 1"), limits);
    CHECK(ahead["evaluation"]["centipawns"] < 0);
    CHECK(ahead["evaluation"]["expected"] < 0.5);
    CHECK(ahead["evaluation"]["isDrawn"] == false);
}

TEST_CASE_METHOD(Client, "A solved ending shows its exact result") {
    const auto evaluation = [&](const std::string& fen) {
        const Json limits = {{"milliseconds", 10'000}, {"lines", 1}};
        return ask("analyse", game_of("chess", "", fen), limits)["evaluation"];
    };
    CHECK(evaluation("8/8/8/8/8/4k3/4P3/4K3 w - - 0 1")["isDrawn"] == true);
    CHECK(evaluation("8/8/8/4k3/8/8/8/R3K3 w - - 0 1")["mateIn"] == 14);
}

TEST_CASE_METHOD(Client, "Saving a loaded PGN gives it back") {
    const std::string pgn =
        "[Event \"Cup\"]\n[Site \"?\"]\n[Date \"2020.01.02\"]\n[Round \"3\"]\n[White \"Zoë\"]\n"
        "[Black \"<script>\"]\n[Result \"0-1\"]\n[Variant \"musketeer\"]\n"
        "[CheckForfeitsGate \"1\"]\n[Termination \"time forfeit\"]\n\n"
        "H E H@b0 H@b9 E@g0 E@g9 1. Nc3/H {good} 0-1\n\n";
    CHECK(send("save", send("load", pgn)["score"].dump())["pgn"] == pgn);
}

TEST_CASE_METHOD(Client, "Text is told apart as a FEN, a game or a list of games") {
    const auto variant_of = [&](std::string_view text, const Parameters& parameters = {}) {
        return send("load", text, parameters)["score"]["game"]["variant"];
    };
    CHECK(variant_of("\xEF\xBB\xBF 4k3/8/8/8/8/8/8/4K3 w - - 0 1 cr 33\r\n") == "chess2");
    CHECK(variant_of("6k1/8/8/8/8/8/8/R3K3 w - - 0 1") == "chess");
    CHECK(variant_of("6k1/8/8/8/8/8/8/R3K3 w - - 0 1", {{"variant", "musketeer"}}) == "musketeer");
    CHECK(variant_of("1/2-1/2") == "chess");
    CHECK(fails_with(send("load", "rnbqkbnr/pppppppp/8/8"), "rank"));
    CHECK(fails_with(send("load", " \n"), "no FEN or PGN"));

    const std::string two = "[White \"A\"]\n\n1. d4 1-0\n\n[White \"B\"]\n\n1. c4 0-1\n";
    CHECK(send("load", two)["titles"].size() == 2);
    CHECK(send("load", two, {{"index", "1"}})["score"]["names"]["white"] == "B");
    CHECK(fails_with(send("load", two, {{"index", "2"}}), "no game 3"));
}

TEST_CASE_METHOD(Client, "A recorded result stands, and a game that is cut short blocks no other") {
    const std::string text =
        "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 0-1\n\n[Result \"1-0\"]\n\n1. e4\n\n[Event \"";
    CHECK(send("load", text)["titles"].size() == 3);
    CHECK(send("load", text, {{"index", "0"}})["score"]["ending"]["result"] == "0-1");
    const Json torn = send("load", text, {{"index", "1"}});
    CHECK(torn["score"]["ending"].is_null());
    CHECK_THAT(torn["notes"].dump(), test::contains("cut short"));
    CHECK(fails_with(send("load", text, {{"index", "2"}}), "cut short"));
}

TEST_CASE_METHOD(Client, "A bad request is answered with its cause") {
    CHECK(send("shutdown", "{}").is_null());
    CHECK(fails_with(send("snapshot", "{"), "malformed"));
    CHECK(fails_with(send("snapshot", std::string(100'000, '[') + std::string(100'000, ']')),
                     "malformed"));
    CHECK(fails_with(snapshot(game_of("shogi", "")), "shogi"));
    CHECK(fails_with(snapshot(game_of("chess", "e2e5")), "e2e5"));
    CHECK(fails_with(ask("snapshot", game_of("chess", "e2e4"), {{"ply", 2}}), "ply"));
    CHECK(fails_with(ask("snapshot", game_of("chess", ""), {{"ply", "0"}}), "whole number"));
    CHECK(fails_with(ask("decide", game_of("chess", "f2f3 e7e5 g2g4 d8h4")), "over"));
    Json endless = game_of("chess", "");
    endless["tokens"] = std::vector<std::string>(20'001, "e2e4");
    CHECK(fails_with(snapshot(endless), "more than 20000"));
}

}  // namespace
}  // namespace riposte::web
