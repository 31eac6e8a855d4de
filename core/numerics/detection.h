#pragma once

#include <span>
#include <vector>

namespace hashmark {

/// What happens when every score from a threshold up raises an alarm.
struct Alarms {
    float threshold = 0;
    double hits = 0;
    double falseAlarms = 0;

    /// The false discovery rate. Missing if there is no alarm.
    [[nodiscard]] double falseShare() const { return falseAlarms / (hits + falseAlarms); }
};

/// How well scores pick out rare events, at every threshold.
class DetectionCurve {
public:
    /// `outcomes` holds 1 for an event and 0 for none.
    DetectionCurve(std::span<const float> scores, std::span<const float> outcomes);

    [[nodiscard]] double events() const { return m_steps.empty() ? 0 : m_steps.back().hits; }
    /// The area under the ROC curve. Missing without both kinds of outcome.
    [[nodiscard]] double auc() const;
    [[nodiscard]] Alarms at(float threshold) const;
    /// At the highest threshold that catches at least this share of the events, of which there must be one.
    [[nodiscard]] Alarms catching(double share) const;

    /// The threshold that catches most with a false share under `goal`. Failing any, the one with the lowest false
    /// share that catches at least `leastShare`. There must be an event.
    [[nodiscard]] Alarms choose(double goal, double leastShare) const;

private:
    /// One for each distinct score, the highest first.
    std::vector<Alarms> m_steps;
};

} // namespace hashmark
