// Checks each file of tests/data/records against its entry in expected.json.
#include <nlohmann/json.hpp>

#include "bench/openings/book.hpp"
#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/text.hpp"
#include "tests/support/catch.hpp"

namespace riposte::test {
namespace {

const std::filesystem::path records_folder = RIPOSTE_TEST_DATA "/records";

std::vector<nlohmann::json> expected_entries(std::string_view kind) {
    std::vector<nlohmann::json> entries =
        nlohmann::json::parse(read_file(records_folder / "expected.json"));
    std::erase_if(entries, [&](const nlohmann::json& entry) {
        return entry["kind"].get<std::string>() != kind;
    });
    return entries;
}

void check_game(const Game& game, const nlohmann::json& expected) {
    CHECK((game.has_standard_start() ? "startpos" : game.start_fen()) ==
          expected["start"].get<std::string>());
    CHECK(game.tokens() == expected["actions"].get<std::vector<std::string>>());
    CHECK(game.fen() == expected["fen"].get<std::string>());
}

}  // namespace

TEST_CASE("Records saved by other programs are read correctly, and survive a round trip") {
    const std::vector<nlohmann::json> entries = expected_entries("pgn");
    REQUIRE(entries.size() == 24);
    for (const nlohmann::json& entry : entries) {
        INFO(entry["file"]);
        const std::vector<pgn::Record> records =
            pgn::read(read_text_file(records_folder / entry["file"].get<std::string>()));
        REQUIRE(records.size() == entry["games"].size());
        const nlohmann::json options = entry.value("options", nlohmann::json::object());
        for (std::size_t i = 0; i < records.size(); ++i) {
            if (entry.value("note", false)) CHECK_FALSE(records[i].notes.empty());
            for (const pgn::Record& record : {records[i], pgn::read(write(records[i])).at(0)}) {
                const Variant& variant = record.game.variant();
                CHECK(variant.name == entry["variant"].get<std::string>());
                CHECK(variant.chess960 ==
                      options.value("UCI_Chess960", variant.name == "chess960"));
                CHECK(variant.check_forfeits_gate == options.value("CheckForfeitsGate", false));
                CHECK(result_text(record.result) == entry["games"][i].value("result", "*"));
                check_game(record.game, entry["games"][i]);
            }
        }
    }
}

TEST_CASE("Books saved by other programs are played, or refused with the cause") {
    const std::vector<nlohmann::json> entries = expected_entries("book");
    REQUIRE(entries.size() == 8);
    for (const nlohmann::json& entry : entries) {
        INFO(entry["file"]);
        std::optional<int> plies;
        if (!entry["args"].empty()) plies = to_integer(entry["args"][1].get<std::string>());
        const auto open = [&] {
            return openings::Book(records_folder / entry["file"].get<std::string>(),
                                  builtin_variant(entry["variant"].get<std::string>()), {}, plies);
        };
        if (!entry["accept"]) {
            CHECK_THROWS_WITH(open(),
                              contains("an opening of") && contains(entry["message_contains"]));
            continue;
        }
        const openings::Book book = open();
        const nlohmann::json& openings = entry["openings"];
        for (std::size_t i = 0; i <= openings.size(); ++i) {
            check_game(book.make(i), openings[i % openings.size()]);
        }
        CHECK(book.notes().size() == (entry["file"] == "book-early-mate.pgn" ? 1 : 0));
    }
}

}  // namespace riposte::test
