#include "protocol/web/wasm/site_files.hpp"

#include <map>
#include <utility>

#include "eval/tablebase/table_file.hpp"
#include "movegen/support/error.hpp"
#include "protocol/web/server/page.hpp"

namespace riposte::web {
namespace {

std::map<std::string, std::string, std::less<>> site_files;
std::optional<std::string> missing_file;

}  // namespace

void add_site_file(const std::string& name, std::string content) {
    site_files.emplace(name, std::move(content));
}

std::string_view site_file(std::string_view name) {
    const auto found = site_files.find(name);
    if (found != site_files.end()) return found->second;
    missing_file = name;
    throw InputError(*missing_file + " has not been fetched");
}

std::optional<std::string> take_missing_file() { return std::exchange(missing_file, {}); }

std::optional<std::string_view> page_file(std::string_view name) { return site_file(name); }

}  // namespace riposte::web

namespace riposte::embedded {

std::string_view chess_nnue() { return web::site_file("chess.nnue"); }
std::string_view chess2_nnue() { return web::site_file("chess2.nnue"); }

}  // namespace riposte::embedded

/// Replaces table_file.cpp, which needs zlib.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the other definition keeps the bytes.
riposte::tablebase::TablePtr riposte::tablebase::read_table(std::string /*bytes*/) {
    throw InputError("the static board cannot read tablebase files");
}
