#include "bench/speed/benchmark.hpp"

#include "engine/game_search.hpp"
#include "movegen/support/thread.hpp"

namespace riposte {

std::span<const BenchPosition> bench_positions() {
    // clang-format off
    static constexpr auto positions = std::to_array<BenchPosition>({
        {"musketeer", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[CbLgcblg] w KQkq - 0 1", 13},
        {"musketeer", "r1bqkb1r/pp2pppp/2np1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R[HcUfhcud] w KQkq - 3 6", 13},
        {"musketeer", "r1b1k2r/ppq1bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R[DdAedcae] w KQkq - 4 8", 13},
        {"musketeer", "r2q1rk1/1pp1bppp/p1nsbe2/3pp3/4P3/1BPPSN1P/PP2EPP1/R1BQ1RK1[E-S-e-s-] w - - 2 13", 13},
        {"musketeer", "2r2rk1/pb2qppp/1pf1pm2/3p4/2PP4/1P1BMF2/P3QPPP/2R2RK1[M-F-m-f-] b - - 1 18", 13},
        {"musketeer", "6k1/1p3pp1/p1l4p/3c4/8/1P2C1P1/P2L1P1P/6K1[C-L-c-l-] w - - 0 32", 13},
        {"musketeer", "8/5pk1/1h4p1/p6p/P2U3P/6P1/5PK1/8[H-U-h-u-] b - - 3 44", 15},
        {"chess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 13},
        {"chess", "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 2 9", 13},
        {"chess", "8/2p2pk1/1p4p1/p2r3p/P6P/1P2R1P1/2P2PK1/8 w - - 0 35", 15},
        {"seirawan", "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R[HEhe] w KQBCDkqcdf - 4 4", 12},
        {"chess2", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1 ca 33", 11},
        {"chess2", "r1bk1b1r/ppp1kppp/2np1n2/4p3/3PP3/2N2N2/PPP2PPP/R1BQKB1R w - - 2 6 ek 33", 11},
        {"chess2", "2b1kb2/pp1n1ppp/2p1pn2/1r1p2r1/q2P4/2PBPN2/PP1N1PPP/R1BQK2R w - - 3 9 nr 24", 11},
        {"chess2", "8/1p3pk1/p1n3p1/3r3p/8/1P2BKP1/P4P1P/2R5 w - - 0 30 ac 15", 12},
    });
    // clang-format on
    return positions;
}

BenchResult run_bench_position(const Game& game, int depth, CpuLevel cpu,
                               const NetworkChoice& networks) {
    constexpr std::size_t hash_megabytes = 16;
    Workspace workspace(hash_megabytes);
    SearchTask task;
    task.networks = networks;
    task.limits.depth = depth;
    BenchResult result;
    run_on_large_stack([&] {
        const auto start = std::chrono::steady_clock::now();
        result.nodes = search_game(game, task, workspace, {}, cpu).nodes;
        result.time = std::chrono::steady_clock::now() - start;
    });
    return result;
}

}  // namespace riposte
