#include "numerics/covariance.h"

#include "numerics/kernels.h"
#include "numerics/linear_algebra.h"

#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t maxRows = 3000;
constexpr int maxSteps = 20;

struct Estimate {
    Whitening whitening;
    double logDeterminant = 0;
};

/// The regularised mean and covariance of some rows.
Estimate estimate(const Matrix<float>& data, std::span<const std::size_t> rows, double maxCondition) {
    const std::size_t size = data.columns();
    const auto count = static_cast<float>(rows.size());
    std::vector<double> sums(size);
    for (const std::size_t row : rows) {
        std::ranges::transform(sums, data.row(row), sums.begin(), std::plus());
    }
    std::vector<float> centre(size);
    std::ranges::transform(sums, centre.begin(), [&](double sum) { return static_cast<float>(sum / count); });

    Matrix<float> deviations(size, rows.size());
    const float scale = 1 / std::sqrt(count);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t column = 0; column < size; ++column) {
            deviations(column, i) = (data(rows[i], column) - centre[column]) * scale;
        }
    }
    Eigensystem scatter = eigensystem(Matrix<double>(dotProducts(deviations, deviations)));

    constexpr double constantData = 1e-12;
    const double largest = scatter.values.back();
    const double ridge = largest < constantData
                             ? 1
                             : std::max((largest - maxCondition * scatter.values.front()) / (maxCondition - 1), 0.0);
    double logDeterminant = 0;
    for (double& value : scatter.values) {
        value += ridge;
        logDeterminant += std::log(value);
    }
    return {{std::move(centre), Matrix<float>(scatter.power(-0.5))}, logDeterminant};
}

/// The three quarters of the rows that lie nearest to `centre`, in their own order.
std::vector<std::size_t> innerRows(const Matrix<float>& points, std::span<const float> centre) {
    std::vector<std::pair<float, std::size_t>> distances(points.rows());
    for (std::size_t row = 0; row < points.rows(); ++row) {
        distances[row] = {squaredDistance(points.row(row), centre), row};
    }
    std::vector<std::size_t> rows((3 * points.rows() + 3) / 4);
    std::ranges::nth_element(distances, distances.begin() + std::ssize(rows) - 1);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i] = distances[i].second;
    }
    std::ranges::sort(rows);
    return rows;
}

/// Concentration steps: refit to the rows that the last fit finds most typical, while the determinant falls.
Estimate concentrate(const Matrix<float>& data, std::span<const std::size_t> start, double maxCondition) {
    constexpr double worthwhileFall = 1e-3;
    const std::vector<float> origin(data.columns());
    Estimate best = estimate(data, start, maxCondition);
    for (int step = 0; step < maxSteps; ++step) {
        Estimate next = estimate(data, innerRows(best.whitening.apply(data), origin), maxCondition);
        const double fall = (best.logDeterminant - next.logDeterminant) / static_cast<double>(data.columns());
        if (fall > 0) {
            best = std::move(next);
        }
        if (fall < worthwhileFall) {
            break;
        }
    }
    return best;
}

} // namespace

Matrix<float> Whitening::apply(Matrix<float> data) const {
    for (std::size_t row = 0; row < data.rows(); ++row) {
        std::ranges::transform(data.row(row), centre, data.row(row).begin(), std::minus());
    }
    return dotProducts(data, inverseRoot);
}

Whitening robustWhitening(const Matrix<float>& data, double maxCondition, Random random) {
    const Matrix<float> sample = data.selectRows(random.sample(data.rows(), maxRows));

    // Two starts that fail in different ways: around the coordinate-wise median, and under the classical estimate.
    std::vector<float> medians(sample.columns());
    for (std::size_t column = 0; column < sample.columns(); ++column) {
        std::vector<float> values = sample.column(column);
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        medians[column] = *middle;
    }
    std::vector<std::size_t> everyRow(sample.rows());
    std::ranges::iota(everyRow, 0);
    const Matrix<float> classical = estimate(sample, everyRow, maxCondition).whitening.apply(sample);

    Estimate first = concentrate(sample, innerRows(sample, medians), maxCondition);
    Estimate second = concentrate(sample, innerRows(classical, std::vector<float>(sample.columns())), maxCondition);
    return std::move(first.logDeterminant <= second.logDeterminant ? first : second).whitening;
}

} // namespace hashmark
