#pragma once

#include "store/sources.h"

#include <map>

namespace hashmark {

/// By season and team: a bit for each week that has player statistics.
using WeeksCovered = std::map<int, std::map<TeamCode, std::int64_t>>;

/// Turns nflverse's weekly statistics, snap counts, rosters and punts into the rows that other sources give outright:
/// stints, positions and fronts. Ids must be canonical already. It uses up the weekly rows and the rosters.
WeeksCovered deriveSeasons(SourceTables& sources);

/// Punts by season, team and punter.
std::vector<Punting> countPunts(std::span<const GamePlays> games);

} // namespace hashmark
