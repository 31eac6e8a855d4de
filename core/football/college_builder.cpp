#include "football/college_builder.h"

#include "football/schools.h"

namespace hashmark {
namespace {

void addKnown(StatLine& total, const StatLine& line) {
    std::ranges::transform(total.values(), line.values(), total.values().begin(), [](float sum, float value) {
        return isKnown(sum + value) ? sum + value : std::fmax(sum, value);
    });
}

/// For rows that name no position.
std::string_view labelFromStats(const StatLine& stats) {
    const auto of = [&](Stat stat) { return std::fmax(stats[stat], 0.0F); };
    const auto most = std::max({std::pair<float, std::string_view>{4, ""},
                                {of("pass_att"_stat), "QB"},
                                {of("rush_att"_stat), "RB"},
                                {2 * of("rec"_stat), "WR"},
                                {of("xpa"_stat) + of("fga"_stat), "K"},
                                {of("punts"_stat), "P"}});
    return most.second;
}

void addResult(TeamSeasonRecord& team, const TeamLine& own, const TeamLine& other) {
    team.games = team.games.value_or(0) + 1;
    team.pointsFor = team.pointsFor.value_or(0) + static_cast<int>(own[TeamStat::Points]);
    team.pointsAgainst = team.pointsAgainst.value_or(0) + static_cast<int>(other[TeamStat::Points]);
}

/// A school's drives are those of its games that record them, carried to all of its games.
void addDrives(Season& season) {
    std::map<TeamCode, std::array<float, 3>> sums;
    for (const Game& game : season.games) {
        const float home = game.homeStats[TeamStat::Drives];
        const float away = game.awayStats[TeamStat::Drives];
        for (const auto& [school, own, other] : {std::tuple{game.home, home, away}, {game.away, away, home}}) {
            if (std::array<float, 3>& sum = sums[school]; own > 0 && other > 0) {
                sum = {sum[0] + own, sum[1] + other, sum[2] + 1};
            }
        }
    }
    for (const auto& [school, sum] : sums) {
        TeamSeasonRecord& team = season.teams[school];
        team.offence[TeamStat::Drives] = sum[0] / sum[2] * static_cast<float>(*team.games);
        team.opponents[TeamStat::Drives] = sum[1] / sum[2] * static_cast<float>(*team.games);
    }
}

void addCollegeGames(const CollegeTables& tables, std::map<int, Season>& seasons) {
    for (std::size_t i = 0; i + 1 < tables.games.size(); ++i) {
        const bool isAwayFirst = tables.games[i].site == "AWAY";
        const CollegeGameRecord& home = tables.games[isAwayFirst ? i + 1 : i];
        const CollegeGameRecord& away = tables.games[isAwayFirst ? i : i + 1];
        if (home.game == away.game && home.stats[TeamStat::Points] + away.stats[TeamStat::Points] > 0) {
            Season& season = seasons[home.season];
            season.games.push_back({home.school, away.school, home.site != "HOME", home.stats, away.stats});
            addResult(season.teams[home.school], home.stats, away.stats);
            addResult(season.teams[away.school], away.stats, home.stats);
        }
    }
    for (auto& [year, season] : seasons) {
        addDrives(season);
    }
    for (const SchoolRecord& school : tables.schools) {
        if (school.year && school.games && !seasons[*school.year].teams.contains(school.school)) {
            TeamSeasonRecord& team = seasons[*school.year].teams[school.school];
            std::tie(team.games, team.pointsFor, team.pointsAgainst) =
                std::tie(school.games, school.pointsFor, school.pointsAgainst);
        }
    }
}

/// A list of no season speaks for any season that says nothing itself.
void nameSchools(const CollegeTables& tables, College& college) {
    std::map<TeamCode, std::string> names;
    std::map<std::pair<int, TeamCode>, std::string> conferences;
    for (const SchoolRecord& school : tables.schools) {
        std::string& name = names[school.school];
        // Some sources add the mascot.
        name = name.empty() || (!school.schoolName.empty() && school.schoolName.size() < name.size())
                   ? school.schoolName
                   : name;
        conferences[{school.year.value_or(0), school.school}] = school.conference;
    }
    for (auto& [year, schools] : college.schools) {
        for (auto& [code, school] : schools) {
            school.name = names[code].empty() ? "School " + code : names[code];
            const std::string& conference = conferences[{conferences[{year, code}].empty() ? 0 : year, code}];
            school.conference = conference.empty() ? otherConference : conference;
        }
    }
}

void countGames(College& college) {
    for (auto& [year, schools] : college.schools) {
        Season& season = college.seasons[year];
        std::size_t complete = 0;
        std::size_t major = 0;
        for (auto& [code, school] : schools) {
            const auto team = season.teams.find(code);
            if (school.games == 0 && std::ranges::any_of(school.totals.values(), isKnown)) {
                school.games = team != season.teams.end() ? static_cast<float>(*team->second.games) : usualCollegeGames;
            }
            major += school.conference != otherConference ? 1 : 0;
            complete += school.games >= usualCollegeGames ? 1 : 0;
        }
        season.info = {Level::College, year, static_cast<int>(usualCollegeGames),
                       year < college.lastSeason() || 4 * complete > 3 * major};
    }
}

void addAwards(const std::vector<AwardRecord>& awards, College& college) {
    const auto listOf = [](const CollegeSeason& season, Award award) {
        return std::tuple(season.season(), award,
                          award == Award::AllConference ? std::string_view(season.school->conference) : "");
    };
    std::map<std::tuple<int, Award, std::string_view>, int> selections;
    for (const AwardRecord& award : awards) {
        const CollegeCareer* career = college.find(award.player);
        for (CollegeSeason& season : career != nullptr ? career->seasons : std::span<CollegeSeason>()) {
            if (season.season() == award.season) {
                season.offerTier(award.award, award.tier);
                ++selections[listOf(season, award.award)];
            }
        }
    }
    // A stray selection or two is no list.
    std::erase_if(selections, [](const auto& list) { return list.second < 8; });
    for (const CollegeCareer& career : college.careers) {
        for (CollegeSeason& season : career.seasons) {
            for (const Award award : everyAward) {
                if (!isKnown(season.tier(award)) && selections.contains(listOf(season, award))) {
                    season.offerTier(award, 0);
                }
            }
        }
    }
}

} // namespace

CollegeBuilder::CollegeBuilder(const CollegeTables& tables) : m_tables(tables), m_player(tables.players.begin()) {
    m_college.careers.reserve(tables.players.size());
}

void CollegeBuilder::add(const CollegeSeasonRecord& row) {
    for (; m_player != m_tables.players.end() && m_player->player != row.player; ++m_player) {
        closeCareer();
    }
    if (m_player == m_tables.players.end()) {
        return;
    }
    const auto [entry, isNew] = m_college.schools[row.season].try_emplace(row.school);
    SchoolSeason& school = entry->second;
    if (isNew) {
        school = {row.season, row.school};
    }
    addKnown(school.totals, row.stats);
    school.games = std::max(school.games, static_cast<float>(row.teamGames.value_or(0)));

    // Rosters also list a transfer at the school that he left.
    if (!m_seasons.empty() && m_seasons.back().season() == row.season) {
        const auto activity = [](std::optional<int> games, const StatLine& stats) {
            return std::pair(games, std::ranges::count_if(stats.values(), isKnown));
        };
        if (activity(row.gamesWithStats, row.stats) <=
            activity(m_seasons.back().gamesWithStats, m_seasons.back().stats())) {
            return;
        }
        m_seasons.pop_back();
    }
    const std::string_view named = row.position.empty() ? m_player->position : row.position;
    CollegeSeason& season = m_seasons.emplace_back();
    season.school = &school;
    season.label = named.empty() ? labelFromStats(row.stats) : named;
    season.position = collegePosition(season.label, m_player->position, m_player->weight, row.stats);
    season.classYear = row.classYear;
    season.gamesWithStats = row.gamesWithStats;
    season.teamGames = numberOrMissing(row.teamGames);
    season.keepStats(row.stats, m_college.arena);
}

void CollegeBuilder::closeCareer() {
    if (!m_seasons.empty()) {
        Arena& arena = m_college.arena;
        m_college.careers.push_back({arena.keep(std::string(CollegeCareer::idPrefix) + m_player->player),
                                     arena.keep(m_player->name), arena.keep(m_player->espnId),
                                     arena.keep(m_player->referenceId), numberOrMissing(m_player->height),
                                     numberOrMissing(m_player->weight), arena.keep<CollegeSeason>(m_seasons)});
        m_seasons.clear();
    }
}

College CollegeBuilder::finish() && {
    closeCareer();
    m_college.links = m_tables.links;
    addCollegeGames(m_tables, m_college.seasons);
    nameSchools(m_tables, m_college);
    countGames(m_college);
    for (const CollegeCareer& career : m_college.careers) {
        for (CollegeSeason& season : career.seasons) {
            season.teamGames = season.teamGames > 0 ? season.teamGames : season.school->games;
        }
    }
    addAwards(m_tables.awards, m_college);
    return std::move(m_college);
}

College buildCollege(const CollegeTables& tables) {
    CollegeBuilder builder(tables);
    std::ranges::for_each(tables.seasons, [&](const CollegeSeasonRecord& row) { builder.add(row); });
    return std::move(builder).finish();
}

} // namespace hashmark
