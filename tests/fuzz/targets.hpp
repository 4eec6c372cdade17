// Internal: the fuzz targets. Each gives arbitrary bytes to one parser, and uses the result. An
// InputError is a valid outcome. Any other exception, a sanitizer report or a hang is a bug.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace riposte::fuzz {

/// The input of these three starts with a line that names the variant.
void fen(std::string_view bytes);
void moves(std::string_view bytes);
void san(std::string_view bytes);

void betza(std::string_view bytes);
void variant_file(std::string_view bytes);
void pgn_file(std::string_view bytes);
void text_file(std::string_view bytes);
void epd_file(std::string_view bytes);

void uci_session(std::string_view bytes);
void xboard_session(std::string_view bytes);

void network_file(std::string_view bytes);
void table_file(std::string_view bytes);
void selfplay_file(std::string_view bytes);
void match_folder(std::string_view bytes);
void declared_option(std::string_view bytes);

inline void require(bool holds, const char* invariant) {
    if (holds) return;
    std::fprintf(stderr, "broken invariant: %s\n", invariant);
    std::abort();
}

/// Aborts if `function` throws. Use it for input that Riposte wrote itself.
template <class Function>
auto without_error(Function function) noexcept {
    return function();
}

}  // namespace riposte::fuzz
