#include "protocol/cli/record_files.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/standard_output.hpp"

#if RIPOSTE_RUNS
#include "bench/selfplay/stored_games.hpp"
#endif

namespace riposte::cli {
namespace {

/// Makes the record of one game, or throws an InputError that affects only that game.
using RecordMaker = std::function<pgn::Record()>;

void for_each_game(const std::string& path, const Decoding& decoding, const VariantCatalog& catalog,
                   const VariantPtr& untagged,
                   const std::function<void(const RecordMaker&)>& on_game) {
#if RIPOSTE_RUNS
    if (path.ends_with(".selfplay")) {
        return selfplay::read_games(path, [&](const VariantPtr& variant, const auto& stored) {
            on_game([&] { return selfplay::as_record(variant, stored); });
        });
    }
#endif
    pgn::Scanner scanner(path == "-" ? decode_stream(open_standard_input(), path, decoding)
                                     : open_text_file(path, decoding));
    try {
        while (const std::optional<pgn::GameText> text = scanner.next()) {
            on_game([&] { return replay(*text, catalog, untagged); });
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path, error.what()));
    }
}

}  // namespace

void add_record_flags(Flags& flags) {
    flags.allow_operands("FILE...");
    add_engine_flags(flags);
}

int for_each_record(const Flags& flags,
                    const std::function<void(pgn::Record&, std::size_t)>& on_record) {
    if (flags.operands().empty()) {
        throw InputError("give a file of PGN, FEN or EPD, or - for standard input; see --help");
    }
    // All are checked now, before the games of the first one are written.
    for (const std::string& path : flags.operands()) refuse_input_that_is_output(path);
    const Decoding decoding = read_encoding_flag(flags);
    const Options options = read_engine_flags(flags);
    const VariantPtr untagged = chosen_variant(flags, options);
    int status = exit_done;
    for (const std::string& path : flags.operands()) {
        std::size_t number = 0;
        for_each_game(
            path, decoding, options.catalog, untagged, [&](const RecordMaker& make_record) {
                ++number;
                try {
                    pgn::Record record = make_record();
                    for (const std::string& note : record.notes) {
                        fmt::print(stderr, "{}: game {}: {}\n", path, number, note);
                    }
                    on_record(record, number);
                } catch (const InputError& error) {
                    fmt::print(stderr, "{}: game {} is skipped: {}\n", path, number, error.what());
                    status = exit_bad_input;
                }
            });
        if (number == 0) {
            fmt::print(stderr, "{} holds no game\n", path);
            status = exit_bad_input;
        }
    }
    return status;
}

int rewrite_records(const Flags& flags, const std::function<std::string(pgn::Record&)>& rewrite) {
    return for_each_record(flags, [&](pgn::Record& record, std::size_t /*number*/) {
        fmt::print("{}", rewrite(record));
    });
}

}  // namespace riposte::cli
