// What worker.js calls. Bytes come in through one buffer, and texts end with a zero.

#include <emscripten/em_js.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "eval/tablebase/small_tables.hpp"
#include "movegen/support/error.hpp"
#include "movegen/support/text_decoder.hpp"
#include "movegen/variants/variant_file.hpp"
#include "protocol/bench_report.hpp"
#include "protocol/web/api/api.hpp"
#include "protocol/web/api/json.hpp"
#include "protocol/web/server/server.hpp"
#include "protocol/web/wasm/site_files.hpp"

// clang-format off
EM_JS(bool, pulse_worker, (const char* news), { return Module.onPulse(UTF8ToString(news)); })
// clang-format on

namespace riposte::web {
namespace {

std::string inbox;
std::string outbox;

Options site_options() {
    const std::string_view bytes = site_file("variants.ini");
    Options options;
    try {
        if (!bytes.empty()) options.catalog = parse_variants(decode_text(bytes));
    } catch (const InputError& error) {
        throw InputError(fmt::format("the site's variants.ini: {}", error.what()));
    }
    for (const VariantCatalog::Reject& reject : options.catalog.rejects()) {
        fmt::print(stderr, "variants.ini: {}; that variant is left out\n", reject.cause);
    }
    return options;
}

/// What `riposte bench` prints.
std::string bench_answer() {
    const Options options;
    for (const Family family : {Family::chess, Family::chess2}) options.networks.for_family(family);
    Json lines;
    report_bench(options, false, std::nullopt,
                 [&](const std::string& line) { lines.push_back(line); });
    return Json{{"lines", lines}}.dump();
}

std::string site_answer(std::string_view route, std::string_view body, const char* parameters) {
    const auto pulse = [](std::string_view news) {
        return pulse_worker(std::string(news).c_str());
    };
    try {
        if (route == "bench") return bench_answer();
        static Api api(site_options());
        return api.answer(route, body, Json::parse(parameters).get<Parameters>(), pulse);
    } catch (const InputError& error) {
        return Json{{"error", error.what()}}.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
}

}  // namespace

extern "C" {

std::size_t riposte_max_request_megabytes() { return max_request_megabytes; }

/// Where to put the content of a file or the body of a request, before the call that takes it.
char* riposte_inbox(std::size_t size) {
    inbox.resize(size);
    return inbox.data();
}

void riposte_add_file(const char* name) { add_site_file(name, std::exchange(inbox, {})); }

/// As `Api::answer`, with the parameters as JSON. The answer {"missing": name} asks for that file,
/// and then for the same request again.
const char* riposte_answer(const char* route, const char* parameters) {
    outbox = site_answer(route, std::exchange(inbox, {}), parameters);
    if (const auto missing = take_missing_file()) outbox = Json{{"missing", *missing}}.dump();
    return outbox.c_str();
}

/// One step of the work that other builds leave to a thread. False if there is none.
bool riposte_use_idle_time() { return endings::solve_next_small_table(); }

}  // extern "C"

}  // namespace riposte::web
