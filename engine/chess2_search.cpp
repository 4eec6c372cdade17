#include "engine/family_search.hpp"
#include "eval/chess2/evaluator.hpp"
#include "eval/chess2/king_race.hpp"
#include "search/search.hpp"

namespace riposte {
namespace {

/// A side has a ply for each of its kings.
TurnOrder turn_order_at(const chess2::Position& position) {
    const int movers = chess2::king_count(position.army(position.mover()));
    const int others = chess2::king_count(position.army(~position.mover()));
    const int rest_of_turn = position.phase() == Phase::king_turn ? 1 : movers;
    const int movers_next = position.phase() == Phase::move ? 0 : rest_of_turn + others;
    if (position.actor() == position.mover()) return {movers + others, movers_next, rest_of_turn};
    return {movers + others, rest_of_turn, movers_next};
}

}  // namespace

Decision search_family(Root<chess2::Position> root, const SearchTask& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu) {
    root.score_converter.turn_order = turn_order_at(root.position);
    SearchTask narrowed = task;
    // Like a tablebase at the root, the solution leaves the search only the moves that keep the
    // result.
    if (task.multi_pv == 1 && !task.limits.mate && chess2::KingRace::covers(root.position)) {
        root.score_converter.is_drawn =
            chess2::KingRace::solution().keep_best(root.position, narrowed.limits.candidates) == 0;
    }
    return with_cpu(cpu, [&]<class Cpu>(Cpu) {
        const Network* const network = task.networks.for_family(Family::chess2);
        return search(chess2::Evaluator<Cpu>(network), root, narrowed, signals, workspace);
    });
}

}  // namespace riposte
