#pragma once

#include "numerics/matrix.h"
#include "numerics/random.h"
#include "numerics/task.h"

#include <compare>
#include <cstdint>

namespace hashmark {

/// Points for a nearest-neighbour search, best centred near the origin.
struct Points {
    Matrix<float> coordinates;
    /// Points of one owner are never each other's neighbours.
    std::vector<std::uint32_t> owners;
    /// Added to every squared distance from the point: the variance of coordinates that were only estimated.
    std::vector<float> uncertainty;

    [[nodiscard]] std::size_t size() const { return coordinates.rows(); }
    [[nodiscard]] Points selectRows(std::span<const std::size_t> rows) const {
        return {coordinates.selectRows(rows), select(owners, rows), select(uncertainty, rows)};
    }
};

struct Neighbour {
    float squaredDistance = 0;
    std::uint32_t row = 0;

    auto operator<=>(const Neighbour&) const = default;
};

/// For each query, its neighbours from nearest to farthest: `k` of them, or fewer in a small pool.
using NeighbourLists = std::vector<std::vector<Neighbour>>;

NeighbourLists exactNeighbours(const Points& pool, const Points& queries, std::size_t k, const Task& task = {});

/// Locality-sensitive hashing: compares a query only with the pool rows that fall on its side of every random
/// hyperplane in at least one of `tables` tables. A query that finds fewer than `k` that way is searched exactly.
NeighbourLists hashedNeighbours(const Points& pool, const Points& queries, std::size_t k, std::size_t tables,
                                Random random, const Task& task = {});

/// Exact for no tables, and otherwise hashed.
NeighbourLists findNeighbours(const Points& pool, const Points& queries, std::size_t k, std::size_t tables,
                              Random random, const Task& task = {});

/// Each query's mean squared distance to the whole pool.
std::vector<float> meanDistances(const Points& pool, const Points& queries);

/// The share of the `exact` neighbours that `approximate` also found.
double recall(const NeighbourLists& approximate, const NeighbourLists& exact);

} // namespace hashmark
