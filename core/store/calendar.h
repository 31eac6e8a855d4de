#pragma once

#include "store/derive_seasons.h"

#include <set>

namespace hashmark {

/// Gives the rows of team statistics that have no game id that of their game in the schedule, or one of their own.
void findGameIds(std::vector<Sourced<TeamGameRecord>>& sides, const std::vector<GameRecord>& games);

/// Each team's record, points and head coach, from its regular-season games.
std::vector<TeamSeasonRecord> summariseGames(const std::vector<GameRecord>& games);

/// Each season's length, and whether it is finished: whether player statistics reach every team's last game.
/// `hasTotals` names the seasons for which a source gives season totals, beside or instead of weekly rows. Scores and
/// snap counts alone finish nothing.
std::vector<SeasonInfo> describeSeasons(const ResolvedTables& tables, const WeeksCovered& weeks,
                                        const std::set<int>& hasTotals);

} // namespace hashmark
