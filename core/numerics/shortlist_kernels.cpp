#include "numerics/shortlist.h"

#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

// Highway compiles this file once per instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/shortlist_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hashmark::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::int32_t, RoundedPoints::panelWidth / 2>;
using Sums = hn::Vec<Words>;

constexpr std::size_t queriesPerTile = RoundedPoints::queriesPerTile;

/// Above any score, and below the bias of the rows that pad the last panel.
constexpr std::int32_t noBound = 1'500'000'000;

/// The rows that may be among one query's nearest. A score is half the squared distance, less the query's bias.
class Contenders {
public:
    Contenders(const RoundedPoints& points, std::size_t query, std::size_t k, const Settle& settle)
        : m_points(points), m_query(query), m_k(k), m_room(3 * k + 64), m_settle(settle),
          m_scores(m_room + RoundedPoints::panelWidth), m_rows(m_scores.size()) {}

    /// `lanes` has a bit for each of `scores` that is within the bound.
    void add(std::uint32_t lanes, const std::int32_t* scores, std::size_t firstRow) {
        const std::uint32_t owner = m_points.queryOwners[m_query];
        std::size_t count = m_count;
        for (; lanes != 0; lanes &= lanes - 1) {
            const std::size_t lane = hwy::Num0BitsBelowLS1Bit_Nonzero32(lanes);
            m_scores[count] = scores[lane];
            m_rows[count] = static_cast<std::uint32_t>(firstRow + lane);
            count += m_points.poolOwners[firstRow + lane] != owner ? 1 : 0;
        }
        m_count = count;
        if (count >= m_room) {
            narrow();
            if (m_count > (m_room + m_k) / 2) {
                std::vector<std::uint32_t> nearest(m_rows.data(), m_rows.data() + m_count);
                m_settle(m_query, nearest);
                nearest.resize(m_k);
                std::ranges::sort(nearest);
                keepIf([&](std::int32_t, std::uint32_t row) { return std::ranges::binary_search(nearest, row); });
            }
        }
    }

    /// Drops the rows that k others beat by more than rounding could explain.
    void narrow() {
        if (m_count <= m_k) {
            return;
        }
        const double bias = m_points.queryBias[m_query];
        const double reach = std::sqrt(std::max(2 * (roughKthScore() + bias), 0.0)) + 2 * m_points.slack;
        bound = std::min(bound, static_cast<std::int32_t>(reach * reach / 2 - bias + 1));
        keepIf([limit = bound](std::int32_t score, std::uint32_t) { return score <= limit; });
    }

    std::span<std::uint32_t> rows() { return {m_rows.data(), m_count}; }

    std::int32_t bound = noBound;

private:
    template <class Test>
    void keepIf(const Test& test) {
        std::size_t kept = 0;
        for (std::size_t i = 0, count = m_count; i < count; ++i) {
            const std::int32_t score = m_scores[kept] = m_scores[i];
            const std::uint32_t row = m_rows[kept] = m_rows[i];
            kept += test(score, row) ? 1 : 0;
        }
        m_count = kept;
    }

    /// A score with k or a few more at or below it. Counting takes whole vectors, so halving beats a selection.
    [[nodiscard]] std::int32_t roughKthScore() const {
        const std::span scores(m_scores.data(), m_count);
        std::int32_t low = noBound;
        std::int32_t high = -noBound;
        for (const std::int32_t score : scores) {
            low = std::min(low, score);
            high = std::max(high, score);
        }
        while (low < high) {
            const std::int32_t middle = std::midpoint(low, high);
            std::uint32_t within = 0;
            for (const std::int32_t score : scores) {
                within += score <= middle ? 1 : 0;
            }
            low = within < m_k ? middle + 1 : low;
            high = within < m_k ? high : middle;
            if (within >= m_k && within <= m_k + 2) {
                break;
            }
        }
        return high;
    }

    const RoundedPoints& m_points;
    std::size_t m_query, m_k, m_room;
    const Settle& m_settle;
    std::vector<std::int32_t> m_scores;
    std::vector<std::uint32_t> m_rows;
    std::size_t m_count = 0;
};

/// In each word, the sum of the products of its two halves.
HWY_INLINE Sums pairProducts(Sums a, Sums b) {
#if HWY_TARGET == HWY_SCALAR
    const auto lower = [](Sums word) { return hn::ShiftRight<16>(hn::ShiftLeft<16>(word)); };
    return hn::Add(hn::Mul(lower(a), lower(b)), hn::Mul(hn::ShiftRight<16>(a), hn::ShiftRight<16>(b)));
#else
    const hn::Repartition<std::int16_t, Words> halves;
    Sums odd = hn::Zero(Words());
    const Sums even =
        hn::ReorderWidenMulAccumulate(Words(), hn::BitCast(halves, a), hn::BitCast(halves, b), hn::Zero(Words()), odd);
    return hn::RearrangeToOddPlusEven(even, odd);
#endif
}

HWY_INLINE void subtractProducts(std::int32_t word, Sums low, Sums high, Sums& lowScores, Sums& highScores) {
    const Sums factor = hn::Set(Words(), word);
    lowScores = hn::Sub(lowScores, pairProducts(factor, low));
    highScores = hn::Sub(highScores, pairProducts(factor, high));
}

HWY_INLINE std::uint32_t lanesWithin(Sums scores, std::int32_t bound) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Words(), hn::Lt(scores, hn::Set(Words(), bound + 1)), bytes.data());
    return bytes[0] | (static_cast<std::uint32_t>(bytes[1]) << 8U);
}

/// Scores two vectors of the pool, from `row` on, against up to six queries, from `query` on.
HWY_INLINE void scoreTile(const RoundedPoints& points, std::size_t row, std::size_t query,
                          std::span<Contenders> lists) {
    const Words d;
    const std::int32_t* panel = &points.poolWords[placeOf(row, RoundedPoints::panelWidth, points.depth)];
    const std::span words(&points.queryWords[placeOf(query, queriesPerTile, points.depth)],
                          queriesPerTile * points.depth);
    // Named one by one because scalable vectors cannot be array elements.
    Sums a0 = hn::LoadU(d, &points.poolBias[row]), a1 = a0, a2 = a0, a3 = a0, a4 = a0, a5 = a0;
    Sums b0 = hn::LoadU(d, &points.poolBias[row + hn::Lanes(d)]), b1 = b0, b2 = b0, b3 = b0, b4 = b0, b5 = b0;
    for (std::size_t i = 0; i < words.size(); i += queriesPerTile, panel += RoundedPoints::panelWidth) {
        const Sums low = hn::Load(d, panel);
        const Sums high = hn::Load(d, panel + hn::Lanes(d));
        subtractProducts(words[i], low, high, a0, b0);
        subtractProducts(words[i + 1], low, high, a1, b1);
        subtractProducts(words[i + 2], low, high, a2, b2);
        subtractProducts(words[i + 3], low, high, a3, b3);
        subtractProducts(words[i + 4], low, high, a4, b4);
        subtractProducts(words[i + 5], low, high, a5, b5);
    }
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): stored next
    std::array<std::array<std::int32_t, RoundedPoints::panelWidth>, queriesPerTile> scores;
    std::array<std::uint32_t, queriesPerTile> lanes{};
    const auto store = [&](std::size_t i, Sums low, Sums high) HWY_ATTR {
        hn::StoreU(low, d, scores[i].data());
        hn::StoreU(high, d, scores[i].data() + hn::Lanes(d));
        const std::int32_t bound = i < lists.size() ? lists[i].bound : -noBound;
        lanes[i] = lanesWithin(low, bound) | lanesWithin(high, bound) << hn::Lanes(d);
    };
    store(0, a0, b0);
    store(1, a1, b1);
    store(2, a2, b2);
    store(3, a3, b3);
    store(4, a4, b4);
    store(5, a5, b5);
    for (std::size_t i = 0; i < queriesPerTile; ++i) {
        if (HWY_UNLIKELY(lanes[i] != 0)) {
            lists[i].add(lanes[i], scores[i].data(), row);
        }
    }
}

void shortlist(const RoundedPoints& points, std::size_t first, std::size_t last, std::size_t k, const Settle& settle,
               const Settle& finish) {
    std::vector<Contenders> lists;
    lists.reserve(last - first);
    for (std::size_t query = first; query < last; ++query) {
        lists.emplace_back(points, query, k, settle);
    }
    for (std::size_t row = 0; row < points.poolBias.size(); row += 2 * hn::Lanes(Words())) {
        for (std::size_t i = 0; i < lists.size(); i += queriesPerTile) {
            scoreTile(points, row, first + i, std::span(lists).subspan(i));
        }
    }
    for (std::size_t query = first; Contenders & list : lists) {
        list.narrow();
        finish(query++, list.rows());
    }
}

} // namespace hashmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hashmark {
namespace {

/// The farthest point lies this far from the origin, so that no score overflows.
constexpr float gridRadius = 30'000;
constexpr std::int32_t paddingBias = 2'000'000'000;

float largestSquaredNorm(const Points& points) {
    float largest = std::numeric_limits<float>::min();
    for (std::size_t row = 0; row < points.size(); ++row) {
        const std::span<const float> point = points.coordinates.row(row);
        float sum = points.uncertainty[row];
#pragma omp simd reduction(+ : sum)
        for (std::size_t i = 0; i < point.size(); ++i) { // NOLINT(modernize-loop-convert): OpenMP needs an index
            sum += point[i] * point[i];
        }
        largest = std::max(largest, sum);
    }
    return largest;
}

/// Fills `halves` with a point's rounded coordinates, and returns half their squared norm.
std::int32_t roundToGrid(std::span<const float> point, float scale, std::vector<std::int16_t>& halves) {
    std::int32_t norm = 0;
    for (std::size_t i = 0; i < point.size(); ++i) {
        // Truncation rounds down once the number is positive.
        halves[i] = static_cast<std::int16_t>(static_cast<std::int32_t>(point[i] * scale + 32'768.5F) - 32'768);
        norm += halves[i] * halves[i];
    }
    return norm / 2;
}

void interleave(std::span<const std::int16_t> halves, std::size_t point, std::size_t width,
                const Aligned<std::int32_t>& words) {
    const std::size_t depth = halves.size() / 2;
    const std::size_t first = placeOf(point, width, depth);
    for (std::size_t i = 0; i < depth; ++i) {
        std::memcpy(&words[first + i * width], &halves[2 * i], 4);
    }
}

} // namespace

RoundedPoints::RoundedPoints(const Points& pool, const Points& queries)
    : depth((pool.coordinates.columns() + 1) / 2), poolOwners(pool.owners), queryOwners(queries.owners),
      slack(1.01 * std::sqrt(static_cast<double>(pool.coordinates.columns())) + 8) {
    const float scale = gridRadius / std::sqrt(std::max(largestSquaredNorm(pool), largestSquaredNorm(queries)));
    std::vector<std::int16_t> halves(2 * depth);
    poolBias.assign(roundUp(pool.size(), panelWidth), paddingBias);
    poolWords = alignedZeros<std::int32_t>(poolBias.size() * depth);
    for (std::size_t row = 0; row < pool.size(); ++row) {
        poolBias[row] = roundToGrid(pool.coordinates.row(row), scale, halves) +
                        static_cast<std::int32_t>(double{pool.uncertainty[row]} * scale * scale / 2);
        interleave(halves, row, panelWidth, poolWords);
    }
    queryWords = alignedZeros<std::int32_t>(roundUp(queries.size(), queriesPerTile) * depth);
    for (std::size_t row = 0; row < queries.size(); ++row) {
        queryBias.push_back(roundToGrid(queries.coordinates.row(row), scale, halves));
        interleave(halves, row, queriesPerTile, queryWords);
    }
}

HWY_EXPORT(shortlist);

void shortlist(const RoundedPoints& points, std::size_t first, std::size_t last, std::size_t k, const Settle& settle,
               const Settle& finish) {
    HWY_DYNAMIC_DISPATCH(shortlist)(points, first, last, k, settle, finish);
}

} // namespace hashmark
#endif
