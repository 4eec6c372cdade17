#include <set>

#include "tests/protocol/web/client.hpp"

namespace riposte::web {
namespace {

constexpr std::string_view pawn_duel = "classic classic e2e4 d7d5 e4d5";

TEST_CASE_METHOD(Client, "A card's diagram comes from the piece's Betza data") {
    std::map<std::string, std::set<std::pair<int, int>>> marks;
    const Json fairies = snapshot(game_of("musketeer", ""))["position"]["fairies"];
    for (const Json& fairy : fairies) {
        for (const Json& mark : fairy["marks"]) {
            const std::string way = mark["goesOn"] == true ? "on" : mark["way"].get<std::string>();
            marks[fairy["kind"].get<std::string>() + ' ' + way].emplace(mark["files"],
                                                                        mark["ranks"]);
        }
    }
    CHECK(fairies.size() == 10);
    CHECK(Json(marks["fortress leap"]).dump() ==
          "[[-2,0],[-1,-2],[-1,2],[0,-2],[0,2],[1,-2],[1,2],[2,0]]");
    CHECK(marks["fortress slide"].size() == 12);
    CHECK(marks["fortress on"].empty());
    CHECK(Json(marks["archbishop on"]).dump() == "[[-3,-3],[-3,3],[3,-3],[3,3]]");
}

TEST_CASE_METHOD(Client, "An action names the square to click") {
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

TEST_CASE_METHOD(Client, "The position is the same whatever the sealed bid is") {
    const Json position = snapshot(game_of("chess2", std::string(pawn_duel) + " bid2"))["position"];
    CHECK(position["answersSealed"] == true);
    CHECK(position == snapshot(game_of("chess2", std::string(pawn_duel) + " bid0"))["position"]);
}

TEST_CASE_METHOD(Client, "A duel against an attacker with no stones is revealed at once") {
    const Json game = game_of("chess2", "e4d5 bid1", "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1 cc 03");
    const Json reveal = snapshot(game)["ply"]["reveal"];
    CHECK(reveal["attackerBid"] == 0);
    CHECK(reveal["defenderBid"] == 1);
    CHECK(reveal["attackerFell"] == true);
}

TEST_CASE_METHOD(Client, "The bids that may lose the game are the same for every sealed bid") {
    const auto losing_bids = [&](const std::string& stones, const std::string& bid) {
        const std::string fen = "4r1k1/8/8/8/4n3/8/4R3/4K3 w - - 0 1 cc " + stones;
        return snapshot(game_of("chess2", "e2e4 " + bid, fen))["position"]["losingBids"].dump();
    };
    const std::string bid = GENERATE("bid0", "bid1", "bid?");
    CHECK(losing_bids("33", bid) == R"(["bid0","bid1"])");
    // After the fee, the defender can bid only one stone.
    CHECK(losing_bids("32", bid) == R"(["bid0"])");
    CHECK(snapshot(game_of("chess2", std::string(pawn_duel) + " " + bid))["position"]["losingBids"]
              .empty());
}

TEST_CASE_METHOD(Client, "Variations in a game with no moves survive saving and loading") {
    // The move that carries the variations mates, but the game has no result.
    Json record = send("load",
                       "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n"
                       "{Start} 1. Ra8# ({or} 1. Ra2 h6) 1-0")["record"];
    record["last"] = 0;
    const std::string text = save(record)["pgn"];
    CHECK_THAT(text, test::contains("[Result \"*\"]"));
    const Json loaded = send("load", text)["record"];
    for (const char* const field : {"nodes", "last", "ending"})
        CHECK(loaded[field] == record[field]);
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

TEST_CASE_METHOD(Client, "Analysis shows the exact result of a tablebase position") {
    const auto evaluation = [&](const std::string& fen) {
        const Json limits = {{"milliseconds", 10'000}, {"lines", 1}};
        return ask("analyse", game_of("chess", "", fen), limits)["evaluation"];
    };
    CHECK(evaluation("8/8/8/8/8/4k3/4P3/4K3 w - - 0 1")["isDrawn"] == true);
    CHECK(evaluation("8/8/8/4k3/8/8/8/R3K3 w - - 0 1")["mateIn"] == 14);
}

TEST_CASE_METHOD(Client, "Analysis has as many lines as were asked for, however short its time") {
    for (const int milliseconds : {1, 2, 5, 20}) {
        const Json report = ask("analyse", game_of("chess2", "reaper reaper e2e4 e7e5"),
                                {{"milliseconds", milliseconds}, {"lines", 3}});
        std::set<std::string> firsts;
        for (const Json& line : report["lines"])
            firsts.insert(line["first"]["token"].get<std::string>());
        CHECK(firsts.size() == 3);
        CHECK(report["lines"].size() == 3);
    }
}

TEST_CASE_METHOD(Client,
                 "A search stops when its client leaves, and does not block another tab's") {
    const Json game = game_of("chess", "e2e4");
    int pulses = 0;
    Json other;
    const ProgressCallback on_progress = [&](std::string_view) {
        if (++pulses > 1) return false;
        other = ask("analyse", game, {{"client", "other"}, {"milliseconds", 1}, {"lines", 1}});
        return true;
    };
    ask("analyse", game, {{"milliseconds", 10'000}, {"lines", 1}}, on_progress);
    CHECK(other["lines"].size() == 1);
    // A search that ran for the full ten seconds would have had 400.
    CHECK(pulses < 100);
}

TEST_CASE_METHOD(Client, "A bad request is answered with its cause") {
    CHECK(fails_with(send("shutdown", "{}"), "no such route"));
    CHECK(fails_with(send("snapshot", "{"), "malformed"));
    CHECK(fails_with(send("snapshot", std::string(100'000, '[') + std::string(100'000, ']')),
                     "malformed"));
    CHECK(fails_with(snapshot(game_of("shogi", "")), "shogi"));
    CHECK(fails_with(send("prepare", R"({"variant": "shogi"})"), "shogi"));
    CHECK(fails_with(snapshot(game_of("chess", "e2e5")), "e2e5"));
    CHECK(fails_with(ask("decide", game_of("chess", ""), {{"rating", 2801}}), "rating"));
    CHECK(fails_with(ask("decide", game_of("chess", ""), {{"rating", 799}}), "rating"));
    CHECK(fails_with(ask("decide", game_of("chess", ""), {{"rating", "800"}}), "whole number"));
    CHECK(fails_with(ask("decide", game_of("chess", "f2f3 e7e5 g2g4 d8h4")), "over"));
    Json endless = game_of("chess", "");
    endless["tokens"] = std::vector<std::string>(20'001, "e2e4");
    CHECK(fails_with(snapshot(endless), "more than 20000"));
}

}  // namespace
}  // namespace riposte::web
