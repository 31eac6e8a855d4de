#include "ratings/team_ratings.h"

namespace hashmark {
namespace {

void addValue(std::map<TeamCode, TeamSetting>& teams, const PlayerSeason& line, float games) {
    const auto credit = [&](const TeamCode& team, float value) {
        if (team.empty()) {
            return;
        }
        const auto [entry, isNew] = teams.try_emplace(team);
        if (isNew) {
            entry->second.valuePerGame.fill(missing);
        }
        if (isKnown(value) && isProjected(line.position.group)) {
            float& sum = entry->second.valuePerGame[static_cast<std::size_t>(line.position.group)];
            sum = (isKnown(sum) ? sum : 0) + value / games;
        }
    };
    const bool splitIsKnown = !line.stints.empty() && isKnown(line.stints.front().value);
    credit(line.team, splitIsKnown ? missing : line.stats["av"_stat]);
    for (const Stint& stint : line.stints) {
        credit(stint.team, stint.value);
    }
}

} // namespace

TeamRatings::TeamRatings(const League& league) : m_stadiums(league) {
    for (const Player& player : league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            addValue(m_teams[line.season], line, static_cast<float>(league.seasonLength(line.season)));
        }
    }
    for (const auto& [year, season] : league.seasons()) {
        const std::map<TeamCode, SimpleRating> ratings = simpleRatings(season.games);
        for (auto& [team, setting] : m_teams[year]) {
            if (const TeamSeasonRecord* record = league.findTeam(team, year)) {
                setting.rating = {record->offensiveSrs.value_or(missing), record->defensiveSrs.value_or(missing)};
                setting.headCoach = record->headCoach;
                setting.front = frontFromLabel(record->front);
            }
            if (const auto rating = ratings.find(team); rating != ratings.end()) {
                setting.rating = rating->second;
            }
        }
    }
}

const TeamSetting* TeamRatings::find(const TeamCode& team, int season) const {
    const auto teams = m_teams.find(season);
    if (teams == m_teams.end()) {
        return nullptr;
    }
    const auto found = teams->second.find(team);
    return found != teams->second.end() ? &found->second : nullptr;
}

} // namespace hashmark
