#include "numerics/standardiser.h"

#include "numerics/statistics.h"

namespace hashmark {

Standardiser::Standardiser(const Matrix<float>& reference) {
    constexpr double fewestValues = 8;
    std::vector<Moments> columns(reference.columns());
    for (std::size_t row = 0; row < reference.rows(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (isKnown(reference(row, column))) {
                columns[column].add(reference(row, column));
            }
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const Moments& values = columns[column];
        m_means.push_back(static_cast<float>(values.mean()));
        m_deviations.push_back(values.count() >= fewestValues ? static_cast<float>(std::sqrt(values.variance())) : 0);
        const auto share = static_cast<float>(1 - values.count() / static_cast<double>(reference.rows()));
        const auto isAlike = [&](float other) { return std::abs(other - share) < 0.005F; };
        if (share > 0.02F && m_deviations.back() > 0 && std::ranges::none_of(m_missingShares, isAlike)) {
            m_flagged.push_back(column);
            m_missingShares.push_back(share);
        }
    }
}

Matrix<float> Standardiser::apply(Matrix<float> table) const {
    for (std::size_t row = 0; row < table.rows(); ++row) {
        for (std::size_t column = 0; column < m_means.size(); ++column) {
            float& value = table(row, column);
            value = (value - m_means[column]) * (m_deviations[column] > 0 ? 1 / m_deviations[column] : 0);
        }
    }
    return table;
}

Matrix<float> Standardiser::complete(const Matrix<float>& table) const {
    constexpr float widest = 5;
    const Matrix<float> scaled = apply(table);
    Matrix<float> result(table.rows(), m_means.size() + m_flagged.size());
    for (std::size_t row = 0; row < table.rows(); ++row) {
        std::ranges::transform(scaled.row(row), result.row(row).begin(),
                               [&](float value) { return isKnown(value) ? std::clamp(value, -widest, widest) : 0; });
        for (std::size_t i = 0; i < m_flagged.size(); ++i) {
            result(row, m_means.size() + i) = (isKnown(table(row, m_flagged[i])) ? 0.0F : 1.0F) - m_missingShares[i];
        }
    }
    return result;
}

} // namespace hashmark
