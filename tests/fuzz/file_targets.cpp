// Fuzz targets for books, suites and Riposte's stored formats.
#include <zlib.h>

#include <fstream>

#include "bench/analysis/solve/problem.hpp"
#include "bench/design/survey/report.hpp"
#include "bench/openings/book.hpp"
#include "bench/selfplay/dataset.hpp"
#include "bench/speed/perft_suite.hpp"
#include "bench/tournament/players/declared_option.hpp"
#include "bench/tournament/results/folder.hpp"
#include "bench/tournament/results/report.hpp"
#include "bench/tournament/results/summary.hpp"
#include "engine/game_search.hpp"
#include "engine/text/text_file.hpp"
#include "eval/tablebase/table_file.hpp"
#include "eval/tablebase/table_set.hpp"
#include "movegen/support/bytes.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/scratch_folder.hpp"

namespace riposte::fuzz {
namespace {

std::filesystem::path save_file(const std::string& name, std::string_view bytes) {
    static const test::ScratchFolder folder;
    std::ofstream(folder / name, std::ios::binary) << bytes;
    return folder / name;
}

template <class Function>
void allow_input_error(Function function) {
    try {
        function();
    } catch (const InputError& error) {
        require(error.what()[0] != 0, "an error names its cause");
    }
}

/// Repairs the checksums, which would otherwise reject every mutation.
std::string with_valid_checksums(std::string_view bytes) {
    std::string repaired(bytes.substr(0, selfplay::RecordReader(bytes).offset()));
    for (ByteReader rest(bytes.substr(repaired.size())); rest.remaining() >= 12;) {
        const std::uint64_t claimed = rest.take_number(4);
        rest.take(8);
        const std::string_view body = rest.take(std::min<std::size_t>(claimed, rest.remaining()));
        append_number(repaired, body.size(), 4);
        append_number(repaired, checksum(repaired.substr(repaired.size() - 4)), 4);
        append_number(repaired, checksum(body), 4);
        repaired += body;
    }
    return repaired;
}

}  // namespace

void epd_file(std::string_view bytes) {
    allow_input_error([&] { read_perft_suite(decode_text(bytes)); });
    allow_input_error([&] { solve::read_problems(decode_text(bytes), nullptr, builtin_variant); });
    const std::filesystem::path path = save_file("book", bytes);
    for (const char* name : {"chess", "musketeer", "chess2"}) {
        allow_input_error([&] {
            const openings::Book book(path, builtin_variant(name), {}, 4);
            const Game opening = without_error([&] { return book.make(1); });
            require(!opening.outcome().is_over(), "a book's opening can be played");
        });
    }
}

/// A whole network is too long to mutate well, so the bytes after its header repeat to fill it.
void network_file(std::string_view bytes) {
    allow_input_error([&] { read_network(bytes); });
    constexpr std::size_t header_size = 14;
    if (bytes.size() <= header_size) return;
    static const std::array sizes = {write_network({Family::chess, 64}).size(),
                                     write_network({Family::chess2, 64}).size()};
    const bool is_chess2 = bytes[10] == 1;
    std::string whole(bytes);
    while (whole.size() < sizes[is_chess2]) whole += whole.substr(header_size);
    whole.resize(sizes[is_chess2] - 4);
    append_number(whole, checksum(whole), 4);

    SearchTask task;
    task.networks.loaded = std::make_shared<const Network>(read_network(whole));
    task.limits.depth = 2;
    task.limits.nodes = 200;
    const VariantPtr variant = builtin_variant(is_chess2 ? "chess2" : "seirawan");
    static Workspace workspace(1);
    workspace.table.clear();
    require(static_cast<bool>(search_game({variant, variant->start_fen}, task, workspace).action),
            "any network finds a move");
}

/// Also tries the input with a repaired checksum. The seed is the tablebase of the searched
/// position.
void table_file(std::string_view bytes) {
    allow_input_error([&] { tablebase::read_table(std::string(bytes)); });
    std::string repaired(bytes.substr(0, std::max<std::size_t>(bytes.size(), 4) - 4));
    append_number(repaired,
                  crc32_z(0, reinterpret_cast<const Bytef*>(repaired.data()), repaired.size()), 4);
    const auto tables = std::make_shared<tablebase::TableSet>();
    tables->add(tablebase::read_table(repaired));

    SearchTask task;
    task.tables = tables;
    task.limits.depth = 2;
    static Workspace workspace(1);
    const Game game(builtin_variant("musketeer"), "7k/5K2/8/8/8/8/3U4/8[U-L-u-l-] w");
    require(static_cast<bool>(search_game(game, task, workspace).action), "any table gives a move");
}

void selfplay_file(std::string_view bytes) {
    std::stringstream scratch;
    allow_input_error([&] { selfplay::Dataset(scratch).add(save_file("games", bytes), 0.5F); });
    const std::filesystem::path path = save_file("games", with_valid_checksums(bytes));
    selfplay::Dataset(scratch).add(path, 0.5F);
    survey::Survey survey;
    survey.add_stored_games(path);
    survey::report_text(survey::Analysis(survey));
}

void declared_option(std::string_view bytes) {
    using tournament::DeclaredOption;
    for (const auto& option :
         {DeclaredOption::from_uci(bytes), DeclaredOption::from_xboard(bytes)}) {
        if (!option) continue;
        allow_input_error([&] { option->checked("1"); });
        for (const std::string& choice : option->choices) {
            require(option->find_choice(choice).has_value(), "a declared choice can be chosen");
        }
    }
}

/// The input is match.json, a form feed, and games.pgn.
void match_folder(std::string_view bytes) {
    const std::size_t separator = std::min(bytes.find('\f'), bytes.size());
    const auto manifest = tournament::Manifest::from_json(decode_text(bytes.substr(0, separator)));
    save_file("match.json", bytes.substr(0, separator));
    const std::filesystem::path path =
        save_file("games.pgn", bytes.substr(std::min(separator + 1, bytes.size()))).parent_path();
    const std::int64_t games = tournament::MatchFolder(path, manifest).standings().game_count();
    without_error([&] {
        const tournament::MatchFolder again(path, manifest);
        require(again.standings().game_count() == games, "resuming twice loses no game");
        return report_html(again.standings()) + summary_json(again.standings()) +
               summary_text(again.standings());
    });
}

}  // namespace riposte::fuzz
