#pragma once

#include "numerics/statistics.h"
#include "prospects/prospect.h"

namespace hashmark {

/// What sizes and drills are usual at each position, among those who were invited to a combine or drafted.
class MeasureNorms {
public:
    MeasureNorms() = default;
    explicit MeasureNorms(std::span<const Prospect> prospects);

    /// Standard deviations better than others of his weight; for his weight, heavier. Missing where he or they lack it.
    [[nodiscard]] Measurements scores(Group group, const Measurements& values) const;
    /// From 0 to 1, whatever his weight. Higher is bigger, stronger or faster.
    [[nodiscard]] Measurements percentiles(Group group, const Measurements& values) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_norms);
    }

private:
    struct Norm {
        float mean = missing, meanWeight = 0, perPound = 0, deviation = missing;
        PercentileScale scale;

        template <class Archive>
        void serialize(Archive& archive) {
            archive(mean, meanWeight, perPound, deviation, scale);
        }
    };

    std::array<std::array<Norm, measures.size()>, static_cast<std::size_t>(Group::Unknown) + 1> m_norms;
};

} // namespace hashmark
