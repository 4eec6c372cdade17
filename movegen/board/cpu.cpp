#include "movegen/board/cpu.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace riposte {

constexpr BySquare<std::array<tables::Line, 4>> tables::lines = tabulate([](Square from) {
    const auto line = [from](Offset up) { return Line{walk(from, -up), walk(from, up)}; };
    return std::array{line({1, 0}), line({0, 1}), line({1, 1}), line({-1, 1})};
});

tables::PextTables tables::pext;

namespace {

/// Writes the attacks along `lines` for every set of blockers, from `next` on.
void fill_pext_entry(tables::PextTable& table, Square from, Bitboard lines, Bitboard*& next) {
    const Bitboard blockers = lines & ~line_ends(from) & ~bit(from);
    table.blockers[from] = blockers;
    table.attacks[from] = next;
    // The carry-rippler visits the subsets in the order of their PEXT indices.
    Bitboard subset = 0;
    do {
        *next++ = lines & queen_attacks<PortableCpu>(from, subset);
        subset = (subset - blockers) & blockers;
    } while (subset != 0);
}

bool has_fast_pext() {
#ifdef __x86_64__
    const bool is_microcoded = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") && !is_microcoded;
#else
    return false;
#endif
}

VectorLevel widest_vectors() {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("popcnt"))
        return VectorLevel::portable;
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni")) {
        return VectorLevel::avx512;
    }
    if (__builtin_cpu_supports("avx2")) return VectorLevel::avx2;
#endif
    return VectorLevel::portable;
}

/// The highest levels that `RIPOSTE_CPU` allows. Each name includes those before it.
std::pair<CpuLevel, VectorLevel> level_limits() {
    const char* const variable = std::getenv("RIPOSTE_CPU");
    const std::string_view name = variable != nullptr ? variable : "";
    if (name == "portable") return {CpuLevel::portable, VectorLevel::portable};
    if (name == "avx2") return {CpuLevel::portable, VectorLevel::avx2};
    if (name == "pext") return {CpuLevel::pext, VectorLevel::avx2};
    return {CpuLevel::pext, VectorLevel::avx512};
}

CpuLevel prepare_best_level() {
    if (!has_fast_pext() || level_limits().first == CpuLevel::portable) return CpuLevel::portable;
    constexpr int bishop_entries = 5248;
    constexpr int rook_entries = 5120;
    static std::array<Bitboard, bishop_entries + rook_entries> attacks;
    Bitboard* next = attacks.data();
    for (const Square from : squares_of(all_squares)) {
        fill_pext_entry(tables::pext.diagonals, from, diagonals(from), next);
        fill_pext_entry(tables::pext.ranks, from, rank_mask(rank_of(from)), next);
        fill_pext_entry(tables::pext.files, from, file_mask(file_of(from)), next);
    }
    return CpuLevel::pext;
}

}  // namespace

CpuLevel best_cpu_level() {
    static const CpuLevel level = prepare_best_level();
    return level;
}

VectorLevel best_vector_level() {
    static const VectorLevel level = std::min(widest_vectors(), level_limits().second);
    return level;
}

std::string_view vector_level_name(VectorLevel level) {
    return level == VectorLevel::avx512 ? "avx512"
           : level == VectorLevel::avx2 ? "avx2"
                                        : "portable";
}

std::string_view cpu_level_name(CpuLevel level) {
    return level == CpuLevel::pext ? "pext" : "portable";
}

}  // namespace riposte
