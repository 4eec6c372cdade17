#include "eval/endings/small_tables.hpp"

#include <map>

#include "eval/endings/generator.hpp"

namespace riposte::endings {
namespace {

class SmallTables {
public:
    std::shared_future<TablePtr> find(const Material& material) {
        const std::lock_guard lock(mutex_);
        return find_locked(material);
    }

private:
    std::shared_future<TablePtr> find_locked(const Material& material) {
        std::shared_future<TablePtr>& table = tables_[material.signature()];
        if (table.valid()) return table;
        std::map<Key, std::shared_future<TablePtr>> needs;
        for (const Material& next : material.successors())
            needs[next.signature()] = find_locked(next);
        // Each waits for the one before, so that they take one core at most.
        auto solve = [material, needs, before = latest_] {
            if (before.valid()) before.wait();
            return generate_table(
                material, [&](const Material& next) { return needs.at(next.signature()).get(); });
        };
        return latest_ = table = std::async(std::launch::async | std::launch::deferred, solve);
    }

    std::mutex mutex_;
    std::map<Key, std::shared_future<TablePtr>> tables_;
    std::shared_future<TablePtr> latest_;
};

}  // namespace

std::shared_future<TablePtr> small_table(const Material& material) {
    static SmallTables tables;
    return tables.find(material);
}

}  // namespace riposte::endings
