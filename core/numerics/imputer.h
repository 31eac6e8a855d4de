#pragma once

#include "numerics/matrix.h"

namespace hashmark {

/// Estimates the missing cells of a row from its known ones, as their conditional mean under a normal model.
class Imputer {
public:
    Imputer() = default;
    /// Learns means and covariances from whichever cells of `data` are known.
    explicit Imputer(const Matrix<float>& data);

    /// Fills the missing cells, and returns the variance that remains in each cell: zero where it was known.
    Matrix<float> fill(Matrix<float>& data) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_means, m_covariance);
    }

private:
    std::vector<double> m_means;
    Matrix<double> m_covariance;
};

} // namespace hashmark
