#include "search/transposition_table.hpp"

#include <cstring>
#include <numeric>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace riposte {

void HashTable::resize(std::size_t megabytes) {
    constexpr std::size_t huge_page = 2 << 20;
    const std::size_t bytes = megabytes << 20;
    std::size_t room = bytes + huge_page;
    void* start = std::malloc(room);
    if (start == nullptr) throw std::bad_alloc();
    memory_.reset(start);
    buckets_ = static_cast<Bucket*>(std::align(huge_page, bytes, start, room));
    size_ = bytes / sizeof(Bucket);
#ifdef __linux__
    // Probes are random, so with small pages nearly each one would miss the TLB.
    madvise(buckets_, bytes, MADV_HUGEPAGE);
#endif
    clear();
}

void HashTable::clear() {
    std::memset(static_cast<void*>(buckets_), 0, size_ * sizeof(Bucket));
    age_ = 0;
}

void HashTable::start_search(std::span<const Key> drawing_keys) {
    age_ = (age_ + 1) % age_count;
    salt_ = std::accumulate(drawing_keys.begin(), drawing_keys.end(), Key{0});
}

int HashTable::fullness() const {
    int used = 0;
    for (int sample = 0; sample < 1000; ++sample) {
        const Packed packed = buckets_[sample / ways].entries[sample % ways].load(relaxed);
        used += packed.depth != 0 && packed.age == age_ ? 1 : 0;
    }
    return used;
}

}  // namespace riposte
