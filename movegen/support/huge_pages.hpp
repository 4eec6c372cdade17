// Internal: memory for large tables that are read at random. With small pages, most such reads
// would miss the TLB.
#pragma once

#include <cstddef>

namespace riposte {

/// Aligned to a cache line at least. On Linux, a large block gets transparent huge pages. Throws
/// std::bad_alloc if memory is short.
void* allocate_table(std::size_t bytes);
void free_table(void* memory, std::size_t bytes);

template <class Value>
struct TableAllocator {
    using value_type = Value;  // NOLINT(readability-identifier-naming)

    TableAllocator() = default;
    template <class Other>
    explicit TableAllocator(const TableAllocator<Other>& /*other*/) {}

    Value* allocate(std::size_t size) {
        return static_cast<Value*>(allocate_table(size * sizeof(Value)));
    }
    void deallocate(Value* values, std::size_t size) { free_table(values, size * sizeof(Value)); }

    bool operator==(const TableAllocator&) const = default;
};

}  // namespace riposte
