#include "numerics/loess.h"

#include "numerics/statistics.h"

#include <algorithm>
#include <numbers>

namespace hashmark {

std::size_t Loess::windowStart(double x, std::size_t count) const {
    std::size_t low = 0;
    std::size_t high = m_x.size() - count;
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        if (x - m_x[middle] > m_x[middle + count] - x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Loess::Point Loess::at(double x, double span) const {
    const auto wanted = static_cast<std::size_t>(span * static_cast<double>(m_x.size()) + 1e-5);
    const std::size_t count = std::min(std::max<std::size_t>(wanted, 3), m_x.size());
    std::size_t first = windowStart(x, count);
    std::size_t last = first + count;
    // The slack keeps some weight on a window that consists of ties.
    const double reach = std::max(x - m_x[first], m_x[last - 1] - x) * (1 + 1e-7) + 1e-30;
    if (m_x[first] == m_x[last - 1]) {
        const auto [tieBegin, tieEnd] = std::ranges::equal_range(m_x, m_x[first]);
        first = static_cast<std::size_t>(tieBegin - m_x.begin());
        last = static_cast<std::size_t>(tieEnd - m_x.begin());
    }

    // Weighted sums of 1, u, u^2, y and uy, and the first three again under squared weights.
    double w0 = 0, w1 = 0, w2 = 0, wy = 0, wuy = 0, v0 = 0, v1 = 0, v2 = 0;
    const double inverseReach = 1 / reach;
#pragma omp simd reduction(+ : w0, w1, w2, wy, wuy, v0, v1, v2)
    for (std::size_t i = first; i < last; ++i) {
        const double u = (m_x[i] - x) * inverseReach;
        const double inner = 1 - std::abs(u) * u * u;
        const double weight = inner * inner * inner;
        const double moment = weight * u;
        w0 += weight;
        w1 += moment;
        w2 += moment * u;
        wy += weight * m_y[i];
        wuy += moment * m_y[i];
        v0 += weight * weight;
        v1 += weight * moment;
        v2 += moment * moment;
    }

    // An observation's share of the fit is weight * (level + tilt * u). Without spread in u, fit a constant.
    const double determinant = w0 * w2 - w1 * w1;
    const bool sloped = determinant > 1e-10 * w0 * w0;
    const double level = sloped ? w2 / determinant : 1 / w0;
    const double tilt = sloped ? -w1 / determinant : 0;
    const double squaredShares = level * level * v0 + 2 * level * tilt * v1 + tilt * tilt * v2;
    return {level * wy + tilt * wuy, std::sqrt(std::max(squaredShares, 0.0)), level};
}

std::vector<float> Loess::knots(std::size_t count) const {
    std::vector<float> places(count);
    for (std::size_t i = 0; i < count; ++i) {
        const double angle = std::numbers::pi * static_cast<double>(i) / static_cast<double>(count - 1);
        places[i] = quantile(m_x, (1 - std::cos(angle)) / 2);
    }
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

double Loess::crossValidatedError(std::span<const float> knots, double span) const {
    std::vector<Point> curve;
    curve.reserve(knots.size());
    for (const float knot : knots) {
        curve.push_back(at(knot, span));
    }
    double sum = 0;
    std::size_t low = 0;
    for (std::size_t i = 0; i < m_x.size(); ++i) {
        while (low + 2 < knots.size() && m_x[i] > knots[low + 1]) {
            ++low;
        }
        const std::size_t high = std::min(low + 1, knots.size() - 1);
        const double share = high > low ? (m_x[i] - knots[low]) / (knots[high] - knots[low]) : 0;
        const double value = curve[low].value + share * (curve[high].value - curve[low].value);
        const double leverage = curve[low].leverage + share * (curve[high].leverage - curve[low].leverage);
        const double error = (m_y[i] - value) / std::max(1 - leverage, 1e-3);
        sum += error * error;
    }
    return sum / static_cast<double>(m_x.size());
}

} // namespace hashmark
