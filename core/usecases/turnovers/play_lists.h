#pragma once

#include "usecases/turnovers/turnover_data.h"

namespace hashmark {

/// "3rd & 8 at own 35".
std::string describeDown(const Situation& situation);
/// "Q4 2:05".
std::string describeClock(const Situation& situation);
/// "Interception", "Pass, 12 yds".
std::string describeResult(const Play& play);

inline constexpr std::size_t maxPlaysListed = 300;

/// The giveaways among `snaps`, then the riskiest of the others, with their descriptions from the database. It has a
/// hidden column `game`, an index into the book's games.
Table listPlays(const TurnoverData& data, std::vector<SnapNumber> snaps, const Task& task = {});

/// Who has played quarterback for the team, the latest first.
std::vector<PersonNumber> quarterbacksOf(const PlayBook& book, TeamNumber team);

/// The team's own of the last two seasons, its present starter first, then the rest of the league's regulars by name.
std::vector<PersonNumber> possibleStarters(const TurnoverData& data, TeamNumber team);

} // namespace hashmark
