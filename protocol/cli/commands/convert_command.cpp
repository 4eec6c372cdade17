#include "engine/records/pgn/pgn.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/record_files.hpp"

namespace riposte::cli {

int run_convert(Arguments arguments) {
    Flags flags(
        "convert",
        "Converts files of PGN, FEN or EPD to standard PGN, or to the final FEN of each game.",
        "saved-by-xboard.pgn > clean.pgn");
    flags.add_value("to", "pgn|fen", "Output format (default pgn)");
    add_record_flags(flags);
    if (!flags.parse(arguments)) return exit_done;
    const std::string format = lowercase(flags.text("to", "pgn"));
    if (format != "pgn" && format != "fen") {
        throw InputError("--to must be pgn or fen, not " + quote(format));
    }
    return rewrite_records(flags, [&](const pgn::Record& record) {
        return format == "pgn" ? pgn::write(record) : record.game.fen() + '\n';
    });
}

}  // namespace riposte::cli
