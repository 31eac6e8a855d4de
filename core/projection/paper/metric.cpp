#include "projection/paper/metric.h"

#include "numerics/kernels.h"

#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t pairsForRelevance = 20'000;
constexpr std::size_t pairsForMoments = 2'000;

/// Two different indices below `count`, which is at least 2.
std::pair<std::size_t, std::size_t> drawPair(Random& random, std::size_t count) {
    const std::size_t first = random.below(count);
    return {first, (first + 1 + random.below(count - 1)) % count};
}

} // namespace

std::vector<float> Metric::weights() const {
    const double mean = std::ranges::fold_left(relevance, 0.0, std::plus{}) / static_cast<double>(relevance.size());
    std::vector<float> result(relevance.size());
    std::ranges::transform(relevance, result.begin(),
                           [&](float rho) { return static_cast<float>(std::pow(alpha, rho - mean)); });
    return result;
}

SegmentSpace::SegmentSpace(const RankedCareers& careers, const Segments& segments, const Whitening& whitening)
    : m_careers(careers), m_segments(segments), m_whitening(whitening),
      m_whitened(whitening.apply(segments.features.values)) {}

Points SegmentSpace::points(const Metric& metric, std::span<const std::size_t> rows) const {
    const std::vector<float> weights = metric.weights();
    // How much squared distance one unit of doubt about each feature adds.
    Matrix<float> reach(1, weights.size());
    for (std::size_t feature = 0; feature < weights.size(); ++feature) {
        for (std::size_t axis = 0; axis < weights.size(); ++axis) {
            const float stretch = m_whitening.inverseRoot(feature, axis) * weights[axis];
            reach(0, feature) += stretch * stretch;
        }
    }
    const std::vector<float> uncertainty = dotProducts(m_segments.features.variances.selectRows(rows), reach).column(0);
    Points points{m_whitened.selectRows(rows), std::vector<std::uint32_t>(rows.size()), uncertainty};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        std::ranges::transform(points.coordinates.row(i), weights, points.coordinates.row(i).begin(),
                               std::multiplies());
        points.owners[i] = m_careers.raw.years[m_segments.years[rows[i]]].player;
    }
    return points;
}

std::vector<float> featureRelevance(const Matrix<float>& features, const Matrix<float>& futures, Random random) {
    const std::size_t size = features.columns();
    std::vector<double> gapSums(size);
    std::vector<double> gapSquares(size);
    std::vector<double> products(size);
    Moments futureGaps;
    for (std::size_t pair = 0; pair < pairsForRelevance; ++pair) {
        const auto [a, b] = drawPair(random, features.rows());
        const double futureGap = std::sqrt(squaredDistance(futures.row(a), futures.row(b)));
        futureGaps.add(futureGap);
        for (std::size_t feature = 0; feature < size; ++feature) {
            const double gap = std::abs(features(a, feature) - features(b, feature));
            gapSums[feature] += gap;
            gapSquares[feature] += gap * gap;
            products[feature] += gap * futureGap;
        }
    }
    std::vector<float> relevance(size);
    for (std::size_t feature = 0; feature < size; ++feature) {
        const double meanGap = gapSums[feature] / futureGaps.count();
        const double variances = (gapSquares[feature] / futureGaps.count() - meanGap * meanGap) * futureGaps.variance();
        const double covariance = products[feature] / futureGaps.count() - meanGap * futureGaps.mean();
        relevance[feature] = variances > 1e-12 ? static_cast<float>(covariance / std::sqrt(variances)) : 0;
    }
    return relevance;
}

void measureDistances(Metric& metric, const Points& points, Random random) {
    Moments distances;
    for (std::size_t pair = 0; pair < pairsForMoments; ++pair) {
        const auto [a, b] = drawPair(random, points.size());
        distances.add(squaredDistance(points.coordinates.row(a), points.coordinates.row(b)) + points.uncertainty[a] +
                      points.uncertainty[b]);
    }
    metric.meanDistance = distances.mean();
    metric.distanceVariance = distances.variance();
}

} // namespace hashmark
