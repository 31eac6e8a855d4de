#pragma once

#include "numerics/forest.h"

#include <array>

/// The inner loops of growing one tree.
namespace hashmark {

enum class Loss : std::uint8_t { Squared, Bernoulli };

/// A gradient in the high 32 bits and a curvature in the low ones, as scaled whole numbers. One addition sums both,
/// and sums are exact, so a histogram less one child's is precisely the other's.
using PackedSlopes = std::int64_t;

/// What one unit of each half of `PackedSlopes` is worth.
struct SlopeUnits {
    float gradient = 1;
    float curvature = 1;
};

/// All spans have one size, a multiple of `BinnedData::rowMultiple`. `scratch` has twice that.
SlopeUnits packSlopes(Loss loss, std::span<const float> scores, std::span<const float> targets,
                      std::span<const float> weights, std::span<float> scratch, std::span<PackedSlopes> slopes);

/// Histograms hold features in groups, the same bin of a group's features side by side, so that a vector searches the
/// whole group at once.
struct FeatureGroup {
    static constexpr std::size_t width = 8;

    /// Where its first bin lies in a histogram, and the most bins that any of its features has.
    std::size_t start = 0;
    std::size_t bins = 0;
    bool hasMissing = false;
    /// For each lane: 1 if this tree may split on it, else 0.
    std::array<float, width> usable{};
};

/// Adds the slopes of `rows` to their cells. Row r has the cells `cells(r, feature)` for each of `features`, or for
/// every feature if there are none.
void fillHistogram(const Matrix<std::uint16_t>& cells, std::span<const std::uint16_t> features,
                   std::span<const std::uint32_t> rows, std::span<const PackedSlopes> slopes,
                   std::span<PackedSlopes> histogram);

void subtractHistogram(std::span<PackedSlopes> whole, std::span<const PackedSlopes> part);

struct SplitRules {
    SlopeUnits units;
    float ridge = 1;
    float minCurvature = 1;
};

struct BestSplit {
    /// The sum over both sides of gradient squared over curvature. Zero if no split is allowed.
    float score = 0;
    std::size_t group = 0;
    std::size_t lane = 0;
    std::size_t lastLeftBin = 0;
    bool missingGoesRight = false;
};

BestSplit findBestSplit(std::span<const PackedSlopes> histogram, std::span<const FeatureGroup> groups,
                        PackedSlopes total, const SplitRules& rules);

/// Divides a set of rows, a bit for each, by a split.
void divideRows(const BinnedData& data, Split split, std::span<const std::uint64_t> parent,
                std::span<std::uint64_t> left, std::span<std::uint64_t> right);

/// Writes the rows of a set in order, and returns how many. `rows` needs room for every row, and 64 more.
std::size_t listRows(std::span<const std::uint64_t> set, std::span<std::uint32_t> rows);

} // namespace hashmark
