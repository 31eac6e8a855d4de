#pragma once

/// Rare events, counted against the number that was expected.
namespace hashmark {

/// How many times the expected rate the true one is.
struct RateRatio {
    double estimate = 1;
    /// It lies between these eight times in ten.
    double low = 1;
    double high = 1;
};

/// The gamma-Poisson posterior, where true ratios scatter about 1 with the standard deviation `spread`.
RateRatio shrunkRatio(double observed, double expected, double spread);

/// The two-sided Poisson chance of a count at least this far from `expected`.
double chanceOfSoExtreme(double observed, double expected);

} // namespace hashmark
