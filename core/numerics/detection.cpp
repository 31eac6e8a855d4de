#include "numerics/detection.h"

#include <algorithm>

namespace hashmark {

DetectionCurve::DetectionCurve(std::span<const float> scores, std::span<const float> outcomes) {
    std::vector<std::pair<float, float>> cases(scores.size());
    std::ranges::transform(scores, outcomes, cases.begin(),
                           [](float score, float outcome) { return std::pair(score, outcome); });
    std::ranges::sort(cases, std::greater(), &std::pair<float, float>::first);
    Alarms running;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        running = {cases[i].first, running.hits + cases[i].second, running.falseAlarms + 1 - cases[i].second};
        if (i + 1 == cases.size() || cases[i + 1].first < running.threshold) {
            m_steps.push_back(running);
        }
    }
}

double DetectionCurve::auc() const {
    double area = 0;
    Alarms previous;
    for (const Alarms& step : m_steps) {
        area += (step.falseAlarms - previous.falseAlarms) * (step.hits + previous.hits) / 2;
        previous = step;
    }
    return area / (previous.hits * previous.falseAlarms);
}

Alarms DetectionCurve::at(float threshold) const {
    const auto below = std::ranges::upper_bound(m_steps, threshold, std::greater(), &Alarms::threshold);
    return below == m_steps.begin() ? Alarms{threshold}
                                    : Alarms{threshold, std::prev(below)->hits, std::prev(below)->falseAlarms};
}

Alarms DetectionCurve::catching(double share) const {
    return *std::ranges::lower_bound(m_steps, share * events() - 1e-9, {}, &Alarms::hits);
}

Alarms DetectionCurve::choose(double goal, double leastShare) const {
    Alarms mostWithinGoal;
    Alarms leastFalse = m_steps.back();
    for (const Alarms& step : m_steps) {
        if (step.falseShare() < goal && step.hits > mostWithinGoal.hits) {
            mostWithinGoal = step;
        }
        if (step.hits >= leastShare * events() && step.falseShare() < leastFalse.falseShare()) {
            leastFalse = step;
        }
    }
    return mostWithinGoal.hits > 0 ? mostWithinGoal : leastFalse;
}

} // namespace hashmark
