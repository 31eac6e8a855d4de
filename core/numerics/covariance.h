#pragma once

#include "numerics/matrix.h"
#include "numerics/random.h"

namespace hashmark {

/// A centre and a scatter, held as the transform that whitens data.
struct Whitening {
    std::vector<float> centre;
    /// The symmetric inverse square root of the scatter matrix.
    Matrix<float> inverseRoot;

    /// Rows between which Euclidean distance is the Mahalanobis distance of the given ones.
    [[nodiscard]] Matrix<float> apply(Matrix<float> data) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(centre, inverseRoot);
    }
};

/// The minimum regularised covariance determinant estimate (MRCD) of complete rows whose columns share a scale.
///
/// Like the plain MCD it fits the most concentrated three quarters of the rows, so that outliers cannot bend it. It
/// also mixes in just enough of a multiple of the identity to hold the ratio of the largest eigenvalue to the
/// smallest to `maxCondition`, which must exceed 1; so it exists even where most rows lie on one hyperplane. Large
/// inputs are sampled. The scatter is not rescaled for consistency: it is right up to a factor.
Whitening robustWhitening(const Matrix<float>& data, double maxCondition, Random random);

} // namespace hashmark
