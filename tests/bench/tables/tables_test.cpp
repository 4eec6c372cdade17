#include <set>
#include "bench/support/durable_file.hpp"
#include "bench/tables/builder.hpp"
#include "engine/text/text_file.hpp"
#include "eval/tablebase/table_file.hpp"
#include "eval/tablebase/verifier.hpp"
#include "movegen/variants/variant_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/searching.hpp"

namespace riposte::test {
namespace {

tables::NamedEndgame endgame_of(const VariantPtr& variant, std::string_view name) {
    return tables::endgames_named(*variant, name).at(0);
}

/// Returns the summary line of each tablebase, or the position at which it is wrong.
std::vector<std::string> build_tables(const std::filesystem::path& folder,
                                      const VariantPtr& variant, std::string_view name,
                                      bool verifies = true, int threads = 1) {
    std::vector<std::string> lines;
    tables::Builder::Settings settings{folder, threads, verifies};
    settings.on_table = [&](const tables::NamedEndgame& endgame, const tablebase::Table& table,
                            const std::optional<std::string>& wrong) {
        lines.push_back(wrong ? "wrong at " + *wrong : summary_line(endgame, table));
    };
    tables::Builder(settings).build(endgame_of(variant, name));
    return lines;
}

/// Chess with an extra piece X, which is the only promotion.
VariantPtr chess_with(const std::string& betza) {
    const auto variant = std::make_shared<Variant>(*builtin_variant("chess"));
    variant->pieces.emplace_back('X', "X", betza);
    variant->promotions.fill(kind_bit(first_fairy));
    return variant;
}

}  // namespace

TEST_CASE("Tablebases have the known longest mates and counts of wins") {
    const auto [name, wins, positions, longest] = GENERATE(table<std::string, int, int, int>({
        {"KQvK", 144508, 144508, 10},
        {"KCvK", 180600, 180600, 9},
        {"KUvK", 152, 190096, 1},
        {"KHvK", 191064, 191064, 28},
    }));
    const VariantPtr variant = builtin_variant("musketeer");
    const tablebase::TableStats stats =
        generate_table(endgame_of(variant, name).material, {})->header().stats[white];
    CHECK(stats.wins == static_cast<std::uint64_t>(wins));
    CHECK(stats.positions == static_cast<std::uint64_t>(positions));
    CHECK(stats.longest_win == longest);
}

TEST_CASE("Every tablebase value follows from its successors, for any symmetry of the pieces") {
    // Mirror symmetry; no symmetry, for Black; and 180-degree symmetry, through a promotion.
    const auto [betza, name] = GENERATE(table<std::string, std::string>(
        {{"fRsRbF", "KXvK"}, {"fRrRlWbWflB", "KvKX"}, {"RflFbrF", "KvKP"}}));
    const ScratchFolder scratch;
    const std::filesystem::path folder = scratch / "tables";
    for (const std::string& line : build_tables(folder, chess_with(betza), name, true, 2)) {
        CHECK_THAT(line, contains("longest mate"));
        CHECK_THAT(line, !contains("longest mate 0"));
    }
}

TEST_CASE("Tablebases are correct for irreversible pieces and for changed pawn rules") {
    const auto [lines, name] = GENERATE(table<std::string, std::string>({
        {"customPiece1 = y:mWcRnNgQifH", "KvKY"},
        {"doubleStep = false\npromotionPieceTypes = r", "KPvK"},
    }));
    const ScratchFolder scratch;
    const VariantPtr variant = parse_variants("[own]\n" + lines).find("own");
    for (const std::string& line : build_tables(scratch / "tables", variant, name, true, 2)) {
        CHECK_THAT(line, contains("longest mate"));
        CHECK_THAT(line, !contains("longest mate 0"));
    }
}

TEST_CASE("Pieces that move differently have different tablebases") {
    std::set<Key> signatures;
    for (const char* const betza : {"N", "nN", "NN", "mNcB", "mBcN", "NiD", "pR", "gR"}) {
        CHECK(signatures.insert(endgame_of(chess_with(betza), "KXvK").material.signature()).second);
    }
    CHECK_THROWS_WITH(generate_table(endgame_of(chess_with("NiD"), "KXvKP").material, {}),
                      contains("en passant"));
}

TEST_CASE("Verification finds a wrong value in a tablebase") {
    const VariantPtr variant = builtin_variant("chess");
    const tables::NamedEndgame endgame = endgame_of(variant, "KQvK");
    const tablebase::TablePtr right = generate_table(endgame.material, {});
    std::vector<tablebase::Value> values(right->size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = right->at(i);
    *std::find(values.begin(), values.end(), win_in(19)) = win_in(21);
    const auto set = std::make_shared<tablebase::TableSet>();
    set->add(std::make_shared<tablebase::Table>(right->header(), values));
    CHECK(find_wrong_value(endgame.game, endgame.material, set));
}

TEST_CASE("A tablebase depends on its pieces' moves and promotions, not on their letters") {
    const auto signature = [](const VariantPtr& variant, std::string_view name) {
        return endgame_of(variant, name).material.signature();
    };
    const VariantPtr musketeer = builtin_variant("musketeer");
    const VariantPtr seirawan = builtin_variant("seirawan");
    CHECK(signature(musketeer, "KAvKM") == signature(seirawan, "KEKH"));
    CHECK(signature(musketeer, "KHvK") != signature(seirawan, "KHvK"));
    CHECK(signature(musketeer, "KPvK") != signature(builtin_variant("chess"), "KPvK"));
    CHECK(signature(chess_with("WF"), "KXvK") == signature(chess_with("Q1"), "kxk"));
    CHECK(tables::endgames_named(*musketeer, "KPvKL", {"CL", "HE", "LU"}).size() == 2);
}

TEST_CASE("An invalid name of an endgame is refused with the cause") {
    const auto [variant, name, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"chess", "KLvK", "has no piece 'L'"},
        {"chess", "QvK", "starts with its king"},
        {"chess", "KQvKvK", "no piece 'v'"},
        {"chess", "KvK", "3 to 5 "},
        {"chess", "KQRBvKR", "3 to 5 "},
        {"musketeer", "KLCvKU", "do not belong to one pair"},
        {"chess2", "KQvK", "has no tablebases"},
    }));
    CHECK_THROWS_WITH(endgame_of(builtin_variant(variant), name), contains(cause));
}

TEST_CASE("Tablebase generation resumes, and says what to do about a damaged file") {
    const ScratchFolder scratch;
    const std::filesystem::path folder = scratch / "tables";
    const VariantPtr chess = builtin_variant("chess");
    const std::vector<std::string> first = build_tables(folder, chess, "KQvK", false);
    const auto path = folder / file_name_of(endgame_of(chess, "KQvK").material);
    const auto written = std::filesystem::last_write_time(path);
    CHECK(build_tables(folder, chess, "KQvK", false) == first);
    CHECK(std::filesystem::last_write_time(path) == written);

    const std::string whole = read_file(path);
    const auto with_byte = [&whole](std::size_t at) {
        std::string bytes = whole;
        ++bytes[at];
        return bytes;
    };
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {with_byte(whole.size() / 2), "damaged"},
             {whole.substr(0, whole.size() - 9), "damaged"},
             {with_byte(8), "version 2"},
             {"RiposteE", "ends too soon"},
             {"", "not a table"}}) {
        replace_file(path, bytes);
        const auto names_it = contains(path.filename().string());
        CHECK_THROWS_WITH(tablebase::load_tables(folder), names_it && contains(cause));
        CHECK_THROWS_WITH(build_tables(folder, chess, "KQvK"),
                          names_it && contains("Delete that file"));
        CHECK((read_file(path) == bytes));
    }
    replace_file(path, write_table(*generate_table(endgame_of(chess, "KNvK").material, {})));
    CHECK_THROWS_WITH(build_tables(folder, chess, "KQvK"), contains("another endgame"));
    CHECK_THROWS_WITH(tablebase::load_tables(folder / "none"), contains("cannot read"));
}

TEST_CASE("The search uses a tablebase of format 1 at the root and in the tree") {
    SearchTask task = within_nodes(3000);
    task.tables = tablebase::load_tables(RIPOSTE_TEST_DATA "/tables-1");
    const Game won = game_of("musketeer", "DK6/8/8/8/8/6k1/8/1D6[D-L-d-l-] w");
    const Game after_capture = game_of("musketeer", "DK6/8/6n1/8/8/6k1/8/1D6[D-L-d-l-] w");
    task.limits.depth = 1;
    for (const Game& game : {won, after_capture}) {
        const SearchOutput found = search_with(game, task);
        REQUIRE(found.mate() > 1);
        CHECK(found.lines.back().tablebase_hits > 0);
        CHECK(turns_to_win(game, found.lines.back().actions, white) == found.mate());
    }
}

}  // namespace riposte::test
