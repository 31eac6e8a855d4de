#pragma once

#include "football/league.h"

namespace hashmark {

/// Approximate Value on Drinen's scale, for each player and each of his seasons from `first` to `last`, from that
/// season's data alone. docs/data.md has the formula. It is missing where his games, or his team's points or most of
/// its players, are not known. A season in progress gets the value earned so far.
std::vector<std::vector<float>> approximateValues(const League& league, int first, int last);

struct SeasonSetting {
    const std::map<TeamCode, TeamSeasonRecord>& teams;
    /// A team's games so far, and their share of a whole season.
    double games = 0, shareOfSeason = 1;
};

/// The same for the lines of one season of any league, measured against the teams that they played for.
std::vector<float> valuesOfLines(const SeasonSetting& setting, std::span<const PlayerSeason* const> lines);

/// The league with our value wherever it has no published one.
League withApproximateValues(League league);

} // namespace hashmark
