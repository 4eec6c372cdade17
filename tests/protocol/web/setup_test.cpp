#include <set>

#include "eval/setup_results.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/protocol/web/client.hpp"

namespace riposte::web {
namespace {

Options with_house_rules() {
    Options options;
    options.catalog = parse_variants(
        "[few:chess2]\narmies = nemesis animals\n"
        "[peaceful:chess2]\nduels = false\n"
        "[rich:chess2]\nstartStones = 6\n"
        "[mixed:chess2]\nshuffle = true\n"
        "[eleven:musketeer]\ncustomPiece1 = w:NZ\n"
        "[mixedgates:musketeer]\nshuffle = true\n");
    options.catalog.add_note("a note on the file");
    return options;
}

struct HouseClient : Client {
    HouseClient() : Client(with_house_rules()) {}

    Json position(std::string_view variant, std::string_view tokens = "") {
        return snapshot(game_of(variant, tokens)).at("position");
    }
};

TEST_CASE_METHOD(HouseClient, "The pick screens get the measured figures from the actor's side") {
    const Json values = position("musketeer")["musketeerValues"];
    CHECK(values.size() == 10);
    CHECK(values["D"] == musketeer_value('D').value_or(0));
    CHECK(values["D"] > values["H"]);

    const double whites = match_up_percent(Army::nemesis, Army::animals);
    CHECK(position("chess2")["matchUps"]["nemesis"]["animals"] == whites);
    CHECK(position("chess2", "army?")["matchUps"]["animals"]["nemesis"] == 100 - whites);
    CHECK(position("chess2", "reaper") == position("chess2", "classic"));
    CHECK(position("few")["matchUps"]["nemesis"]["animals"] == whites);
}

TEST_CASE_METHOD(HouseClient, "A variant that was not measured gets no figures") {
    const Json unmeasured = position(GENERATE("peaceful", "rich", "eleven", "chess"));
    CHECK(unmeasured.at("matchUps").is_null());
    CHECK(unmeasured.at("musketeerValues").is_null());
}

TEST_CASE_METHOD(HouseClient, "The list of variants has their picks, duels and the file's notes") {
    const Json answer = send("variants", "{}");
    std::map<std::string, Json> variants;
    for (const Json& variant : answer["variants"]) variants[variant["name"]] = variant;
    CHECK(variants["few"]["setup"]["options"].size() == 2);
    CHECK(variants["eleven"]["setup"]["options"].size() == 11);
    CHECK(variants["seirawan"].at("setup").is_null());
    CHECK(variants["few"]["hasDuels"] == true);
    CHECK(variants["peaceful"]["hasDuels"] == false);
    CHECK(answer["notes"].dump() == R"(["a note on the file"])");
}

TEST_CASE_METHOD(HouseClient, "A shuffled game starts before the picks, and its position reloads") {
    const std::string variant = GENERATE("mixed", "mixedgates");
    std::set<std::string> fens;
    for (int seed = 0; seed < 4; ++seed) {
        const Json start = ask("start", nullptr, {{"variant", variant}, {"seed", seed}});
        Json game = start;
        game["tokens"] = Json::array();
        CHECK(snapshot(game)["position"]["phase"] == (variant == "mixed" ? "army" : "pick"));
        const std::string text = ask("position", game)["text"];
        CHECK(send("load", text)["record"]["start"] == start);
        fens.insert(start["fen"].dump());
    }
    CHECK(fens.size() == 4);
}

}  // namespace
}  // namespace riposte::web
