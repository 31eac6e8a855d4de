#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace hashmark {

/// Running mean and variance (Welford's method).
class Moments {
public:
    void add(double value) {
        ++m_count;
        const double step = value - m_mean;
        m_mean += step / m_count;
        m_squares += step * (value - m_mean);
    }

    [[nodiscard]] double count() const { return m_count; }
    [[nodiscard]] double mean() const { return m_mean; }
    [[nodiscard]] double variance() const { return m_count > 1 ? m_squares / (m_count - 1) : 0; }
    [[nodiscard]] double rootMeanSquare() const {
        return m_count > 0 ? std::sqrt(m_mean * m_mean + m_squares / m_count) : 0;
    }

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

/// Pearson's correlation, or zero where either side is constant.
double correlation(std::span<const float> a, std::span<const float> b);

/// The quantile of ascending values, interpolated between its two neighbours (R's default).
float quantile(std::span<const float> sorted, double probability);

/// A point between two knots of a piecewise-linear function, which is flat beyond its ends.
class Interpolation {
public:
    /// `knots` ascend strictly, and there is at least one.
    Interpolation(std::span<const float> knots, float x);

    /// The function's value, given `valueAt(knot index)`.
    template <class ValueAt>
    float operator()(const ValueAt& valueAt) const {
        return std::lerp(static_cast<float>(valueAt(m_low)), static_cast<float>(valueAt(m_high)), m_share);
    }

private:
    std::size_t m_low = 0;
    std::size_t m_high = 0;
    float m_share = 0;
};

/// Turns values into their percentile ranks, 0 to 1, within a reference sample. Ties share their middle rank.
class PercentileScale {
public:
    PercentileScale() = default;
    /// Missing values in `sample` are left out.
    explicit PercentileScale(std::vector<float> sample);

    [[nodiscard]] bool empty() const { return m_values.empty(); }
    /// Missing for a missing value or an empty sample.
    float operator()(float value) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_values, m_ranks);
    }

private:
    std::vector<float> m_values;
    std::vector<float> m_ranks;
};

} // namespace hashmark
