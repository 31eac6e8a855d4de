#include "numerics/large_vector.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace hashmark {

void preferLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    if (std::align(largePage, largePage, start, bytes) != nullptr) {
        madvise(start, bytes - bytes % largePage, MADV_HUGEPAGE); // Only advice, so a refusal changes nothing.
    }
#endif
}

} // namespace hashmark
