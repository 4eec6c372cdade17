#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "movegen/support/error.hpp"
#include "movegen/support/text.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/standard_output.hpp"
#include "protocol/uci/uci.hpp"
#include "protocol/xboard/xboard.hpp"

namespace riposte::cli {
namespace {

/// Standard output that ends the process if a write fails. An exception would not do, because the
/// search thread writes while the main thread is blocked on input. The engine has nothing to save.
class ProtocolOutput : public std::stringbuf {
protected:
    int sync() override {
        const std::string text = str();
        str("");
        std::fwrite(text.data(), 1, text.size(), stdout);
        try {
            flush_standard_output();
        } catch (const InputError& error) {
            std::fprintf(stderr, "riposte: %s\n", error.what());
            std::_Exit(exit_bad_input);
        }
        return 0;
    }
};

std::unique_ptr<FrontEnd> front_end_for(std::string_view first_command, Engine& engine,
                                        Console& console) {
    if (first_command == "xboard" || first_command.starts_with("protover")) {
        return std::make_unique<xboard::Session>(engine, console);
    }
    return std::make_unique<uci::Session>(engine, console);
}

}  // namespace

int run_engine(Arguments arguments) {
    Flags flags("", "Speaks UCI or the XBoard protocol.", "--variant-path variants.ini");
    add_variant_path_flag(flags);
    if (!flags.parse(arguments)) return exit_done;

    std::ios::sync_with_stdio(false);
    ProtocolOutput buffer;
    std::ostream output(&buffer);
    Console console(output);
    Engine engine(read_variant_path_flag(flags));
    std::unique_ptr<FrontEnd> front_end;
    while (const std::optional<std::string> line = read_command(std::cin)) {
        if (trim(*line).empty()) continue;
        if (!front_end) front_end = front_end_for(trim(*line), engine, console);
        if (!front_end->handle(*line)) return exit_done;
    }
    if (front_end) front_end->finish();
    return exit_done;
}

}  // namespace riposte::cli
