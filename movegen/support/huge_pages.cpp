#include "movegen/support/huge_pages.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace riposte {
namespace {

constexpr std::size_t cache_line = 64;

std::size_t alignment_for([[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t huge_page = 2 << 20;
    if (bytes >= huge_page / 4) return huge_page;
#endif
    return cache_line;
}

}  // namespace

void* allocate_table(std::size_t bytes) {
    const std::size_t alignment = alignment_for(bytes);
    const std::size_t rounded = (bytes + alignment - 1) / alignment * alignment;
    // With AddressSanitizer, the throwing form would abort instead.
    void* const memory = ::operator new (rounded, std::align_val_t{alignment}, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
#ifdef __linux__
    if (alignment > cache_line) madvise(memory, rounded, MADV_HUGEPAGE);
#endif
    return memory;
}

void free_table(void* memory, std::size_t bytes) {
    ::operator delete (memory, std::align_val_t{alignment_for(bytes)});
}

}  // namespace riposte
