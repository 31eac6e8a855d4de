#pragma once

#include "numerics/matrix.h"

namespace hashmark {

/// Brings each column to mean 0 and variance 1. A column that the reference lacked or held constant becomes zero, so
/// that nothing which was never learned from can move a prediction.
class Standardiser {
public:
    Standardiser() = default;
    explicit Standardiser(const Matrix<float>& reference);

    /// Missing values stay missing.
    [[nodiscard]] Matrix<float> apply(Matrix<float> table) const;
    /// For a model that needs every value: outliers are pulled in, a missing value is the mean, and a column is added
    /// for each pattern of missing values that the reference had.
    [[nodiscard]] Matrix<float> complete(const Matrix<float>& table) const;

    [[nodiscard]] float mean(std::size_t column) const { return m_means[column]; }
    [[nodiscard]] float deviation(std::size_t column) const { return m_deviations[column]; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_means, m_deviations, m_flagged, m_missingShares);
    }

private:
    std::vector<float> m_means, m_deviations;
    std::vector<std::size_t> m_flagged;
    std::vector<float> m_missingShares;
};

} // namespace hashmark
