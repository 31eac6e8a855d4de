#pragma once

#include "ratings/team_ratings.h"

namespace hashmark {

/// One who played in a season or in the one before, as he stood at its end.
struct RecentPlayer {
    const Player* player;
    Group group;
    /// In that season, and on the next one's roster if the world has it. Null if he had none.
    const TeamCode* team;
    const TeamCode* nextTeam;
    /// At the better of the two seasons, so that one injury does not hide him.
    float value, catches;
};

/// Null if he is not on it.
const TeamCode* teamOn(const Roster& roster, const Player& player);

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
    /// By season.
    std::map<int, std::vector<RecentPlayer>> recentPlayers;
};

} // namespace hashmark
