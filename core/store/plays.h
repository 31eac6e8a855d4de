#pragma once

#include "football/records.h"
#include "numerics/task.h"
#include "store/database.h"

namespace hashmark {

/// Points each game to the import that wins it: by source, then by having more plays, then by content.
void resolvePlays(SQLite::Database& connection);

/// Every game's plays, without their descriptions, in the order of season, week and id.
std::vector<GamePlays> loadPlays(Database& database, const Task& task = {});
std::vector<GamePlays> loadPlays(SQLite::Database& connection, const Task& task);

/// Whether the players' seasons depend on the plays, as nflverse's do for their punts.
bool needsPunts(SQLite::Database& connection);

/// The descriptions of a game's plays, in their order. Empty if the game is gone.
TextList loadDescriptions(Database& database, const GamePlays& game);

} // namespace hashmark
