#include "search/transposition_table.hpp"

#include <cstring>
#include <numeric>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace riposte {

void TranspositionTable::resize(std::size_t megabytes) {
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t bytes = megabytes << 20;
    std::size_t space = bytes + huge_page;
    void* start = std::malloc(space);
    if (start == nullptr) throw std::bad_alloc();
    memory_.reset(start);
    clusters_ = static_cast<Cluster*>(std::align(huge_page, bytes, start, space));
    cluster_count_ = bytes / sizeof(Cluster);
#ifdef __linux__
    // Probes are random, so with small pages nearly each one would miss the TLB.
    madvise(clusters_, bytes, MADV_HUGEPAGE);
#endif
    clear();
}

void TranspositionTable::clear() {
    std::memset(static_cast<void*>(clusters_), 0, cluster_count_ * sizeof(Cluster));
    generation_ = 0;
}

void TranspositionTable::start_search(std::span<const Key> drawing_keys) {
    generation_ = (generation_ + 1) % generation_count;
    salt_ = std::accumulate(drawing_keys.begin(), drawing_keys.end(), Key{0});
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
