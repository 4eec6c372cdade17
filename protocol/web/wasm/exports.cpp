// The functions that worker.js calls. Bytes come in through one buffer; strings are C strings.

#include <emscripten/em_js.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "engine/text/text_decoder.hpp"
#include "eval/tablebase/small_tables.hpp"
#include "movegen/game/families.hpp"
#include "movegen/support/error.hpp"
#include "movegen/variants/variant_file.hpp"
#include "protocol/bench_report.hpp"
#include "protocol/web/api/api.hpp"
#include "protocol/web/api/json.hpp"
#include "protocol/web/server/server.hpp"
#include "protocol/web/wasm/site_files.hpp"

// clang-format off
EM_JS(bool, report_progress, (const char* line), { return Module.onProgress(UTF8ToString(line)); })
// clang-format on

namespace riposte::web {
namespace {

std::string request_bytes;
std::string answer_text;

/// A bad variants.ini leaves the built-in games playable, and the page shows the error.
Options site_options() {
    const std::string_view bytes = site_file("variants.ini");
    Options options;
    try {
        options.catalog = parse_variants(decode_text(bytes));
    } catch (const InputError& error) {
        options.catalog.add_reject(
            {"", fmt::format("the site's variants.ini is ignored: {}", error.what())});
    }
    return options;
}

/// What `riposte bench` prints.
std::string bench_answer() {
    const Options options;
    for (const Family family : Families::ids) options.networks.for_family(family);
    Json lines;
    report_bench(options, false, std::nullopt,
                 [&](const std::string& line) { lines.push_back(line); });
    return Json{{"lines", lines}}.dump();
}

std::string site_answer(std::string_view route, std::string_view body, const char* parameters) {
    const auto on_progress = [](std::string_view line) {
        return report_progress(std::string(line).c_str());
    };
    try {
        if (route == "bench") return bench_answer();
        static Api api(site_options());
        return api.answer(route, body, Json::parse(parameters).get<Parameters>(), on_progress);
    } catch (const InputError& error) {
        return Json{{"error", error.what()}}.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
}

}  // namespace

extern "C" {

std::size_t riposte_max_request_megabytes() { return max_request_megabytes; }

/// Returns a buffer for the file or request body that the next call will read.
char* riposte_input_buffer(std::size_t size) {
    request_bytes.resize(size);
    return request_bytes.data();
}

void riposte_add_file(const char* name) { add_site_file(name, std::exchange(request_bytes, {})); }

/// Calls `Api::answer`, with the parameters as JSON. If the answer is {"missing": name}, the caller
/// must add that file and repeat the request.
const char* riposte_answer(const char* route, const char* parameters) {
    answer_text = site_answer(route, std::exchange(request_bytes, {}), parameters);
    if (const auto missing = take_missing_file()) answer_text = Json{{"missing", *missing}}.dump();
    return answer_text.c_str();
}

/// Generates one small tablebase, as a native build does in a thread. False if none is left.
bool riposte_use_idle_time() { return tablebase::solve_next_small_table(); }

}  // extern "C"

}  // namespace riposte::web
