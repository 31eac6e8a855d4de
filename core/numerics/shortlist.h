#pragma once

#include "numerics/cache.h"
#include "numerics/neighbours.h"

#include <functional>

/// The fast part of an exact search: points rounded to 16 bits multiply twice as fast as floats, and the rounding is
/// bounded, so it is known which few rows could still be among the nearest.
namespace hashmark {

/// A pool and its queries on one grid of whole numbers, two coordinates to a word.
struct RoundedPoints {
    static constexpr std::size_t panelWidth = 32;
    /// Against two vectors of the pool, six keep twelve sums in the sixteen registers of AVX2.
    static constexpr std::size_t queriesPerTile = 6;

    RoundedPoints(const Points& pool, const Points& queries);

    /// Words to a point.
    std::size_t depth;
    /// In panels of `panelWidth` and of `queriesPerTile` points.
    Aligned<std::int32_t> poolWords, queryWords;
    /// Half the squared norm. A pool row's includes its uncertainty.
    std::vector<std::int32_t> poolBias, queryBias;
    std::span<const std::uint32_t> poolOwners, queryOwners;
    /// The most that rounding can change a distance.
    double slack = 0;
};

/// Where a point's first word lies. In a panel of `width` points, the same word of each lies side by side.
constexpr std::size_t placeOf(std::size_t point, std::size_t width, std::size_t depth) {
    return point / width * width * depth + point % width;
}

/// Moves the truly nearest `k` of a query's rows to the front.
using Settle = std::function<void(std::size_t query, std::span<std::uint32_t> rows)>;

/// Calls `finish` for each query from `first` up to `last`, with a few more rows than `k` that hold its nearest `k`.
/// `settle` is called before that where rounding leaves too many tied. `first` is a multiple of `queriesPerTile`.
void shortlist(const RoundedPoints& points, std::size_t first, std::size_t last, std::size_t k, const Settle& settle,
               const Settle& finish);

} // namespace hashmark
