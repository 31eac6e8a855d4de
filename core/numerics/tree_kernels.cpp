#include "numerics/tree_kernels.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "numerics/tree_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

static_assert(std::endian::native == std::endian::little, "packed slopes are read as pairs of 32-bit halves");

HWY_BEFORE_NAMESPACE();
namespace hashmark::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

SlopeUnits packSlopes(Loss loss, std::size_t size, const float* scores, const float* targets, const float* weights,
                      float* scratch, PackedSlopes* slopes) {
    const hn::CappedTag<float, 16> d;
    const hn::RebindToSigned<decltype(d)> integers;
    const auto one = hn::Set(d, 1);
    auto gradientSums = hn::Zero(d);
    auto curvatureSums = hn::Zero(d);
    for (std::size_t i = 0; i < size; i += hn::Lanes(d)) {
        auto predicted = hn::LoadU(d, scores + i);
        const auto weight = hn::LoadU(d, weights + i);
        auto curvature = weight;
        if (loss == Loss::Bernoulli) {
            const auto logOdds = hn::Clamp(predicted, hn::Set(d, -15), hn::Set(d, 15));
            predicted = hn::Div(one, hn::Add(one, hn::Exp(d, hn::Neg(logOdds))));
            curvature = hn::Mul(weight, hn::Mul(predicted, hn::Sub(one, predicted)));
        }
        const auto gradient = hn::Mul(weight, hn::Sub(hn::LoadU(d, targets + i), predicted));
        hn::StoreU(gradient, d, scratch + i);
        hn::StoreU(curvature, d, scratch + size + i);
        gradientSums = hn::Add(gradientSums, hn::Abs(gradient));
        curvatureSums = hn::Add(curvatureSums, curvature);
    }
    // A power of two that keeps any sum under 2^30, so that the order of the sums above hardly ever matters.
    const auto unitFor = [&](hn::Vec<decltype(d)> sums) HWY_ATTR {
        return std::ldexp(1.0F, std::ilogb(std::max(hn::GetLane(hn::SumOfLanes(d, sums)), 1e-20F)) - 29);
    };
    const SlopeUnits units{unitFor(gradientSums), unitFor(curvatureSums)};
    for (std::size_t i = 0; i < size; i += hn::Lanes(d)) {
        const auto whole = [&](const float* values, float unit)
                               HWY_ATTR { return hn::NearestInt(hn::Mul(hn::LoadU(d, values), hn::Set(d, 1 / unit))); };
        hn::StoreInterleaved2(whole(scratch + size + i, units.curvature), whole(scratch + i, units.gradient), integers,
                              reinterpret_cast<std::int32_t*>(slopes + i));
    }
    return units;
}

/// Scattered additions gain nothing from vectors; what counts is that the loop over a row is unrolled.
template <class CellOf>
HWY_INLINE void scatter(const Matrix<std::uint16_t>& cells, std::size_t count, std::span<const std::uint32_t> rows,
                        const PackedSlopes* slopes, std::span<PackedSlopes> sums, CellOf cellOf) {
    PackedSlopes* HWY_RESTRICT histogram = sums.data();
    constexpr std::size_t lookAhead = 12;
    const std::uint16_t* first = cells.values().data();
    const std::size_t stride = cells.columns();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        hwy::Prefetch(first + stride * rows[std::min(i + lookAhead, rows.size() - 1)]);
        const std::uint16_t* row = first + stride * rows[i];
        const PackedSlopes slope = slopes[rows[i]];
#pragma GCC unroll 8
        for (std::size_t j = 0; j < count; ++j) {
            histogram[cellOf(row, j)] += slope;
        }
    }
}

void fillHistogram(const Matrix<std::uint16_t>& cells, std::span<const std::uint16_t> features,
                   std::span<const std::uint32_t> rows, const PackedSlopes* slopes, std::span<PackedSlopes> histogram) {
    std::ranges::fill(histogram, 0);
    if (features.empty()) {
        scatter(cells, cells.columns(), rows, slopes, histogram,
                [](const std::uint16_t* row, std::size_t j) { return row[j]; });
    } else {
        scatter(cells, features.size(), rows, slopes, histogram,
                [chosen = features.data()](const std::uint16_t* row, std::size_t j) { return row[chosen[j]]; });
    }
}

void subtractHistogram(std::span<PackedSlopes> whole, const PackedSlopes* part) {
    const hn::CappedTag<PackedSlopes, FeatureGroup::width> d;
    for (std::size_t i = 0; i < whole.size(); i += hn::Lanes(d)) {
        hn::StoreU(hn::Sub(hn::LoadU(d, &whole[i]), hn::LoadU(d, part + i)), d, &whole[i]);
    }
}

/// Searches some lanes of a group, with the bins from `candidate.missingGoesRight` on running from the left.
HWY_INLINE void searchLanes(const PackedSlopes* cells, const FeatureGroup& group, PackedSlopes total,
                            const SplitRules& rules, BestSplit candidate, BestSplit& best) {
    const hn::CappedTag<float, FeatureGroup::width> d;
    const hn::RebindToSigned<decltype(d)> integers;
    // All in packed units; only the winning score is converted.
    const auto totalGradient = hn::Set(d, static_cast<float>(total >> 32));
    const auto totalCurvature = hn::Set(d, static_cast<float>(static_cast<std::int32_t>(total)));
    const auto ridge = hn::Set(d, rules.ridge / rules.units.curvature);
    const auto least = hn::Set(d, std::max(rules.minCurvature / rules.units.curvature, 256.0F));

    auto gradients = hn::Zero(integers);
    auto curvatures = hn::Zero(integers);
    auto scores = hn::Zero(d);
    auto bins = hn::Zero(d);
    for (std::size_t bin = candidate.missingGoesRight ? 1 : 0; bin + 1 < group.bins; ++bin) {
        auto curvature = hn::Zero(integers);
        auto gradient = hn::Zero(integers);
        hn::LoadInterleaved2(integers, reinterpret_cast<const std::int32_t*>(cells + bin * FeatureGroup::width),
                             curvature, gradient);
        gradients = hn::Add(gradients, gradient);
        curvatures = hn::Add(curvatures, curvature);
        const auto leftGradient = hn::ConvertTo(d, gradients);
        const auto leftCurvature = hn::ConvertTo(d, curvatures);
        const auto rightGradient = hn::Sub(totalGradient, leftGradient);
        const auto rightCurvature = hn::Sub(totalCurvature, leftCurvature);
        const auto left = hn::Add(leftCurvature, ridge);
        const auto right = hn::Add(rightCurvature, ridge);
        const auto sum = hn::MulAdd(hn::Mul(leftGradient, leftGradient), right,
                                    hn::Mul(hn::Mul(rightGradient, rightGradient), left));
        const auto score = hn::IfThenElseZero(hn::Ge(hn::Min(leftCurvature, rightCurvature), least),
                                              hn::Div(sum, hn::Mul(left, right)));
        bins = hn::IfThenElse(hn::Gt(score, scores), hn::Set(d, static_cast<float>(static_cast<int>(bin))), bins);
        scores = hn::Max(scores, score);
    }

    std::array<float, FeatureGroup::width> laneScores{};
    std::array<float, FeatureGroup::width> laneBins{};
    hn::StoreU(hn::Mul(scores, hn::LoadU(d, &group.usable[candidate.lane])), d, laneScores.data());
    hn::StoreU(bins, d, laneBins.data());
    for (std::size_t i = 0; i < hn::Lanes(d); ++i, ++candidate.lane) {
        if (laneScores[i] > best.score) {
            best = candidate;
            best.score = laneScores[i];
            best.lastLeftBin = static_cast<std::size_t>(laneBins[i]);
        }
    }
}

BestSplit findBestSplit(const PackedSlopes* histogram, std::span<const FeatureGroup> groups, PackedSlopes total,
                        const SplitRules& rules) {
    BestSplit best;
    for (const bool missingGoesRight : {false, true}) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            for (std::size_t lane = 0; lane < FeatureGroup::width && (groups[i].hasMissing || !missingGoesRight);
                 lane += hn::Lanes(hn::CappedTag<float, FeatureGroup::width>())) {
                searchLanes(histogram + groups[i].start + lane, groups[i], total, rules,
                            {0, i, lane, 0, missingGoesRight}, best);
            }
        }
    }
    best.score *= rules.units.gradient / rules.units.curvature * rules.units.gradient;
    return best;
}

void divideRows(const std::int8_t* column, std::int8_t threshold, std::span<const std::uint64_t> parent,
                std::uint64_t* left, std::uint64_t* right) {
    const hn::CappedTag<std::int8_t, 64> d;
    for (std::size_t word = 0; word < parent.size(); ++word) {
        std::uint64_t above = 0;
        for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(d)) {
            std::uint64_t bits = 0;
            hn::StoreMaskBits(d, hn::Gt(hn::LoadU(d, column + 64 * word + lane), hn::Set(d, threshold)),
                              reinterpret_cast<std::uint8_t*>(&bits));
            above |= bits << lane;
        }
        left[word] = parent[word] & ~above;
        right[word] = parent[word] & above;
    }
}

std::size_t listRows(std::span<const std::uint64_t> set, std::uint32_t* rows) {
    std::size_t count = 0;
    for (std::size_t word = 0; word < set.size(); ++word) {
        std::uint64_t bits = set[word];
        std::uint32_t* next = rows + count;
        count += static_cast<std::size_t>(std::popcount(bits));
        // Eight at a time, needed or not, which spares a hard-to-predict branch for every row.
        do {
            for (int i = 0; i < 8; ++i, bits &= bits - 1) {
                *next++ = static_cast<std::uint32_t>(64 * word + static_cast<std::size_t>(std::countr_zero(bits)));
            }
        } while (bits != 0);
    }
    return count;
}

} // namespace hashmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hashmark {

HWY_EXPORT(packSlopes);
HWY_EXPORT(fillHistogram);
HWY_EXPORT(subtractHistogram);
HWY_EXPORT(findBestSplit);
HWY_EXPORT(divideRows);
HWY_EXPORT(listRows);

SlopeUnits packSlopes(Loss loss, std::span<const float> scores, std::span<const float> targets,
                      std::span<const float> weights, std::span<float> scratch, std::span<PackedSlopes> slopes) {
    return HWY_DYNAMIC_DISPATCH(packSlopes)(loss, scores.size(), scores.data(), targets.data(), weights.data(),
                                            scratch.data(), slopes.data());
}

void fillHistogram(const Matrix<std::uint16_t>& cells, std::span<const std::uint16_t> features,
                   std::span<const std::uint32_t> rows, std::span<const PackedSlopes> slopes,
                   std::span<PackedSlopes> histogram) {
    HWY_DYNAMIC_DISPATCH(fillHistogram)(cells, features, rows, slopes.data(), histogram);
}

void subtractHistogram(std::span<PackedSlopes> whole, std::span<const PackedSlopes> part) {
    HWY_DYNAMIC_DISPATCH(subtractHistogram)(whole, part.data());
}

BestSplit findBestSplit(std::span<const PackedSlopes> histogram, std::span<const FeatureGroup> groups,
                        PackedSlopes total, const SplitRules& rules) {
    return HWY_DYNAMIC_DISPATCH(findBestSplit)(histogram.data(), groups, total, rules);
}

void divideRows(const BinnedData& data, Split split, std::span<const std::uint64_t> parent,
                std::span<std::uint64_t> left, std::span<std::uint64_t> right) {
    HWY_DYNAMIC_DISPATCH(divideRows)(data.column(split.column), split.threshold, parent, left.data(), right.data());
}

std::size_t listRows(std::span<const std::uint64_t> set, std::span<std::uint32_t> rows) {
    return HWY_DYNAMIC_DISPATCH(listRows)(set, rows.data());
}

} // namespace hashmark
#endif
