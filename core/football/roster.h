#pragma once

#include "football/franchise.h"
#include "football/group.h"
#include "football/player_id.h"

#include <unordered_map>

namespace hashmark {

struct RosterPlace {
    TeamCode team;
    /// Set for one who has not played before.
    std::optional<Group> rookieGroup = {};
    std::optional<int> draftPick = {};
};

/// Who begins a season with which team, and nothing else about that season.
struct Roster {
    std::unordered_map<PlayerId, RosterPlace> places;
    /// A camp roster of ninety, of whom many will never play. Any other holds exactly those who played.
    bool isPreseason = false;
};

} // namespace hashmark
