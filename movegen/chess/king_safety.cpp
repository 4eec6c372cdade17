#include "movegen/chess/king_safety.hpp"

namespace riposte::chess {
namespace {

constexpr BySquare<AttackerCandidates> candidates_by_target = tabulate([](Square target) {
    return AttackerCandidates{walk_all_ways(target, {1, 2}, 1), walk_all_ways(target, {1, 1}, 7),
                              walk_all_ways(target, {1, 0}, 7), bit(target)};
});

constexpr AttackerCandidates candidates_for(Bitboard targets) {
    AttackerCandidates among{0, 0, 0, targets};
    for (const Square target : squares_of(targets)) {
        among.knights |= candidates_by_target[target].knights;
        among.diagonal |= candidates_by_target[target].diagonal;
        among.orthogonal |= candidates_by_target[target].orthogonal;
    }
    return among;
}

}  // namespace

constexpr std::array<BySquare<AttackerCandidates>, 2> king_move_attackers = {
    tabulate([](Square home) { return candidates_for(with_neighbours(bit(home)) ^ bit(home)); }),
    tabulate([](Square home) {
        // A castling king visits only its neighbours and the files c to g.
        const Bitboard castling = Bitboard{0b01111100} << (8 * rank_of(home));
        return candidates_for((with_neighbours(bit(home)) | castling) & ~bit(home));
    })};

}  // namespace riposte::chess
