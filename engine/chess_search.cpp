#include "engine/family_search.hpp"
#include "eval/chess/evaluator.hpp"
#include "search/search.hpp"

namespace riposte {

Decision search_family(const Root<chess::Position>& root, const Task& task, Workspace& workspace,
                       const Signals& signals, CpuLevel cpu) {
    return with_cpu(cpu, [&]<class Cpu>(Cpu) {
        const chess::Evaluator<Cpu> evaluator(root.position,
                                              task.networks.for_family(Family::chess));
        return search(evaluator, root, task, signals, workspace);
    });
}

}  // namespace riposte
