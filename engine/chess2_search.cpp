#include "engine/family_search.hpp"
#include "eval/chess2/evaluator.hpp"
#include "search/search.hpp"

namespace riposte {

Decision search_family(Root<chess2::Position> root, const Task& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu) {
    const chess2::Position& position = root.position;
    root.assessor.plies_per_move =
        chess2::king_count(position.army(white)) + chess2::king_count(position.army(black));
    return with_cpu(cpu, [&]<class Cpu>(Cpu) {
        const chess2::Evaluator<Cpu> evaluator(task.networks.for_family(Family::chess2));
        return search(evaluator, root, task, signals, workspace);
    });
}

}  // namespace riposte
