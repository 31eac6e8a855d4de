#pragma once

#include "numerics/covariance.h"
#include "numerics/neighbours.h"
#include "numerics/similarity.h"
#include "projection/paper/segments.h"

namespace hashmark {

/// The paper's weighted Mahalanobis distance, beyond the whitening that all horizons share.
struct Metric {
    /// For each feature, how well being close in it goes with close futures: the paper's rho.
    std::vector<float> relevance;
    double alpha = 1;
    /// Of the squared distance between two segments picked at random.
    double meanDistance = 1;
    double distanceVariance = 1;

    /// The diagonal of C, alpha to the power of each relevance, scaled to a determinant of 1.
    [[nodiscard]] std::vector<float> weights() const;
    [[nodiscard]] Similarity similarity() const { return {meanDistance, distanceVariance}; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(relevance, alpha, meanDistance, distanceVariance);
    }
};

/// A cohort's segments, whitened, from which points under any weights are cheap to make.
class SegmentSpace {
public:
    /// All three must outlive this object.
    SegmentSpace(const RankedCareers& careers, const Segments& segments, const Whitening& whitening);

    /// Points between which squared Euclidean distance is the metric's. A player's segments share an owner.
    [[nodiscard]] Points points(const Metric& metric, std::span<const std::size_t> rows) const;

private:
    const RankedCareers& m_careers;
    const Segments& m_segments;
    const Whitening& m_whitening;
    Matrix<float> m_whitened;
};

/// Estimates each feature's relevance from sampled pairs of rows. `futures` are whitened, and match `features` by row.
std::vector<float> featureRelevance(const Matrix<float>& features, const Matrix<float>& futures, Random random);

/// Sets the metric's distance moments from sampled pairs of `points`.
void measureDistances(Metric& metric, const Points& points, Random random);

} // namespace hashmark
