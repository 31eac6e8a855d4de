#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <hwy/cache_control.h>

#include <span>
#include <vector>

/// Laying out and fetching numbers so that vector instructions do not wait for them.
namespace hashmark {

inline constexpr std::size_t cacheLineBytes = 64;

/// Starts on a line of the cache, so that no vector straddles two.
template <class T>
using AlignedVector = std::vector<T, boost::alignment::aligned_allocator<T, cacheLineBytes>>;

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
