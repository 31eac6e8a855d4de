#pragma once

#include "numerics/random.h"

#include <functional>
#include <span>

namespace hashmark {

struct CmaesOptions {
    std::vector<double> start;
    /// The first generation's standard deviation: about a quarter of the range worth searching.
    double stepSize = 1;
    std::size_t maxEvaluations = 10'000;
    /// The search has converged once its widest axis is shorter than this.
    double tolerance = 1e-9;
};

struct CmaesResult {
    std::vector<double> best;
    double fitness = 0;
    std::size_t evaluations = 0;
    /// False where the budget of evaluations ran out first.
    bool converged = false;
};

/// Minimises `fitness` with the covariance matrix adaptation evolution strategy, (mu/mu_w, lambda)-CMA-ES.
///
/// It needs no gradient and only compares values, so it suits a fitness with steps in it, such as one that depends on
/// who the nearest neighbours are. The result is the best point seen, and never worse than the start.
CmaesResult minimise(const std::function<double(std::span<const double>)>& fitness, const CmaesOptions& options,
                     Random random);

} // namespace hashmark
