#pragma once

#include "numerics/matrix.h"

namespace hashmark {

inline double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

inline double logit(double probability) {
    return std::log(probability / (1 - probability));
}

/// Logistic regression with a ridge penalty, which keeps it finite on separable or one-sided data.
class LogisticModel {
public:
    LogisticModel() = default;
    /// `outcomes` holds 0 or 1 for each row of `inputs`. `offsets`, unless empty, are log-odds known beforehand, which
    /// the model only corrects.
    LogisticModel(const Matrix<float>& inputs, std::span<const float> outcomes, double ridge,
                  std::span<const float> offsets = {});

    [[nodiscard]] double logOdds(std::span<const float> input) const;
    [[nodiscard]] double probability(std::span<const float> input) const { return logistic(logOdds(input)); }
    /// One per input, then the intercept.
    [[nodiscard]] const std::vector<double>& coefficients() const { return m_coefficients; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_coefficients);
    }

private:
    std::vector<double> m_coefficients;
};

} // namespace hashmark
