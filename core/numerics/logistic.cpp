#include "numerics/logistic.h"

#include "numerics/kernels.h"
#include "numerics/linear_algebra.h"

#include <numeric>

namespace hashmark {

LogisticModel::LogisticModel(const Matrix<float>& inputs, std::span<const float> outcomes, double ridge,
                             std::span<const float> offsets)
    : m_coefficients(inputs.columns() + 1) {
    constexpr int maxNewtonSteps = 30;
    constexpr std::size_t blockRows = 200;
    const std::size_t size = m_coefficients.size();
    for (int step = 0; step < maxNewtonSteps; ++step) {
        Matrix<double> curvature(size, size);
        std::vector<double> gradient(size);
        for (std::size_t i = 0; i < size; ++i) {
            curvature(i, i) = ridge;
            gradient[i] = -ridge * m_coefficients[i];
        }
        // A block at a time, turned on its side, so that the sums of products are one fast kernel.
        for (std::size_t first = 0; first < inputs.rows(); first += blockRows) {
            Matrix<float> scaled(size, std::min(blockRows, inputs.rows() - first));
            for (std::size_t column = 0; column < scaled.columns(); ++column) {
                const std::span<const float> input = inputs.row(first + column);
                const double p = logistic(logOdds(input) + (offsets.empty() ? 0 : offsets[first + column]));
                const double residual = outcomes[first + column] - p;
                const auto scale = static_cast<float>(std::sqrt(p * (1 - p)));
                for (std::size_t i = 0; i < input.size(); ++i) {
                    gradient[i] += residual * input[i];
                    scaled(i, column) = scale * input[i];
                }
                gradient.back() += residual;
                scaled(size - 1, column) = scale;
            }
            std::ranges::transform(curvature.values(), dotProducts(scaled, scaled).values(), curvature.values().begin(),
                                   std::plus());
        }
        const std::vector<double> change = solveSymmetric(curvature, gradient);
        // A full step from far away can overshoot into the flat tails.
        double longest = 2;
        for (const double value : change) {
            longest = std::max(longest, std::abs(value));
        }
        std::ranges::transform(m_coefficients, change, m_coefficients.begin(),
                               [&](double b, double value) { return b + value * 2 / longest; });
        if (std::ranges::all_of(change, [](double value) { return std::abs(value) < 1e-3; })) {
            break;
        }
    }
}

double LogisticModel::logOdds(std::span<const float> input) const {
    return std::inner_product(input.begin(), input.end(), m_coefficients.begin(), m_coefficients.back());
}

} // namespace hashmark
