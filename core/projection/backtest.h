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

private:
    std::map<Key, StatScore> m_scores;
};

} // namespace hashmark
