#pragma once

#include "numerics/ensemble.h"
#include "projection/best/casebook.h"
#include "projection/calibration.h"
#include "projection/subjects.h"

namespace hashmark {

/// Where each outcome lies in a row: for each horizon the statistics and then whether he played, and last the events.
struct OutcomeColumns {
    enum class Event : std::uint8_t { Breakout, Decline, Leaves };
    static constexpr std::array events{Event::Breakout, Event::Decline, Event::Leaves};

    std::size_t stats = 0;
    int horizons = 0;

    [[nodiscard]] std::size_t stat(int horizon, std::size_t index) const {
        return static_cast<std::size_t>(horizon - 1) * (stats + 1) + index;
    }
    [[nodiscard]] std::size_t plays(int horizon) const { return stat(horizon, stats); }
    [[nodiscard]] std::size_t event(Event which) const { return stat(horizons + 1, static_cast<std::size_t>(which)); }
    [[nodiscard]] std::size_t count() const { return event(Event::Leaves) + 1; }
};

/// What became of each row of the casebook by the season `through`. Statistics are missing unless he played.
Matrix<float> outcomesOf(const Careers& careers, const Casebook& book, OutcomeColumns columns, int through);

std::vector<Target> targetsOf(const Careers& careers, OutcomeColumns columns);

/// Held-out predictions beside what happened.
CalibrationCases calibrationCases(const Careers& careers, OutcomeColumns columns, const Matrix<float>& expected,
                                  const Matrix<float>& outcomes);

/// One row of predictions as the seasons after the world's last.
std::vector<SeasonForecast> seasonsOf(const GroupView& view, OutcomeColumns columns, std::span<const float> prediction,
                                      const std::vector<std::vector<Calibration>>& calibrations, const TeamCode& team);

} // namespace hashmark
