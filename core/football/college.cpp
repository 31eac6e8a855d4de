#include "football/college.h"

#include "football/schools.h"

#include <set>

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
            school.conference = conferences[{conferences[{year, code}].empty() ? 0 : year, code}];
            school.conference = school.conference.empty() ? otherConference : school.conference;
        }
    }
}

void addSeason(CollegeCareer& career, const CollegeSeasonRecord& row, College& college) {
    SchoolSeason& school = college.schools[row.season][row.school];
    addKnown(school.totals, row.stats);
    school.games = std::max(school.games, static_cast<float>(row.teamGames.value_or(0)));

    std::string_view label = row.position.empty() ? career.bio.position : row.position;
    label = label.empty() ? labelFromStats(row.stats) : label;
    CollegeSeason season{{row.season,
                          row.school,
                          {},
                          std::string(label),
                          collegePosition(label, career.bio.position, career.bio.weight, row.stats),
                          {},
                          {},
                          row.stats},
                         row.classYear,
                         row.gamesWithStats,
                         row.teamGames ? static_cast<float>(*row.teamGames) : missing};
    const auto activity = [](const CollegeSeason& one) {
        return std::pair(one.gamesWithStats, std::ranges::count_if(one.line.stats.values(), isKnown));
    };
    // Rosters also list a transfer at the school that he left.
    if (career.seasons.empty() || career.lastSeason() != row.season) {
        career.seasons.push_back(std::move(season));
    } else if (activity(season) > activity(career.seasons.back())) {
        career.seasons.back() = std::move(season);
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
    const auto listOf = [&](const CollegeSeason& season, Award award) {
        return std::tuple(season.line.season, award,
                          award == Award::AllConference ? std::string_view(college.schoolOf(season).conference) : "");
    };
    std::map<std::tuple<int, Award, std::string_view>, int> selections;
    for (const AwardRecord& award : awards) {
        const CollegeCareer* career = college.find(award.player);
        for (CollegeSeason& season :
             career != nullptr ? college.careers[static_cast<std::size_t>(career - college.careers.data())].seasons
                               : std::span<CollegeSeason>()) {
            if (season.line.season == award.season) {
                float& tier = season.tiers.at(static_cast<std::size_t>(award.award));
                tier = std::fmin(tier, static_cast<float>(award.tier));
                ++selections[listOf(season, award.award)];
            }
        }
    }
    // A stray selection or two is no list.
    std::erase_if(selections, [](const auto& list) { return list.second < 8; });
    for (CollegeCareer& career : college.careers) {
        for (CollegeSeason& season : career.seasons) {
            for (std::size_t award = 0; award < awardKeys.size(); ++award) {
                if (!isKnown(season.tiers[award]) && selections.contains(listOf(season, static_cast<Award>(award)))) {
                    season.tiers[award] = 0;
                }
            }
        }
    }
}

} // namespace

College::College(CollegeTables tables) : links(std::move(tables.links)) {
    addCollegeGames(tables, seasons);
    auto row = tables.seasons.begin();
    for (CollegePlayerRecord& bio : tables.players) {
        CollegeCareer career{std::move(bio), {}};
        const auto end =
            std::find_if(row, tables.seasons.end(), [&](const auto& next) { return next.player != career.bio.player; });
        career.seasons.reserve(static_cast<std::size_t>(end - row));
        for (; row != end; ++row) {
            addSeason(career, *row, *this);
        }
        if (!career.seasons.empty()) {
            careers.push_back(std::move(career));
        }
    }
    nameSchools(tables, *this);
    countGames(*this);
    for (CollegeCareer& career : careers) {
        for (CollegeSeason& season : career.seasons) {
            season.teamGames = season.teamGames > 0 ? season.teamGames : schoolOf(season).games;
        }
    }
    addAwards(tables.awards, *this);
}

const CollegeCareer* College::find(std::string_view id) const {
    const auto found = std::ranges::lower_bound(
        careers, id, {}, [](const CollegeCareer& career) { return std::string_view(career.bio.player); });
    return found != careers.end() && found->bio.player == id ? &*found : nullptr;
}

const SchoolSeason& College::schoolOf(const CollegeSeason& season) const {
    return schools.at(season.line.season).at(season.line.team);
}

} // namespace hashmark
