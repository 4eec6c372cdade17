// Internal: the CPU levels that hot code is compiled for, and the choice between them.
//
// Hot code is a template over one of the types below. `Cpu::run(function, arguments...)` inlines
// everything that the function calls into one body built for that level, so no file needs compiler
// flags of its own and one binary runs on any CPU. A recursive function calls itself through `run`.
// Captures of more than 16 bytes are copied through memory, so the hottest calls pass arguments.
#pragma once

#include <string_view>

#include "movegen/board/geometry.hpp"

#if !defined(__OPTIMIZE__) || defined(RIPOSTE_SANITIZED)
#define RIPOSTE_ONE_BODY gnu::noinline
#elif defined(__clang__)
#define RIPOSTE_ONE_BODY gnu::flatten, gnu::noinline
#else
// GCC would otherwise clone the function, and not flatten the clone.
#define RIPOSTE_ONE_BODY gnu::flatten, gnu::noinline, gnu::noclone
#endif

#define RIPOSTE_AVX2 gnu::target("avx2,bmi,popcnt")
#define RIPOSTE_AVX512 gnu::target("avx2,bmi,popcnt,avx512f,avx512bw,avx512vnni")

namespace riposte {

/// How slider attacks are computed.
enum class CpuLevel { portable, pext };
/// The SIMD instructions that run a network. This is separate from `CpuLevel`, since some CPUs have
/// wide vectors but a slow PEXT. The portable level uses 128 bits: SSE2, NEON or WebAssembly SIMD.
enum class VectorLevel { portable, avx2, avx512 };

/// The fastest levels that this CPU runs. `RIPOSTE_CPU` in the environment lowers them.
CpuLevel best_cpu_level();
VectorLevel best_vector_level();
std::string_view cpu_level_name(CpuLevel level);
std::string_view vector_level_name(VectorLevel level);

namespace tables {

/// The halves of a line through a square.
struct Line {
    Bitboard below;
    Bitboard above;
};
/// The rank, the file and the two diagonals.
extern const BySquare<std::array<Line, 4>> lines;

/// For one kind of line. Two arrays are faster to index than one array of pairs.
struct PextTable {
    BySquare<Bitboard> blockers;
    BySquare<const Bitboard*> attacks;
};
struct alignas(64) PextTables {
    PextTable diagonals;
    /// A single rook table would be twenty times the size, and would miss the cache.
    PextTable ranks;
    PextTable files;
};
/// Filled by `best_cpu_level` when it chooses PEXT.
extern PextTables pext;

}  // namespace tables

/// Any CPU. Cold code uses this level too.
struct PortableCpu {
    static Bitboard bishop_attacks(Square from, Bitboard occupied) {
        return slide(tables::lines[from][2], occupied) | slide(tables::lines[from][3], occupied);
    }
    static Bitboard rook_attacks(Square from, Bitboard occupied) {
        return slide(tables::lines[from][0], occupied) | slide(tables::lines[from][1], occupied);
    }

    template <class Function, class... Arguments>
    [[gnu::noinline]] static auto run(Function function, Arguments... arguments) {
        return function(arguments...);
    }

private:
    /// Obstruction difference: subtracting the nearest blocker below from the blockers above flips
    /// exactly the bits between them.
    static Bitboard slide(const tables::Line& line, Bitboard occupied) {
        const Bitboard above = line.above & occupied;
        const Bitboard nearest_below = bit(highest((line.below & occupied) | 1));
        return (line.below | line.above) & (above ^ (above - nearest_below));
    }
};

#ifdef __x86_64__
/// x86-64 with AVX2 and a fast PEXT: Intel from Haswell, AMD from Zen 3.
struct PextCpu {
    static Bitboard bishop_attacks(Square from, Bitboard occupied) {
        return look_up(tables::pext.diagonals, from, occupied);
    }
    static Bitboard rook_attacks(Square from, Bitboard occupied) {
        return look_up(tables::pext.ranks, from, occupied) |
               look_up(tables::pext.files, from, occupied);
    }

    template <class Function, class... Arguments>
    [[RIPOSTE_ONE_BODY, gnu::target("avx2,bmi,bmi2,popcnt")]] static auto run(
        Function function, Arguments... arguments) {
        return function(arguments...);
    }

private:
    /// Uses assembly because the intrinsic cannot be inlined through functions built for any CPU.
    static Bitboard look_up(const tables::PextTable& table, Square from, Bitboard occupied) {
        Bitboard index = 0;
        asm("pextq %2, %1, %0" : "=r"(index) : "r"(occupied), "rm"(table.blockers[from]));
        return table.attacks[from][index];
    }
};
#endif

template <class Cpu>
Bitboard queen_attacks(Square from, Bitboard occupied) {
    return Cpu::bishop_attacks(from, occupied) | Cpu::rook_attacks(from, occupied);
}

/// Calls `function` with a value of the type for `level`, which is `portable` or the best.
template <class Function>
auto with_cpu([[maybe_unused]] CpuLevel level, Function function) {
#ifdef __x86_64__
    if (level == CpuLevel::pext) return function(PextCpu{});
#endif
    return function(PortableCpu{});
}

}  // namespace riposte
