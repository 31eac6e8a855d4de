#pragma once

#include "numerics/task.h"
#include "projection/forecast.h"

namespace hashmark {

/// A past forecast of one statistic, made without the player's own career in the pool, and what he then did.
struct CalibrationCase {
    /// A percentile rank for the preset `paper`, and the figure itself for `best`.
    float predicted = 0;
    /// In the neutral environment.
    float outcome = 0;
    float games = 0;
};

/// The LOESS correction for one statistic and horizon: from a predicted rank to a mean in the statistic's own units,
/// with its confidence band, and to outcome bands read off what similar forecasts really led to.
class Calibration {
public:
    Calibration() = default;
    /// A `span` of zero is chosen by leave-one-out cross-validation. There must be at least one case.
    Calibration(Stat stat, std::vector<CalibrationCase> cases, double span);

    [[nodiscard]] bool empty() const { return m_knots.empty(); }
    [[nodiscard]] double span() const { return m_span; }
    /// In the neutral environment. It is flat beyond the range of the cases.
    [[nodiscard]] StatForecast at(float predicted) const;

    /// For predictions that are means already: that mean, with the bands of forecasts like it.
    [[nodiscard]] StatForecast around(float mean) const;
    [[nodiscard]] const std::vector<float>& knots() const { return m_knots; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_span, m_knots, m_forecasts);
    }

private:
    double m_span = 0;
    std::vector<float> m_knots;
    std::vector<StatForecast> m_forecasts;
};

/// By horizon, then statistic.
using CalibrationCases = std::vector<std::vector<std::vector<CalibrationCase>>>;

/// A statistic with too few cases gets an empty calibration.
std::vector<std::vector<Calibration>> calibrateAll(CalibrationCases cases, std::span<const Stat> stats, double span,
                                                   const Task& task = {});

} // namespace hashmark
