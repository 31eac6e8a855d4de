#include "projection/world.h"

namespace hashmark {

World::World(const League& everything, int lastSeason)
    : league(everything.asOf(lastSeason).withScoring({})), teams(league), season(lastSeason) {
    for (const auto& [year, entry] : league.seasons()) {
        rosters[year] = league.rosterOf(year);
    }
    for (const Player& player : league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            recentPlayers[line.season].push_back(&player);
            if (player.find(line.season + 1) == nullptr) {
                recentPlayers[line.season + 1].push_back(&player);
            }
        }
    }
}

} // namespace hashmark
