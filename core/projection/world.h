#pragma once

#include "ratings/team_ratings.h"

namespace hashmark {

/// A league that ends with `season`, and what is worked out about its teams.
struct World {
    World(const League& everything, int lastSeason);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    League league;
    TeamRatings teams;
    int season;
    /// Of its own seasons, and so never of the one projected.
    std::map<int, Roster> rosters;
    /// By season: those who played in it or in the one before.
    std::map<int, std::vector<const Player*>> recentPlayers;
};

} // namespace hashmark
