#pragma once

#include "usecases/projecting.h"

namespace hashmark {

/// One of those who should have most of a statistic next season.
struct Leader {
    const Player* player = nullptr;
    TeamCode team;
    /// If he plays.
    StatForecast line;
    float playChance = 0;
};

/// The first `count` by what they should have of `stat`, counting the chance of not playing.
std::vector<Leader> projectedLeaders(const League& league, const GroupForecasts& forecasts, Stat stat,
                                     std::size_t count);

struct AgeingPoint {
    int age = 0;
    /// Of the level at the best age.
    double share = 0;
    /// Those who played at this age and the one before; none at the first.
    std::size_t players = 0;
};

/// How Approximate Value moves with age in careers of six seasons or more, chained from the same players in consecutive
/// finished seasons. Each covers the first run of ages that enough players passed through, and is empty if there is
/// none.
std::map<Group, std::vector<AgeingPoint>> ageingCurves(const League& league);

/// "Running backs peak at 24. By 30 those who still play are at 55% of that."
std::string describeAgeing(std::span<const AgeingPoint> curve, Group group);

} // namespace hashmark
