#include "numerics/similarity.h"

#include <boost/math/distributions/chi_squared.hpp>

#include <algorithm>
#include <cmath>

namespace hashmark {
namespace {

constexpr std::size_t tableSize = 1024;
constexpr double tabulatedDeviations = 6;

} // namespace

Similarity::Similarity(double mean, double variance) : m_logTails(tableSize) {
    mean = std::max(mean, 1e-9);
    using namespace boost::math;
    using InDoubles = policies::policy<policies::promote_double<false>>;
    const double freedom = std::clamp(2 * mean * mean / std::max(variance, 1e-30), 1.0, 1000.0);
    const chi_squared_distribution<double, InDoubles> distribution(freedom);
    const double step = (freedom + tabulatedDeviations * std::sqrt(2 * freedom)) / tableSize;
    m_step = static_cast<float>(step * mean / freedom);
    for (std::size_t i = 0; i < tableSize; ++i) {
        // Through the lower tail, which keeps its precision where near neighbours lie.
        m_logTails[i] = static_cast<float>(std::log1p(-cdf(distribution, step * static_cast<double>(i))));
    }
}

float Similarity::logTail(float squaredDistance) const {
    const float place = squaredDistance / m_step;
    // Past the table the logarithm is close to a straight line, so the last step carries on.
    const auto low = static_cast<std::size_t>(std::min(place, static_cast<float>(tableSize - 2)));
    return m_logTails[low] + (place - static_cast<float>(low)) * (m_logTails[low + 1] - m_logTails[low]);
}

} // namespace hashmark
