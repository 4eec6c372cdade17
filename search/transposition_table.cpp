#include "search/transposition_table.hpp"

#include <cstring>
#include <numeric>

namespace riposte {

void TranspositionTable::resize(std::size_t megabytes) {
    const std::size_t bytes = megabytes << 20;
    clusters_ = {static_cast<Cluster*>(allocate_table(bytes)), Free{bytes}};
    cluster_count_ = bytes / sizeof(Cluster);
    clear();
}

void TranspositionTable::clear() {
    std::memset(static_cast<void*>(clusters_.get()), 0, cluster_count_ * sizeof(Cluster));
    generation_ = 0;
}

void TranspositionTable::start_search(std::span<const Key> drawing_keys) {
    generation_ = (generation_ + 1) % generation_count;
    drawing_keys_hash_ = std::accumulate(drawing_keys.begin(), drawing_keys.end(), Key{0});
}

int TranspositionTable::hashfull() const {
    int used = 0;
    for (int sample = 0; sample < 1000; ++sample) {
        const Packed packed =
            clusters_[sample / cluster_size].entries[sample % cluster_size].load(relaxed);
        used += packed.depth != 0 && packed.generation == generation_ ? 1 : 0;
    }
    return used;
}

}  // namespace riposte
