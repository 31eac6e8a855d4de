#include "numerics/logistic.h"

#include "numerics/linear_algebra.h"

#include <numeric>

namespace hashmark {

LogisticModel::LogisticModel(const Matrix<float>& inputs, std::span<const float> outcomes, double ridge)
    : m_coefficients(inputs.columns() + 1) {
    constexpr int maxNewtonSteps = 30;
    const std::size_t size = m_coefficients.size();
    std::vector<double> input(size, 1);
    for (int step = 0; step < maxNewtonSteps; ++step) {
        Matrix<double> curvature(size, size);
        std::vector<double> gradient(size);
        for (std::size_t i = 0; i < size; ++i) {
            curvature(i, i) = ridge;
            gradient[i] = -ridge * m_coefficients[i];
        }
        for (std::size_t row = 0; row < inputs.rows(); ++row) {
            std::ranges::copy(inputs.row(row), input.begin());
            const double p = probability(inputs.row(row));
            for (std::size_t i = 0; i < size; ++i) {
                gradient[i] += (outcomes[row] - p) * input[i];
                const double weighted = p * (1 - p) * input[i];
                for (std::size_t j = 0; j < size; ++j) {
                    curvature(i, j) += weighted * input[j];
                }
            }
        }
        const std::vector<double> change = solveSymmetric(curvature, gradient);
        std::ranges::transform(m_coefficients, change, m_coefficients.begin(), std::plus());
        if (std::ranges::all_of(change, [](double value) { return std::abs(value) < 1e-4; })) {
            break;
        }
    }
}

double LogisticModel::probability(std::span<const float> input) const {
    const double logOdds =
        std::inner_product(input.begin(), input.end(), m_coefficients.begin(), m_coefficients.back());
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace hashmark
