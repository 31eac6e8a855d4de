#include "numerics/neighbours.h"

#include "numerics/kernels.h"
#include "numerics/parallel.h"

#include <bit>
#include <numeric>
#include <utility>

namespace hashmark {
namespace {

constexpr std::size_t queriesPerChunk = 192;
constexpr float infinity = std::numeric_limits<float>::infinity();

float squaredNorm(std::span<const float> point) {
    return std::inner_product(point.begin(), point.end(), point.begin(), 0.0F);
}

void forEachChunk(std::size_t queries, const Task& task, const std::function<void(std::size_t, std::size_t)>& search) {
    parallelFor((queries + queriesPerChunk - 1) / queriesPerChunk, [&](std::size_t chunk) {
        task.throwIfCancelled();
        search(chunk * queriesPerChunk, std::min((chunk + 1) * queriesPerChunk, queries));
    });
}

/// Keeps the `k` lowest scores of each query in a chunk.
///
/// A score and its row are packed into one integer that sorts like the pair, so that the heap needs no branches.
class Shortlists final : public CandidateSink {
public:
    Shortlists(const Points& pool, const Points& queries, std::size_t first, std::size_t last, std::size_t k)
        : m_pool(pool), m_queries(queries), m_first(first), m_k(k), m_heaps(last - first, k + 1, pack(infinity, 0)) {
        for (std::size_t i = 0; i < m_heaps.rows(); ++i) {
            m_heaps(i, k) = 0; // A lowest possible right child for a node that has only a left one.
        }
    }

    float offer(std::size_t query, std::uint32_t row, float score) override {
        const std::span<std::uint64_t> heap = m_heaps.row(query - m_first);
        const std::uint64_t key = pack(score, row);
        if (key < heap[0] && m_pool.owners[row] != m_queries.owners[query]) {
            std::size_t node = 0;
            for (std::size_t child = 1; child < m_k; child = 2 * node + 1) {
                child += static_cast<std::size_t>(heap[child + 1] > heap[child]);
                if (heap[child] < key) {
                    break;
                }
                heap[node] = heap[child];
                node = child;
            }
            heap[node] = key;
        }
        return scoreOf(heap[0]);
    }

    /// The query's rows in order, each at a squared distance of `factor * score + offset`.
    std::vector<Neighbour> take(std::size_t query, float factor, float offset) {
        const std::span<std::uint64_t> heap = m_heaps.row(query - m_first).first(m_k);
        std::ranges::sort(heap);
        std::vector<Neighbour> result;
        result.reserve(m_k);
        for (const std::uint64_t key : heap) {
            if (scoreOf(key) < infinity) {
                result.push_back({std::max(factor * scoreOf(key) + offset, 0.0F), static_cast<std::uint32_t>(key)});
            }
        }
        return result;
    }

private:
    static constexpr std::uint32_t signBit = 1U << 31U;

    static std::uint64_t pack(float score, std::uint32_t row) {
        const auto bits = std::bit_cast<std::uint32_t>(score);
        return std::uint64_t{(bits & signBit) != 0 ? ~bits : bits | signBit} << 32U | row;
    }

    static float scoreOf(std::uint64_t key) {
        const auto bits = static_cast<std::uint32_t>(key >> 32U);
        return std::bit_cast<float>((bits & signBit) != 0 ? bits ^ signBit : ~bits);
    }

    const Points& m_pool;
    const Points& m_queries;
    std::size_t m_first;
    std::size_t m_k;
    Matrix<std::uint64_t> m_heaps;
};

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
    if (k == 0) {
        return result;
    }
    // |q - p|^2 = |q|^2 + 2 (|p|^2 / 2 - q.p), and only the bracket decides the order.
    const Panels panels(pool.coordinates);
    std::vector<float> bias(panels.count() * Panels::width, infinity);
    for (std::size_t row = 0; row < pool.size(); ++row) {
        bias[row] = (squaredNorm(pool.coordinates.row(row)) + pool.uncertainty[row]) / 2;
    }
    forEachChunk(queries.size(), task, [&](std::size_t first, std::size_t last) {
        Shortlists shortlists(pool, queries, first, last, k);
        scanPool(panels, bias, queries.coordinates, first, last, shortlists);
        for (std::size_t query = first; query < last; ++query) {
            const float own = squaredNorm(queries.coordinates.row(query)) + queries.uncertainty[query];
            result[query] = shortlists.take(query, 2, own);
        }
    });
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
        Shortlists shortlists(pool, queries, first, last, k);
        std::vector<std::size_t> lastSeenBy(pool.size(), queries.size());
        for (std::size_t query = first; query < last; ++query) {
            for (std::size_t table = 0; table < tables; ++table) {
                for (const std::uint32_t row : hashes[table].bucket(queryCodes[table][query])) {
                    if (std::exchange(lastSeenBy[row], query) != query) {
                        const float gap = squaredDistance(queries.coordinates.row(query), pool.coordinates.row(row));
                        shortlists.offer(query, row, gap + pool.uncertainty[row]);
                    }
                }
            }
            result[query] = shortlists.take(query, 1, queries.uncertainty[query]);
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
