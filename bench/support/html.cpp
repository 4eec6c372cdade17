#include "bench/support/html.hpp"

#include <fmt/format.h>

namespace riposte {
namespace {

// These two identify the reports of earlier releases too, so they must not change.
constexpr std::string_view page_start =
    "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width, initial-scale=1'>\n<title>";
constexpr std::string_view style_start = "</title>\n<style>\n:root { color-scheme: light dark;";

constexpr std::string_view common_style = R"(
:root { color-scheme: light dark; --ink: #1d2430; --faint: #5d6675; --rule: #d9dde4;
  --paper: #fff; --good: 38 110 200; --bad: 217 105 20; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ee; --faint: #9aa4b3; --rule: #363d49; --paper: #14181f; } }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; margin-bottom: 0; }
h2 { font-size: 1.1rem; margin: 2.2rem 0 .3rem; }
p { color: var(--faint); margin: .3rem 0 .8rem; }
)";

}  // namespace

std::string escape_html(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        escaped += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return escaped;
}

std::string html_page(std::string_view title, std::string_view style, std::string_view body) {
    return fmt::format("{0}{1}</title>\n<style>{2}{3}</style>\n<h1>{1}</h1>\n{4}</html>\n",
                       page_start, escape_html(title), common_style, style, body);
}

bool is_html_page(std::string_view start, std::string_view title_start) {
    return start.starts_with(std::string(page_start) + escape_html(title_start)) &&
           start.find(style_start) != std::string_view::npos;
}

}  // namespace riposte
