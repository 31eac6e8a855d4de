#pragma once

#include <vector>

namespace hashmark {

/// Turns squared distances into similarities, by the chi-squared distribution that has their mean and variance.
class Similarity {
public:
    /// The moments of the squared distance between two points picked at random.
    Similarity(double mean, double variance);

    /// The logarithm of the chance that a random pair lies at least this far apart.
    [[nodiscard]] float logTail(float squaredDistance) const;

private:
    /// The tail is needed millions of times, so it is tabulated at multiples of `m_step` and interpolated.
    float m_step;
    std::vector<float> m_logTails;
};

} // namespace hashmark
