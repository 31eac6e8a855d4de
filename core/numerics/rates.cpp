#include "numerics/rates.h"

#include <boost/math/special_functions/gamma.hpp>

namespace hashmark {

RateRatio shrunkRatio(double observed, double expected, double spread) {
    const double prior = 1 / (spread * spread);
    const double shape = observed + prior;
    // Wilson and Hilferty's cube, which is good to a tenth of a percent for such shapes.
    const auto quantile = [&](double z) {
        return shape * std::pow(1 - 1 / (9 * shape) + z / (3 * std::sqrt(shape)), 3);
    };
    constexpr double normal90 = 1.281552;
    return {shape / (expected + prior), quantile(-normal90) / (expected + prior),
            quantile(normal90) / (expected + prior)};
}

double chanceOfSoExtreme(double observed, double expected) {
    if (expected <= 0) {
        return 1;
    }
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    const double atMost = boost::math::gamma_q(observed + 1, expected, InDoubles());
    const double atLeast = observed > 0 ? boost::math::gamma_p(observed, expected, InDoubles()) : 1;
    return std::min(2 * std::min(atMost, atLeast), 1.0);
}

} // namespace hashmark
