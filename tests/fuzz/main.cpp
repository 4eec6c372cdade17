// libFuzzer's entry point. RIPOSTE_FUZZ_TARGET names the target, which has a folder in seeds/.
#include <cstdint>
#include <map>
#include <string>

#include "movegen/support/error.hpp"
#include "tests/fuzz/targets.hpp"

namespace riposte::fuzz {
namespace {

using Target = void (*)(std::string_view);

Target chosen_target() {
    const std::map<std::string, Target> targets = {
        {"fen", fen},
        {"moves", moves},
        {"san", san},
        {"betza", betza},
        {"variants", variant_file},
        {"pgn", pgn_file},
        {"text", text_file},
        {"option", declared_option},
        {"epd", epd_file},
        {"uci", uci_session},
        {"xboard", xboard_session},
        {"network", network_file},
        {"table", table_file},
        {"selfplay", selfplay_file},
        {"match", match_folder},
    };
    const char* const name = std::getenv("RIPOSTE_FUZZ_TARGET");
    require(name != nullptr && targets.contains(name), "RIPOSTE_FUZZ_TARGET names a target");
    return targets.at(name);
}

}  // namespace
}  // namespace riposte::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const riposte::fuzz::Target target = riposte::fuzz::chosen_target();
    try {
        target({reinterpret_cast<const char*>(data), size});
    } catch (const riposte::InputError& error) {
        riposte::fuzz::require(error.what()[0] != 0, "an error names its cause");
    }
    return 0;
}
