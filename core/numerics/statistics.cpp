#include "numerics/statistics.h"

#include "numerics/matrix.h"

#include <numeric>

namespace hashmark {

double correlation(std::span<const float> a, std::span<const float> b) {
    const auto count = static_cast<double>(a.size());
    const double meanA = std::ranges::fold_left(a, 0.0, std::plus{}) / count;
    const double meanB = std::ranges::fold_left(b, 0.0, std::plus{}) / count;
    double aa = 0;
    double bb = 0;
    double ab = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        aa += (a[i] - meanA) * (a[i] - meanA);
        bb += (b[i] - meanB) * (b[i] - meanB);
        ab += (a[i] - meanA) * (b[i] - meanB);
    }
    constexpr double roundingNoise = 1e-12;
    return aa > roundingNoise && bb > roundingNoise ? ab / std::sqrt(aa * bb) : 0;
}

float quantile(std::span<const float> sorted, double probability) {
    const double place = probability * static_cast<double>(sorted.size() - 1);
    const auto low = static_cast<std::size_t>(place);
    const auto share = static_cast<float>(place - static_cast<double>(low));
    return std::lerp(sorted[low], sorted[std::min(low + 1, sorted.size() - 1)], share);
}

Interpolation::Interpolation(std::span<const float> knots, float x) {
    const auto above = static_cast<std::size_t>(std::ranges::upper_bound(knots, x) - knots.begin());
    m_low = above > 0 ? above - 1 : 0;
    m_high = std::min(above, knots.size() - 1);
    m_share = m_low < m_high ? (x - knots[m_low]) / (knots[m_high] - knots[m_low]) : 0;
}

PercentileScale::PercentileScale(std::vector<float> sample) {
    std::erase_if(sample, [](float value) { return !isKnown(value); });
    std::ranges::sort(sample);
    // Values between knots are interpolated, which keeps the scale small at a cost of under 0.002 in rank.
    constexpr std::ptrdiff_t resolution = 512;
    const std::ptrdiff_t stride = std::ssize(sample) / resolution;
    std::ptrdiff_t nextKnot = 0;
    for (auto tie = sample.begin(); tie != sample.end();) {
        const auto tieEnd = std::find_if(tie, sample.end(), [&](float value) { return value != *tie; });
        const std::ptrdiff_t first = tie - sample.begin();
        const std::ptrdiff_t last = tieEnd - sample.begin();
        if (last > nextKnot || tieEnd == sample.end()) {
            m_values.push_back(*tie);
            m_ranks.push_back(static_cast<float>(first + last) / static_cast<float>(2 * sample.size()));
            nextKnot = last - first > stride ? last : last + stride;
        }
        tie = tieEnd;
    }
}

float PercentileScale::operator()(float value) const {
    if (empty() || !isKnown(value)) {
        return missing;
    }
    return Interpolation(m_values, value)([this](std::size_t knot) { return m_ranks[knot]; });
}

} // namespace hashmark
