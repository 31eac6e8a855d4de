#pragma once

#include "football/league.h"
#include "numerics/statistics.h"
#include "projection/forecast.h"

namespace hashmark {

/// How forecasts of one statistic fared, among the players who played.
struct StatScore {
    Moments errors;
    /// The errors of "same as his last season", on the same cases.
    Moments naiveErrors;
    Moments belowP10;
    Moments aboveP90;
    Moments outcomes;

    /// An RMSE in standard deviations of the outcomes, as the paper charts it. Missing if they do not vary.
    [[nodiscard]] double inDeviations(const Moments& some) const {
        return outcomes.variance() > 0 ? some.rootMeanSquare() / std::sqrt(outcomes.variance()) : missing;
    }
};

/// One forecast of a group's main statistic, one season ahead.
struct MainCase {
    PlayerId player;
    Group group = Group::Unknown;
    Stat stat{};
    int season = 0;
    float before = 0, projected = 0, actual = 0;
};

/// Compares forecasts with what happened.
class Scorecard {
public:
    struct Key {
        Group group;
        int horizon;
        Stat stat;

        auto operator<=>(const Key&) const = default;
    };

    /// `league` is the one that holds the outcomes. Seasons that it has not finished are left out.
    void add(const League& league, const Forecast& forecast);

    [[nodiscard]] const std::map<Key, StatScore>& scores() const { return m_scores; }
    /// The scores of one group at one horizon.
    [[nodiscard]] Scorecard only(Group group, int horizon) const;
    [[nodiscard]] const std::vector<MainCase>& mainCases() const { return m_mainCases; }

private:
    std::map<Key, StatScore> m_scores;
    std::vector<MainCase> m_mainCases;
};

} // namespace hashmark
