#include <fmt/format.h>

#include <cstdio>

#include "engine/os/host.hpp"
#include "protocol/cli/engine_flags.hpp"
#include "protocol/cli/standard_output.hpp"
#include "protocol/web/server/server.hpp"

namespace riposte::cli {

int run_play(Arguments arguments) {
    Flags flags("play", "Opens a board in the browser for playing and studying.",
                "--port 9000 --no-browser");
    flags.add_value("port", "N",
                    fmt::format("The port, or 0 for any (default: {} if free)", web::default_port));
    flags.add_value("table-path", "DIR", "A folder of tablebases from `riposte tables`");
    add_variant_path_flag(flags);
    flags.add_switch("no-browser", "Only print the address");
    if (!flags.parse(arguments)) return exit_done;
    std::optional<int> port;
    if (flags.has("port")) port = flags.integer("port", 0, 0, 65535);

    Options options = read_variant_path_flag(flags);
    options.set("TablePath", flags.text("table-path"));
    os::return_freed_memory();
    web::Server server(port, options);
    fmt::print("{}\n", server.address());
    flush_standard_output();
    if (!flags.has("no-browser") && !os::open_in_browser(server.address())) {
        fmt::print(stderr, "Could not start a browser. Open the address yourself.\n");
    }
    server.run();
    return exit_done;
}

}  // namespace riposte::cli
