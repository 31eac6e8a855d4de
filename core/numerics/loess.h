#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace hashmark {

/// LOESS with local lines and tricube weights: R's `loess(degree = 1, surface = "direct")`.
///
/// Each point of the curve costs time in proportion to the span. For many points, evaluate it at `knots` and
/// interpolate, as `crossValidatedError` does.
class Loess {
public:
    struct Point {
        double value = 0;
        /// The standard error of `value` is this times the standard deviation of the noise.
        double errorFactor = 0;
        /// The weight that an observation at this very place has in `value`.
        double leverage = 0;
    };

    /// `x` ascends and is not empty. Both sequences must outlive this object.
    Loess(std::span<const float> x, std::span<const float> y) : m_x(x), m_y(y) {}

    /// The curve at `x`, fitted to the nearest share `span` of the observations.
    [[nodiscard]] Point at(double x, double span) const;

    /// At most `count` strictly ascending places that follow the data, closer together toward both ends.
    [[nodiscard]] std::vector<float> knots(std::size_t count) const;

    /// The mean squared leave-one-out error of the curve interpolated between `knots`.
    [[nodiscard]] double crossValidatedError(std::span<const float> knots, double span) const;

    /// The index of the first of the `count` observations nearest to `x`.
    [[nodiscard]] std::size_t windowStart(double x, std::size_t count) const;

private:
    std::span<const float> m_x;
    std::span<const float> m_y;
};

} // namespace hashmark
