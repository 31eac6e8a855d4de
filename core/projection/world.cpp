#include "projection/world.h"

namespace hashmark {

const TeamCode* teamOn(const Roster& roster, const Player& player) {
    const auto place = roster.places.find(player.id());
    return place != roster.places.end() ? &place->second.team : nullptr;
}

namespace {

RecentPlayer recentPlayer(const Player& player, int season, const std::map<int, Roster>& rosters) {
    const PlayerSeason* own = player.find(season);
    const PlayerSeason* before = player.find(season - 1);
    const auto best = [&](Stat stat) {
        return std::fmax(
            std::fmax(own != nullptr ? own->stats[stat] : 0, before != nullptr ? 0.8F * before->stats[stat] : 0), 0.0F);
    };
    const auto next = rosters.find(season + 1);
    return {&player,
            (own != nullptr ? own : before)->position.group,
            own != nullptr ? &own->team.text() : nullptr,
            next != rosters.end() ? teamOn(next->second, player) : nullptr,
            best("av"_stat),
            best("rec"_stat)};
}

} // namespace

World::World(const League& everything, int lastSeason)
    : league(everything.asOf(lastSeason).withScoring({})), teams(league), season(lastSeason) {
    for (const auto& [year, entry] : league.seasons()) {
        rosters[year] = league.rosterOf(year);
    }
    for (const Player& player : league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            recentPlayers[line.season].push_back(recentPlayer(player, line.season, rosters));
            if (player.find(line.season + 1) == nullptr) {
                recentPlayers[line.season + 1].push_back(recentPlayer(player, line.season + 1, rosters));
            }
        }
    }
}

} // namespace hashmark
