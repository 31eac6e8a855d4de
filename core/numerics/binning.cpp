#include "numerics/binning.h"

#include <bit>
#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t rowsToSort = 30'000;

std::size_t columnCount(const std::vector<FeatureBins>& features) {
    const auto mirrors =
        std::ranges::count_if(features, [](const FeatureBins& bins) { return bins.mirrorColumn != 0; });
    return features.size() + static_cast<std::size_t>(mirrors);
}

/// A value that is common enough gets a bin to itself, and the others share the remaining bins evenly.
std::vector<float> edgesOf(const std::vector<float>& sorted, std::size_t bins) {
    std::vector<std::size_t> steps;
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        if (sorted[i - 1] < sorted[i]) {
            steps.push_back(i);
        }
    }
    std::vector<float> edges;
    std::size_t binStart = 0;
    for (std::size_t i = 0; i < steps.size() && edges.size() + 1 < bins; ++i) {
        const std::size_t binsLeft = bins - edges.size();
        if (steps.size() - i < binsLeft || (steps[i] - binStart) * binsLeft >= sorted.size() - binStart) {
            const float below = sorted[steps[i] - 1];
            const float middle = std::midpoint(below, sorted[steps[i]]);
            edges.push_back(middle < sorted[steps[i]] ? middle : below);
            binStart = steps[i];
        }
    }
    return edges;
}

} // namespace

std::vector<FeatureBins> chooseBins(const Matrix<float>& rows, std::size_t bins) {
    std::vector<FeatureBins> features(rows.columns());
    // Odd, so that it is unlikely to fall in step with a pattern in the rows.
    const std::size_t stride = (rows.rows() / rowsToSort) | 1U;
    std::size_t nextMirror = features.size();
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        std::vector<float> values;
        for (std::size_t row = 0; row < rows.rows(); row += stride) {
            values.push_back(rows(row, feature));
        }
        const bool hasMissing = std::erase_if(values, [](float value) { return !isKnown(value); }) > 0;
        std::ranges::sort(values);
        FeatureBins& chosen = features[feature];
        chosen.edges = edgesOf(values, std::min(bins, FeatureBins::maxBins));
        if (hasMissing) {
            chosen.mirrorColumn = static_cast<std::uint16_t>(nextMirror++);
        } else if (!values.empty()) {
            const auto median = std::ranges::lower_bound(chosen.edges, values[values.size() / 2]);
            chosen.binOfMissing = static_cast<std::int8_t>(median - chosen.edges.begin() + 1);
        }
    }
    return features;
}

BinnedData::BinnedData(std::vector<FeatureBins> features, std::size_t rows)
    : m_features(std::move(features)), m_rows(rows),
      m_columns(columnCount(m_features), (rows + rowMultiple - 1) / rowMultiple * rowMultiple) {}

BinnedData::BinnedData(std::vector<FeatureBins> features, const Matrix<float>& rows)
    : BinnedData(std::move(features), rows.rows()) {
    // Padded to a power of two for a binary search without branches.
    Matrix<float> edges(m_features.size(), 128, std::numeric_limits<float>::infinity());
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        std::ranges::copy(m_features[feature].edges, edges.row(feature).begin());
    }
    constexpr std::size_t rowsInCache = 512;
    for (std::size_t first = 0; first < m_rows; first += rowsInCache) {
        for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
            const FeatureBins& bins = m_features[feature];
            const float* ownEdges = edges.row(feature).data();
            const std::size_t firstStep = std::bit_floor(bins.edges.size());
            for (std::size_t row = first; row < std::min(first + rowsInCache, m_rows); ++row) {
                const float value = rows(row, feature);
                std::size_t below = 0;
                for (std::size_t step = firstStep; step > 0; step /= 2) {
                    below += static_cast<std::size_t>(value > ownEdges[below + step - 1]) * step;
                }
                const auto bin = static_cast<std::int8_t>(below + 1);
                m_columns(feature, row) = isKnown(value) ? bin : bins.binOfMissing;
                if (bins.mirrorColumn != 0) {
                    m_columns(bins.mirrorColumn, row) = isKnown(value) ? bin : FeatureBins::missingHigh;
                }
            }
        }
    }
}

std::size_t BinnedData::featureOf(std::size_t column) const {
    if (column < m_features.size()) {
        return column;
    }
    return static_cast<std::size_t>(std::ranges::find(m_features, column, &FeatureBins::mirrorColumn) -
                                    m_features.begin());
}

BinnedData BinnedData::selectRows(std::span<const std::size_t> rows) const {
    BinnedData result(m_features, rows.size());
    for (std::size_t index = 0; index < m_columns.rows(); ++index) {
        std::ranges::transform(rows, result.m_columns.row(index).begin(),
                               [from = column(index)](std::size_t row) { return from[row]; });
    }
    return result;
}

} // namespace hashmark
