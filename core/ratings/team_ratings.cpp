#include "ratings/team_ratings.h"

#include "numerics/statistics.h"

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

/// Passes and runs, by season and team.
using Calls = std::map<int, std::map<std::string_view, std::array<float, 2>>>;

void addPassShares(std::map<TeamCode, TeamSetting>& teams, const Calls::mapped_type& calls) {
    Moments usual;
    for (const auto& [team, count] : calls) {
        if (const auto setting = teams.find(TeamCode(team)); setting != teams.end() && count[0] * count[1] > 0) {
            usual.add(setting->second.passShare = count[0] / (count[0] + count[1]));
        }
    }
    for (auto& [team, setting] : teams) {
        setting.passShare -= static_cast<float>(usual.mean());
    }
}

} // namespace

TeamRatings::TeamRatings(const League& league) : m_stadiums(league) {
    Calls calls;
    for (const Player& player : league.players()) {
        for (const PlayerSeason& line : player.seasons) {
            addValue(m_teams[line.season], line, static_cast<float>(league.seasonLength(line.season)));
            auto& [passes, runs] = calls[line.season][line.team];
            passes += std::fmax(line.stats["pass_att"_stat], 0.0F);
            runs += std::fmax(line.stats["rush_att"_stat], 0.0F);
        }
    }
    for (const auto& [year, season] : league.seasons()) {
        addPassShares(m_teams[year], calls[year]);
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
