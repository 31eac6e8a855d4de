#pragma once

#include "numerics/binning.h"

namespace hashmark {

struct Split {
    std::uint16_t column = 0;
    /// A row goes right if its bin is above this. By default none does.
    std::int8_t threshold = FeatureBins::missingHigh;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(column, threshold);
    }
};

/// Complete binary trees of one depth. Node 1 is the root and node n has the children 2n and 2n + 1.
///
/// They are scored four levels at a time, so a shallower tree is stored with splits that send every row left.
struct Forest {
    static constexpr std::size_t minDepth = 4;
    static constexpr std::size_t maxDepth = 8;

    std::size_t depth = minDepth;
    /// `leafCount()` for each tree, of which the first is unused.
    std::vector<Split> splits;
    /// Twice as many: what each node would add to the score if it were a leaf.
    std::vector<float> values;

    [[nodiscard]] std::size_t leafCount() const { return std::size_t{1} << depth; }
    [[nodiscard]] std::size_t size() const { return splits.size() / leafCount(); }
    [[nodiscard]] const Split* splitsOf(std::size_t tree) const { return &splits[tree * leafCount()]; }
    [[nodiscard]] const float* valuesOf(std::size_t tree) const { return &values[2 * tree * leafCount()]; }

    void resize(std::size_t trees) {
        splits.resize(trees * leafCount());
        values.resize(2 * splits.size());
    }

    [[nodiscard]] std::size_t leafOf(std::size_t tree, const BinnedData& data, std::size_t row) const {
        std::size_t node = 1;
        while (node < leafCount()) {
            const Split& split = splitsOf(tree)[node];
            node = 2 * node + (data.column(split.column)[row] > split.threshold ? 1 : 0);
        }
        return node;
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(depth, splits, values);
    }
};

/// Adds the leaves of the trees from `firstTree` on to `scores`, which has `data.paddedRows()` elements.
void addLeaves(const Forest& forest, std::size_t firstTree, const BinnedData& data, std::span<float> scores);

} // namespace hashmark
