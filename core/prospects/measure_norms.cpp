#include "prospects/measure_norms.h"

namespace hashmark {

MeasureNorms::MeasureNorms(std::span<const Prospect> prospects) {
    constexpr double fewestMeasured = 15;
    std::map<Group, std::vector<Measurements>> groups;
    for (const Prospect& prospect : prospects) {
        if (prospect.isInvited() || prospect.pick) {
            groups[prospect.group].push_back(prospect.measurements(Stage::Combine));
        }
    }
    for (const auto& [group, men] : groups) {
        for (std::size_t i = 0; i < measures.size(); ++i) {
            std::vector<float> values;
            std::vector<float> weights;
            Moments value;
            Moments weight;
            for (const Measurements& man : men) {
                if (isKnown(man.values()[i] + man[Measure::Weight])) {
                    value.add(values.emplace_back(man.values()[i]));
                    weight.add(weights.emplace_back(man[Measure::Weight]));
                }
            }
            if (value.count() >= fewestMeasured && value.variance() * weight.variance() > 0) {
                const double r = static_cast<Measure>(i) == Measure::Weight ? 0 : correlation(values, weights);
                m_norms[static_cast<std::size_t>(group)][i] = {
                    static_cast<float>(value.mean()), static_cast<float>(weight.mean()),
                    static_cast<float>(r * std::sqrt(value.variance() / weight.variance())),
                    static_cast<float>(std::sqrt(value.variance() * std::max(1 - r * r, 0.1))),
                    PercentileScale(values)};
            }
        }
    }
}

Measurements MeasureNorms::scores(Group group, const Measurements& values) const {
    Measurements result;
    for (std::size_t i = 0; i < measures.size(); ++i) {
        const Norm& norm = m_norms[static_cast<std::size_t>(group)][i];
        const float extraPounds = isKnown(values[Measure::Weight]) ? values[Measure::Weight] - norm.meanWeight : 0;
        const float score = (values.values()[i] - norm.mean - norm.perPound * extraPounds) / norm.deviation;
        result.values()[i] = std::clamp(measures[i].isLowerBetter ? -score : score, -3.0F, 3.0F);
    }
    return result;
}

Measurements MeasureNorms::percentiles(Group group, const Measurements& values) const {
    Measurements result;
    for (std::size_t i = 0; i < measures.size(); ++i) {
        const float rank = m_norms[static_cast<std::size_t>(group)][i].scale(values.values()[i]);
        result.values()[i] = measures[i].isLowerBetter ? 1 - rank : rank;
    }
    return result;
}

} // namespace hashmark
