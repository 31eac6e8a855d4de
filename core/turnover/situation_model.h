#pragma once

#include "numerics/boosting.h"
#include "numerics/logistic.h"
#include "turnover/situation.h"

namespace hashmark {

/// What the situation alone does to the log-odds of an outcome.
///
/// Trees find the steps and interactions, but on a rare outcome they are noisy. There they are averaged with a
/// logistic regression on smooth terms that football suggests, such as the last seconds of a half.
class SituationModel {
public:
    enum class Outcome : std::uint8_t { Rare, Common };

    /// What a situation adds to the log-odds of the usual one, by `Cause`.
    struct Explanation {
        double usual = 0;
        std::array<double, causeNames.size()> causes{};
    };

    SituationModel() = default;
    /// `offsets`, unless empty, are log-odds known beforehand, which the model only corrects.
    SituationModel(std::span<const Situation> situations, std::span<const float> outcomes,
                   std::span<const float> offsets, Outcome kind, Random random, const Task& task);

    [[nodiscard]] std::vector<float> logOdds(std::span<const Situation> situations) const;
    /// Its parts sum to the mean of the situations' log-odds.
    [[nodiscard]] Explanation explain(std::span<const Situation> situations) const;

    [[nodiscard]] const std::vector<float>& influence() const { return m_trees.influence(); }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_trees, m_smooth, m_termMeans);
    }

private:
    [[nodiscard]] float smoothShare() const { return m_termMeans.empty() ? 0 : 0.5F; }

    Booster m_trees;
    LogisticModel m_smooth;
    /// Empty if there is no smooth half.
    std::vector<float> m_termMeans;
};

} // namespace hashmark
