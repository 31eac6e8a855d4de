#pragma once

#include "numerics/matrix.h"

#include <cstdint>

namespace hashmark {

/// One input of the trees, cut into at most `maxBins` ranges that hold about as many rows each.
struct FeatureBins {
    static constexpr std::size_t maxBins = 126;
    /// Known values have bins from 1. A missing one is below them all in the feature's own column, and above them all
    /// in its mirror column, so that a split sends it either way with one comparison.
    static constexpr std::int8_t missingLow = 0;
    static constexpr std::int8_t missingHigh = 127;

    /// A value above `edges[i]` and no other has bin i + 2.
    std::vector<float> edges;
    /// Zero if no value was missing when the bins were made. A missing value then takes the median's bin.
    std::uint16_t mirrorColumn = 0;
    std::int8_t binOfMissing = missingLow;

    [[nodiscard]] std::size_t binCount() const { return edges.size() + 2; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(edges, mirrorColumn, binOfMissing);
    }
};

/// Rows as bin numbers, a column of bytes for each feature and then each mirror. Many fits can share one.
class BinnedData {
public:
    /// Columns are padded to a multiple of this, so that vector loops need no tail.
    static constexpr std::size_t rowMultiple = 64;

    BinnedData(std::vector<FeatureBins> features, const Matrix<float>& rows);

    [[nodiscard]] std::size_t rows() const { return m_rows; }
    [[nodiscard]] std::size_t paddedRows() const { return m_columns.columns(); }
    [[nodiscard]] const std::vector<FeatureBins>& features() const { return m_features; }
    [[nodiscard]] const std::int8_t* column(std::size_t index) const { return m_columns.row(index).data(); }
    [[nodiscard]] std::size_t featureOf(std::size_t column) const;

    /// Rows may repeat.
    [[nodiscard]] BinnedData selectRows(std::span<const std::size_t> rows) const;

private:
    BinnedData(std::vector<FeatureBins> features, std::size_t rows);

    std::vector<FeatureBins> m_features;
    std::size_t m_rows;
    Matrix<std::int8_t> m_columns;
};

/// Chooses at most `bins` bins for each column of `rows`.
std::vector<FeatureBins> chooseBins(const Matrix<float>& rows, std::size_t bins);

} // namespace hashmark
