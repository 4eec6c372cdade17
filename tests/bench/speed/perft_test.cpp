#include "bench/speed/benchmark.hpp"
#include "bench/speed/perft_suite.hpp"
#include "engine/text/text_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/cpu.hpp"
#include "tests/support/games.hpp"

namespace riposte::test {
namespace {

/// Skips the largest counts, which CI checks with `riposte perft --suite`.
void check_perft_file(const std::string& name, const VariantPtr& variant) {
    const std::string text = read_text_file(RIPOSTE_TEST_DATA "/" + name);
    const CpuLevel level = GENERATE(from_range(cpu_levels()));
    for (const PerftCase& entry : read_perft_suite(text)) {
        const Game game(variant, entry.fen);
        INFO(entry.fen);
        for (const PerftCount& expected : entry.counts) {
            if (expected.nodes > 300'000) continue;
            CHECK(perft(game, expected.depth, {.cpu = level}).nodes == expected.nodes);
        }
    }
}

}  // namespace

TEST_CASE("Perft has the expected counts on every CPU level") {
    const std::string name = GENERATE("chess", "chess960", "musketeer");
    check_perft_file(name + ".epd", builtin_variant(name));
}

TEST_CASE("Perft has the expected counts when check forfeits the gate") {
    const auto variant = std::make_shared<Variant>(*builtin_variant("musketeer"));
    variant->check_forfeits_gate = true;
    check_perft_file("musketeer-forfeit.epd", variant);
}

TEST_CASE("Perft counts the set-up of Musketeer") {
    int depth = 0;
    for (const std::uint64_t nodes : {1, 10, 100, 800, 6400, 41600, 270400}) {
        CHECK(perft(game_of("musketeer"), depth++).nodes == nodes);
    }
}

TEST_CASE("Perft agrees with Cute Chess on the variants that both support") {
    CHECK(perft(game_of("seirawan"), 4).nodes == 782599);
    CHECK(perft(game_of("almost"), 4).nodes == 290522);
    CHECK(perft(game_of("amazon"), 4).nodes == 318185);
    CHECK(perft(game_of("chigorin"), 4).nodes == 229973);
}

TEST_CASE("Threads and a hash table do not change perft counts") {
    CHECK(perft(game_of("chess"), 5, {.threads = 3, .hash_megabytes = 1}).nodes == 4865609);
}

TEST_CASE("A bad perft suite is refused with line and cause") {
    CHECK_THROWS_WITH(read_perft_suite("\n# note\nfen ;D1 x"), contains("line 3: a count"));
    CHECK_THROWS_WITH(read_perft_suite("fen ;1 20"), contains("';D1 20'"));
    CHECK_THROWS_WITH(read_perft_suite("fen"), contains("no count"));
    CHECK_THROWS_WITH(read_perft_suite("\n"), contains("no positions"));
}

TEST_CASE("Every CPU level searches the same nodes") {
    if (cpu_levels().size() == 1) return;
    for (const BenchPosition& position : bench_positions()) {
        const Game game = game_of(position.variant, position.fen);
        CHECK(run_bench_position(game, 5).nodes ==
              run_bench_position(game, 5, CpuLevel::portable).nodes);
    }
}

}  // namespace riposte::test
