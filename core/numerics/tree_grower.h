#pragma once

#include "numerics/boosting.h"

namespace hashmark {

/// Grows trees on one table, depth first, building the histogram of each split's smaller side only.
class TreeGrower {
public:
    /// Both must outlive this object.
    TreeGrower(const BinnedData& data, const BoostingOptions& options);

    /// Appends a tree to `forest`, and adds each split's gain to its feature's element of `gains`.
    void grow(std::span<const PackedSlopes> slopes, SlopeUnits units, Random& random, Forest& forest,
              std::span<float> gains);

private:
    void sampleRows(Random& random);
    void sampleFeatures(Random& random);
    void fill(std::size_t set, std::size_t histogram);
    /// The node's rows are in row `set` of `m_sets`. Histograms after its own are free.
    void growNode(std::size_t node, std::size_t set, std::size_t histogram, PackedSlopes total);
    [[nodiscard]] float valueOf(PackedSlopes total) const;

    const BinnedData& m_data;
    const BoostingOptions& m_options;
    /// The features, those with most bins first, so that a group's lanes are about equally long.
    std::vector<std::size_t> m_order;
    std::vector<FeatureGroup> m_groups;
    /// For each row, and each feature in that order, its cell of a histogram.
    Matrix<std::uint16_t> m_cells;
    std::vector<std::uint16_t> m_sampledFeatures;
    Matrix<PackedSlopes> m_histograms;
    /// Sets of rows: the tree's sample, then two children for each level.
    Matrix<std::uint64_t> m_sets;
    std::vector<std::uint32_t> m_rows;

    // Of the tree being grown.
    std::span<const PackedSlopes> m_slopes;
    SplitRules m_rules;
    std::span<Split> m_splits;
    std::span<float> m_values;
    std::span<float> m_gains;
};

} // namespace hashmark
