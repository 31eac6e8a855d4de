#include "numerics/imputer.h"

#include "numerics/kernels.h"
#include "numerics/linear_algebra.h"
#include "numerics/statistics.h"

#include <map>
#include <string>

namespace hashmark {

Imputer::Imputer(const Matrix<float>& data) : m_means(data.columns()) {
    const std::size_t size = data.columns();
    if (size == 0) {
        return;
    }
    Matrix<float> deviations(size, data.rows());
    Matrix<float> known(size, data.rows());
    for (std::size_t column = 0; column < size; ++column) {
        Moments moments;
        for (const float value : data.column(column)) {
            if (isKnown(value)) {
                moments.add(value);
            }
        }
        m_means[column] = moments.mean();
        for (std::size_t row = 0; row < data.rows(); ++row) {
            if (isKnown(data(row, column))) {
                deviations(column, row) = static_cast<float>(data(row, column) - moments.mean());
                known(column, row) = 1;
            }
        }
    }
    Matrix<double> pairwise(dotProducts(deviations, deviations));
    const Matrix<float> pairs = dotProducts(known, known);
    std::ranges::transform(pairwise.values(), pairs.values(), pairwise.values().begin(),
                           [](double sum, double count) { return sum / std::max(count, 1.0); });

    // Covariances taken over different rows need not agree with each other; raising the small eigenvalues mends that.
    Eigensystem spectrum = eigensystem(pairwise);
    const double floor = std::max(2e-3 * spectrum.values.back(), 1e-9);
    for (double& value : spectrum.values) {
        value = std::max(value, floor);
    }
    m_covariance = spectrum.power(1);
}

Matrix<float> Imputer::fill(Matrix<float>& data) const {
    std::map<std::string, std::vector<std::size_t>> rowsByPattern;
    std::string pattern(data.columns(), '\0');
    for (std::size_t row = 0; row < data.rows(); ++row) {
        std::ranges::transform(data.row(row), pattern.begin(), [](float value) { return isKnown(value) ? 'k' : '?'; });
        rowsByPattern[pattern].push_back(row);
    }

    Matrix<float> variances(data.rows(), data.columns());
    for (const auto& [cells, rows] : rowsByPattern) {
        std::vector<std::size_t> known;
        std::vector<std::size_t> unknown;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            (cells[column] == 'k' ? known : unknown).push_back(column);
        }
        Matrix<double> amongKnown(known.size(), known.size());
        for (std::size_t i = 0; i < known.size(); ++i) {
            std::ranges::copy(select(m_covariance.column(known[i]), known), amongKnown.row(i).begin());
        }
        for (const std::size_t column : unknown) {
            const std::vector<double> withKnown = select(m_covariance.column(column), known);
            const std::vector<double> slopes = solveSymmetric(amongKnown, withKnown);
            double variance = m_covariance(column, column);
            for (std::size_t i = 0; i < known.size(); ++i) {
                variance -= slopes[i] * withKnown[i];
            }
            for (const std::size_t row : rows) {
                double value = m_means[column];
                for (std::size_t i = 0; i < known.size(); ++i) {
                    value += slopes[i] * (data(row, known[i]) - m_means[known[i]]);
                }
                data(row, column) = static_cast<float>(value);
                variances(row, column) = static_cast<float>(std::max(variance, 0.0));
            }
        }
    }
    return variances;
}

} // namespace hashmark
