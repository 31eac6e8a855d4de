#pragma once

#include "numerics/logistic.h"
#include "numerics/task.h"
#include "prospects/measure_norms.h"

namespace hashmark {

/// Expected Approximate Value over the first three seasons, by `Stage`.
using StageValues = std::array<float, everyStage.size()>;

/// A value on a scale without bounds, on which regressions are straight. Zero is about a late pick's.
float valueScore(float value);

/// A prospect as the college model leaves him.
struct Assessment {
    const Prospect* prospect = nullptr;
    float collegeValue = 0;
    /// That model's inputs, standardised.
    std::span<const float> inputs = {};
    /// To learn from: his value, and the same steadied by what his draft slot usually brings.
    float outcome = 0, steadied = 0;
    bool isComplete = false;
};

/// What a draft slot usually brings at each position.
class SlotCurve {
public:
    explicit SlotCurve(std::span<const Assessment> past);
    /// Missing for the undrafted, and without enough picks to learn from.
    [[nodiscard]] float operator()(const Prospect& prospect) const;

private:
    std::optional<LogisticModel> m_curve;
};

/// How the combine and then the draft revise a value: ridge regressions, so that a what-if moves it smoothly.
///
/// A missing drill counts as an average one, and no input says that it is missing. So whether a figure exists tells
/// nothing, and a scout's own numbers move a value only by being good or bad.
class Revisions {
public:
    Revisions() = default;
    Revisions(std::span<const Assessment> past, const MeasureNorms& norms, const Task& task);

    [[nodiscard]] StageValues apply(const Assessment& assessment, const MeasureNorms& norms) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_invited, m_uninvited, m_picked, m_unpicked);
    }

private:
    std::optional<LogisticModel> m_invited, m_uninvited, m_picked, m_unpicked;
};

} // namespace hashmark
