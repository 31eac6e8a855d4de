#pragma once

#include <hwy/aligned_allocator.h>
#include <hwy/cache_control.h>

#include <algorithm>
#include <new>
#include <span>

/// Laying out and fetching numbers so that vector instructions do not wait for them.
namespace hashmark {

inline constexpr std::size_t cacheLineBytes = 64;

/// Starts on a line of the cache, so that no vector straddles two.
template <class T>
using Aligned = decltype(hwy::AllocateAligned<T>(1));

template <class T>
Aligned<T> alignedZeros(std::size_t count) {
    Aligned<T> values = hwy::AllocateAligned<T>(std::max(count, 1UZ)); // Highway refuses a size of zero.
    if (!values) {
        throw std::bad_alloc();
    }
    std::fill_n(values.get(), count, T());
    return values;
}

constexpr std::size_t roundUp(std::size_t count, std::size_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

inline void prefetch(std::span<const float> values) {
    for (std::size_t i = 0; i < values.size(); i += cacheLineBytes / sizeof(float)) {
        hwy::Prefetch(&values[i]);
    }
    if (!values.empty()) {
        hwy::Prefetch(&values.back());
    }
}

} // namespace hashmark
