// Internal: the fuzz targets. Each gives any bytes to one parser, and uses what comes of them. An
// InputError is a right answer; any other exception, a sanitizer's report or a hang is a fault.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace riposte::fuzz {

/// A line with the variant's name comes before the text of these three.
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
    std::fprintf(stderr, "broken promise: %s\n", invariant);
    std::abort();
}

/// For what we wrote ourselves, where an error is a fault too.
template <class Function>
auto without_error(Function function) noexcept {
    return function();
}

}  // namespace riposte::fuzz
