#include <fstream>
#include <sstream>

#include "bench/openings/random_endgames.hpp"
#include "bench/selfplay/dataset.hpp"
#include "bench/selfplay/generation.hpp"
#include "engine/text/text_file.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::selfplay {
namespace {

using test::contains;

std::string generated(const std::filesystem::path& folder, int games, Shard shard = {}) {
    generate({{builtin_variant("musketeer"), {}, 20}, folder, games, shard}, [](Progress) {});
    return read_file(folder / games_file_name);
}

std::vector<GameRecord> records_in(std::string_view bytes) {
    std::vector<GameRecord> records;
    RecordReader reader(bytes);
    for (GameRecord record; reader.next(record);) records.push_back(record);
    return records;
}

}  // namespace

TEST_CASE("Self-play resumes after a truncated write, and shards play the same games") {
    const test::ScratchFolder scratch;
    const std::string whole = generated(scratch / "whole", 3);
    generated(scratch / "truncated", 2);
    const std::filesystem::path truncated = scratch / "truncated" / games_file_name;
    resize_file(truncated, file_size(truncated) - 7);
    CHECK((generated(scratch / "truncated", 3) == whole));
    const std::vector<GameRecord> second = records_in(generated(scratch / "shard", 3, {2, 2}));
    REQUIRE(second.size() == 1);
    CHECK((second[0] == records_in(whole)[1]));
}

TEST_CASE("Self-play can start from endgames, and plays won endgames until a mate score") {
    const VariantPtr variant = builtin_variant(GENERATE("musketeer", "seirawan", "chess2"));
    const PlaySettings settings{.variant = variant, .nodes = 100, .endgame_percent = 100};
    SelfPlayer player(settings);
    int wins = 0;
    for (int index = 0; index < 8; ++index) {
        const GameRecord record = player.play(index);
        CAPTURE(record.start_fen);
        CHECK(openings::is_endgame(Game(variant, record.start_fen)));
        if (record.result == Result::draw || variant->family == Family::chess2) continue;
        ++wins;
        CHECK(is_decisive(record.actions.back().score));
    }
    CHECK((wins > 0 || variant->family == Family::chess2));
}

TEST_CASE("A variant in which a side starts with a bare king has random endgames too") {
    const VariantPtr variant =
        parse_variants("[bare:chess]\nstartFen = 4k3/8/8/8/8/8/8/R3K3 w - - 0 1\n").find("bare");
    Random random(1);
    for (int game = 0; game < 20; ++game) {
        CHECK(openings::is_endgame(openings::random_endgame(variant, "", random)));
    }
}

TEST_CASE("Damage to any byte of a stored game is detected") {
    const std::string header = write_header({"chess", ""});
    const std::string game = write_record({7, "fen", {{Action(e2, e4), -31}}, Result::draw});
    REQUIRE(records_in(header + game).at(0).actions.at(0).score == -31);
    const std::string sound = header + game + game;
    for (std::size_t at = 0; at < game.size(); ++at) {
        std::string damaged = sound;
        damaged[header.size() + at] ^= 0x40;
        CHECK_THROWS_WITH(records_in(damaged), contains("damaged"));
    }
    CHECK_THROWS_WITH(records_in("Riposte self-play, format 3\n"), contains("version '3'"));
}

TEST_CASE("Self-play games of format 1 can be replayed") {
    for (const char* name : {"musketeer.selfplay", "chess2.selfplay"}) {
        std::stringstream positions;
        Dataset dataset(positions);
        dataset.add(std::filesystem::path(RIPOSTE_TEST_DATA) / "format-1" / name, 0);
        CHECK(dataset.games == 8);
        CHECK(dataset.training.size() > 100);
    }
}

TEST_CASE("A self-play file reads the same in any block size, and ignores trailing zeros") {
    std::string bytes = write_header({"chess", std::string(1000, 'x')});
    std::vector<GameRecord> written;
    for (int index = 0; index < 300; ++index) {
        written.push_back({index, "fen", {std::size_t(index), {Action(e2, e4), 9}}, Result::draw});
        bytes += write_record(written.back());
    }
    const std::string truncated = bytes + write_record(written.back()).substr(0, 20);
    const std::string zeros(200'000, '\0');
    const std::size_t block = GENERATE(7, 4096);
    RecordReader reader(
        [rest = truncated + zeros, block, at = std::size_t{}](std::string& held) mutable {
            held += rest.substr(at, block);
            return (at += block) < rest.size();
        });
    std::vector<GameRecord> read;
    for (GameRecord record; reader.next(record);) read.push_back(record);
    CHECK((read == written));
    CHECK(reader.offset() == bytes.size());
    CHECK_THROWS_WITH(records_in(truncated + zeros + "x"), contains("damaged"));
}

}  // namespace riposte::selfplay
