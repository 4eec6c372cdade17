// The one call of the search module, which worker.js makes.

#include "protocol/library/searcher.hpp"
#include "protocol/library/state.hpp"
#include "protocol/node/exports.hpp"
#include "protocol/web/wasm/site_files.hpp"

namespace riposte::library {
namespace {

std::string call_engine(const std::string& name, const Arguments& arguments) {
    static Searcher searcher;
    if (name == "add_file") {
        web::add_site_file(arguments.at(0), arguments.at(1));
    } else if (name == "set_option") {
        searcher.set_option(arguments.at(0), arguments.at(1));
    } else {
        const Game game = restore_game(arguments.at(0));
        searcher.start(game, name == "analyse", {arguments.begin() + 1, arguments.end()});
        return searcher.finish();
    }
    return "null";
}

}  // namespace

/// After `Status::missing_file`, the caller must add the file that the result names, and repeat.
extern "C" Status riposte_call_engine() {
    bool is_missing = false;
    const Status status = respond([&](const std::string& name, const Arguments& arguments) {
        try {
            return call_engine(name, arguments);
        } catch (...) {
            const auto file = web::take_missing_file();
            if (!file) throw;
            is_missing = true;
            return *file;
        }
    });
    return is_missing ? Status::missing_file : status;
}

}  // namespace riposte::library
