#include <algorithm>
#include <fstream>
#include <sstream>

#include "bench/selfplay/dataset.hpp"
#include "bench/selfplay/generation.hpp"
#include "bench/selfplay/shards.hpp"
#include "bench/support/durable_file.hpp"
#include "engine/text/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::selfplay {
namespace {

using test::contains;

/// A folder that holds one invented game.
std::filesystem::path folder_with(const std::filesystem::path& folder, const std::string& settings,
                                  std::int64_t index, Result result = Result::draw) {
    create_folder(folder);
    replace_file(folder / games_file_name,
                 write_header({"chess", settings}) + write_record({index, "fen", {}, result}));
    return folder;
}

std::size_t count_games(const std::filesystem::path& path) {
    std::size_t games = 0;
    read_games(path, [&](const VariantPtr&, const GameRecord&) { ++games; });
    return games;
}

}  // namespace

TEST_CASE("A merge locks its folder before it reads it, and keeps the games there") {
    const test::ScratchFolder root;
    const auto play = [&](const std::string& folder, Shard shard) {
        generate({{builtin_variant("chess2"), {}, 10, 1}, root / folder, 2, shard},
                 [](Progress) {});
        return read_file(root / folder / "games.selfplay");
    };
    const std::string both = play("both", {});
    play("first", {1, 2});
    create_folder(root / "whole");
    {
        Journal run(root / "whole/games.selfplay");
        run.append("Riposte self");
        CHECK_THROWS_WITH(merge_shards({root / "first"}, root / "whole"),
                          contains("in use by a run"));
        run.truncate(0);
    }
    play("whole", {2, 2});
    merge_shards({root / "first"}, root / "whole");
    CHECK((read_file(root / "whole/games.selfplay") == both));
}

TEST_CASE("Self-play resumes from a file that ends in zeros, wherever they begin") {
    const test::ScratchFolder root;
    const GenerationSettings generation{
        .play = {builtin_variant("chess2"), {}, 10, 1}, .folder = root / "", .games = 2};
    std::vector<std::size_t> ends;
    const std::filesystem::path path = root / "games.selfplay";
    generate(generation, [&](Progress) { ends.push_back(file_size(path)); });
    const std::string whole = read_file(path);
    for (const std::size_t kept :
         {std::size_t{0}, std::size_t{20}, ends[0], ends[0] + 3, ends[0] + 40, ends[1]}) {
        std::ofstream(path, std::ios::binary) << whole.substr(0, kept) << std::string(4096, '\0');
        int played = 0;
        generate(generation, [&](Progress) { ++played; });
        CHECK(played ==
              std::count_if(ends.begin(), ends.end(), [&](std::size_t end) { return end > kept; }));
        CHECK((read_file(path) == whole));
    }
}

TEST_CASE("A released self-play folder resumes and merges, and keeps its games") {
    const auto [name, nodes, games] = GENERATE(table<std::string, int, int>({
        {"format-1/chess2.selfplay", 100, 8},
        {"format-1/old-network.selfplay", 20, 2},
    }));
    const std::string released = read_file(RIPOSTE_TEST_DATA "/" + name);
    const VariantPtr variant = variant_of(RecordReader(released).header());
    const NetworkChoice networks =
        variant->name == "chess2"
            ? NetworkChoice{false, nullptr}
            : NetworkChoice{true, load_network(RIPOSTE_TEST_DATA "/format-1/chess.nnue")};
    const test::ScratchFolder root;
    create_folder(root / "old");
    replace_file(root / "old" / games_file_name, released);
    const PlaySettings play{variant, networks, static_cast<std::uint64_t>(nodes)};

    generate({play, root / "new", games + 1, {games + 1, games + 1}}, [](Progress) {});
    merge_shards({root / "old", root / "new"}, root / "merged");
    CHECK(count_games(root / "merged") == games + 1U);
    CHECK(read_file(root / "merged" / games_file_name).starts_with("Riposte self-play, format 2"));

    CHECK(generate({play, root / "old", games + 1}, [](Progress) {}).games == games + 1);
    CHECK(read_file(root / "old" / games_file_name).starts_with(released));
}

TEST_CASE("Self-play refuses to resume with another program or network, and says which") {
    const test::ScratchFolder root;
    GenerationSettings settings{{builtin_variant("chess2"), {}, 10}, root / "run", 1};
    generate(settings, [](Progress) {});
    const std::filesystem::path path = root / "run" / games_file_name;
    std::string bytes = read_file(path);
    bytes[bytes.find("program=") + 8] = 'x';
    replace_file(path, bytes);
    CHECK_THROWS_WITH(generate(settings, [](Progress) {}),
                      contains("another build") && !contains("network"));
    settings.play.networks = {true, load_network(RIPOSTE_TEST_DATA "/format-1/chess2.nnue")};
    CHECK_THROWS_WITH(generate(settings, [](Progress) {}), contains("another network"));
    CHECK((read_file(path) == bytes));
}

TEST_CASE("A merge stores each game once, and refuses the games of different programs") {
    const test::ScratchFolder root;
    const auto old = folder_with(root / "old", "shard=1/3", 0);
    const auto first = folder_with(root / "first", "shard=2/3 program=a", 1);
    const auto second = folder_with(root / "second", "shard=3/3 program=b", 2);
    const auto clash = folder_with(root / "clash", "shard=1/1", 0, Result::white_wins);
    CHECK_THROWS_WITH(merge_shards({old, first, second}, root / "out"), contains("another build"));
    CHECK_THROWS_WITH(merge_shards({old, clash}, root / "out"), contains("game 1 differs"));
    CHECK_FALSE(exists(root / "out"));

    merge_shards({old, first, old}, root / "out");
    merge_shards({first, root / "out"}, root / "out");
    CHECK(count_games(root / "out") == 2);
    CHECK_THROWS_WITH(merge_shards({second}, root / "out"), contains("another build"));
}

TEST_CASE("The trainer reads a game once, even from a copy of its file") {
    const test::ScratchFolder root;
    const std::string released = RIPOSTE_TEST_DATA "/format-1/chess2.selfplay";
    std::filesystem::copy_file(released, root / "copy");
    std::stringstream positions;
    Dataset dataset(positions);
    dataset.add(released, 0);
    const std::size_t size = dataset.training.size();
    dataset.add(root / "copy", 0);
    CHECK(dataset.games == 8);
    CHECK(dataset.training.size() == size);
}

}  // namespace riposte::selfplay
