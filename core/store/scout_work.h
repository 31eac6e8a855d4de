#pragma once

#include "football/scouting.h"
#include "store/database.h"

#include <map>

namespace hashmark {

/// The user's notes and lists, which no import touches.
struct ScoutWork {
    /// By id.
    std::map<std::string, ScoutNote, std::less<>> notes;
    /// By name, each in its own order.
    std::map<std::string, std::vector<Anchor>> lists;
};

ScoutWork loadScoutWork(Database& database);

/// Stores what differs between the two, in one transaction.
void saveScoutWork(Database& database, const ScoutWork& before, const ScoutWork& after);

} // namespace hashmark
