#include "engine/family_search.hpp"
#include "eval/chess/evaluator.hpp"
#include "movegen/chess/queries.hpp"
#include "search/search.hpp"

namespace riposte {
namespace {

/// The remaining set-up plies come before the first normal turn.
TurnOrder turn_order_at(const chess::Position& root) {
    chess::Position position = root;
    int set_up = 0;
    for (; position.phase() != Phase::move; ++set_up)
        position.play(legal_actions(position).front());
    return {2, set_up + set_up % 2, set_up + 1 - set_up % 2};
}

}  // namespace

Decision search_family(Root<chess::Position> root, const SearchTask& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu) {
    root.score_converter.turn_order = turn_order_at(root.position);
    return with_cpu(cpu, [&]<class Cpu>(Cpu) {
        const NetworkPtr network = task.networks.for_variant(root.position.variant());
        return search(chess::Evaluator<Cpu>(root.position, network.get(), task.tables), root, task,
                      signals, workspace);
    });
}

}  // namespace riposte
