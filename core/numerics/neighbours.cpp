#include "numerics/neighbours.h"

#include "numerics/kernels.h"
#include "numerics/parallel.h"
#include "numerics/shortlist.h"

#include <bit>
#include <numeric>
#include <utility>

namespace hashmark {
namespace {

constexpr std::size_t queriesPerChunk = 32 * RoundedPoints::queriesPerTile;

float squaredNorm(std::span<const float> point) {
    return std::inner_product(point.begin(), point.end(), point.begin(), 0.0F);
}

void forEachChunk(std::size_t queries, const Task& task, const std::function<void(std::size_t, std::size_t)>& search) {
    parallelFor((queries + queriesPerChunk - 1) / queriesPerChunk, [&](std::size_t chunk) {
        task.throwIfCancelled();
        search(chunk * queriesPerChunk, std::min((chunk + 1) * queriesPerChunk, queries));
    });
}

/// The nearest `k` of some rows, in order.
std::vector<Neighbour> nearestAmong(std::span<const std::uint32_t> rows, const Points& pool, const Points& queries,
                                    std::size_t query, std::size_t k) {
    // A distance and its row in one integer that sorts like the pair, which is faster.
    std::vector<std::uint64_t> keys(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        constexpr std::size_t lookAhead = 4;
        prefetch(pool.coordinates.row(rows[std::min(i + lookAhead, rows.size() - 1)]));
        const float gap = squaredDistance(queries.coordinates.row(query), pool.coordinates.row(rows[i]));
        keys[i] = std::uint64_t{std::bit_cast<std::uint32_t>(gap + pool.uncertainty[rows[i]])} << 32U | rows[i];
    }
    if (keys.size() > 2 * k) {
        std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(k));
        keys.resize(k);
    }
    std::ranges::sort(keys);
    std::vector<Neighbour> nearest(std::min(k, keys.size()));
    std::ranges::transform(std::span(keys).first(nearest.size()), nearest.begin(), [&](std::uint64_t key) {
        return Neighbour{std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U)) + queries.uncertainty[query],
                         static_cast<std::uint32_t>(key)};
    });
    return nearest;
}

/// One table of the hash: which side of each of a few hyperplanes a point lies on.
class HashTable {
public:
    HashTable(const Matrix<float>& pool, std::size_t bits, Random random)
        : m_normals(bits, pool.columns()), m_offsets(bits), m_buckets(std::size_t{1} << bits) {
        // The plane midway between two random points cuts across the directions in which the pool really varies.
        for (std::size_t bit = 0; bit < bits; ++bit) {
            const std::span<const float> a = pool.row(random.below(pool.rows()));
            const std::span<const float> b = pool.row(random.below(pool.rows()));
            std::ranges::transform(a, b, m_normals.row(bit).begin(), std::minus());
            m_offsets[bit] = (squaredNorm(a) - squaredNorm(b)) / 2;
        }
        const std::vector<std::uint32_t> poolCodes = codes(pool);
        for (std::uint32_t row = 0; row < poolCodes.size(); ++row) {
            m_buckets[poolCodes[row]].push_back(row);
        }
    }

    [[nodiscard]] std::vector<std::uint32_t> codes(const Matrix<float>& points) const {
        const Matrix<float> heights = dotProducts(points, m_normals);
        std::vector<std::uint32_t> result(points.rows());
        for (std::size_t row = 0; row < points.rows(); ++row) {
            for (std::size_t bit = 0; bit < m_offsets.size(); ++bit) {
                result[row] |= static_cast<std::uint32_t>(heights(row, bit) > m_offsets[bit]) << bit;
            }
        }
        return result;
    }

    [[nodiscard]] const std::vector<std::uint32_t>& bucket(std::uint32_t code) const { return m_buckets[code]; }

private:
    Matrix<float> m_normals;
    std::vector<float> m_offsets;
    std::vector<std::vector<std::uint32_t>> m_buckets;
};

} // namespace

NeighbourLists exactNeighbours(const Points& pool, const Points& queries, std::size_t k, const Task& task) {
    NeighbourLists result(queries.size());
    if (k == 0 || result.empty()) {
        return result;
    }
    const RoundedPoints points(pool, queries);
    const Settle finish = [&](std::size_t query, std::span<std::uint32_t> rows) {
        result[query] = nearestAmong(rows, pool, queries, query, k);
    };
    const Settle settle = [&](std::size_t query, std::span<std::uint32_t> rows) {
        std::ranges::transform(nearestAmong(rows, pool, queries, query, k), rows.begin(), &Neighbour::row);
    };
    forEachChunk(queries.size(), task,
                 [&](std::size_t first, std::size_t last) { shortlist(points, first, last, k, settle, finish); });
    return result;
}

NeighbourLists hashedNeighbours(const Points& pool, const Points& queries, std::size_t k, std::size_t tables,
                                Random random, const Task& task) {
    if (k == 0 || pool.size() <= k) {
        return exactNeighbours(pool, queries, k, task);
    }
    const auto bits = static_cast<std::size_t>(std::bit_width(pool.size() / k));
    std::vector<HashTable> hashes;
    std::vector<std::vector<std::uint32_t>> queryCodes;
    for (std::size_t table = 0; table < tables; ++table) {
        hashes.emplace_back(pool.coordinates, bits, random.fork(table));
        queryCodes.push_back(hashes.back().codes(queries.coordinates));
    }

    NeighbourLists result(queries.size());
    forEachChunk(queries.size(), task, [&](std::size_t first, std::size_t last) {
        std::vector<std::size_t> lastSeenBy(pool.size(), queries.size());
        std::vector<std::uint32_t> rows;
        for (std::size_t query = first; query < last; ++query) {
            rows.clear();
            for (std::size_t table = 0; table < tables; ++table) {
                std::ranges::copy_if(hashes[table].bucket(queryCodes[table][query]), std::back_inserter(rows),
                                     [&](std::uint32_t row) {
                                         return std::exchange(lastSeenBy[row], query) != query &&
                                                pool.owners[row] != queries.owners[query];
                                     });
            }
            result[query] = nearestAmong(rows, pool, queries, query, k);
        }
    });

    std::vector<std::size_t> starved;
    for (std::size_t query = 0; query < result.size(); ++query) {
        if (result[query].size() < k) {
            starved.push_back(query);
        }
    }
    NeighbourLists found = exactNeighbours(pool, queries.selectRows(starved), k, task);
    for (std::size_t i = 0; i < starved.size(); ++i) {
        result[starved[i]] = std::move(found[i]);
    }
    return result;
}

std::vector<float> meanDistances(const Points& pool, const Points& queries) {
    const auto count = static_cast<float>(pool.size());
    std::vector<float> centre(pool.coordinates.columns());
    for (std::size_t row = 0; row < pool.size(); ++row) {
        std::ranges::transform(centre, pool.coordinates.row(row), centre.begin(),
                               [&](float sum, float x) { return sum + x / count; });
    }
    float spread = 0;
    for (std::size_t row = 0; row < pool.size(); ++row) {
        spread += (squaredDistance(pool.coordinates.row(row), centre) + pool.uncertainty[row]) / count;
    }
    std::vector<float> result(queries.size());
    for (std::size_t i = 0; i < result.size(); ++i) {
        result[i] =
            std::max(squaredDistance(queries.coordinates.row(i), centre) + queries.uncertainty[i] + spread, 1e-9F);
    }
    return result;
}

NeighbourLists findNeighbours(const Points& pool, const Points& queries, std::size_t k, std::size_t tables,
                              Random random, const Task& task) {
    return tables > 0 ? hashedNeighbours(pool, queries, k, tables, random, task)
                      : exactNeighbours(pool, queries, k, task);
}

double recall(const NeighbourLists& approximate, const NeighbourLists& exact) {
    double found = 0;
    double wanted = 0;
    for (std::size_t query = 0; query < exact.size(); ++query) {
        for (const Neighbour& neighbour : exact[query]) {
            found += static_cast<double>(std::ranges::count(approximate[query], neighbour.row, &Neighbour::row));
            ++wanted;
        }
    }
    return wanted > 0 ? found / wanted : 1;
}

} // namespace hashmark
