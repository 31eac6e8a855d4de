#pragma once

#include "numerics/matrix.h"

namespace hashmark {

/// Logistic regression with a ridge penalty, which keeps it finite on separable or one-sided data.
class LogisticModel {
public:
    LogisticModel() = default;
    /// `outcomes` holds 0 or 1 for each row of `inputs`.
    LogisticModel(const Matrix<float>& inputs, std::span<const float> outcomes, double ridge);

    [[nodiscard]] double probability(std::span<const float> input) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_coefficients);
    }

private:
    /// One per input, then the intercept.
    std::vector<double> m_coefficients;
};

} // namespace hashmark
