#include "ratings/collegiate_value.h"

#include "football/schools.h"
#include "numerics/parallel.h"
#include "numerics/statistics.h"
#include "ratings/approximate_value.h"

namespace hashmark {
namespace {

/// Of all tackles, where a source does not tell them apart.
constexpr float usualSoloShare = 0.57F;

/// His line as the NFL's formula reads it.
PlayerSeason substitutedLine(const CollegeSeason& season) {
    const SchoolSeason& school = *season.school;
    StatLine stats = season.stats();
    const Group group = season.position.group;
    const bool isRecorded = productionOf(school.totals, group) > 0 &&
                            (!defensiveGroups.contains(group) || school.totals["tackles_comb"_stat] > 0);
    if (!isKnown(stats["games"_stat]) && isRecorded) {
        const float active = productionOf(stats, group) > 0 ? season.teamGames : 0;
        stats["games"_stat] = season.gamesWithStats ? static_cast<float>(*season.gamesWithStats) : active;
    }
    if (!isKnown(stats["tackles_solo"_stat])) {
        stats["tackles_solo"_stat] = usualSoloShare * stats["tackles_comb"_stat];
    }
    stats["all_pro"_stat] = season.tier(Award::Consensus) == 1 || season.tier(Award::AllAmerica) == 1 ? 1 : 0;
    stats["pro_bowl"_stat] = season.tier(Award::AllConference) == 1 ? 1 : 0;
    return {.season = school.season,
            .team = school.code,
            .label = season.label,
            .position = season.position,
            .stats = CompactStats(stats)};
}

/// Five linemen by games, a tight end by catches and eleven defenders by tackles.
void inferStarts(std::vector<PlayerSeason>& lines) {
    struct Unit {
        GroupSet groups;
        Stat work{};
        std::size_t starters = 0;
    };
    for (const Unit& unit : {Unit{{Group::OL}, "games"_stat, 5}, Unit{{Group::TE}, "rec"_stat, 1},
                             Unit{defensiveGroups, "tackles_comb"_stat, 11}}) {
        std::map<std::string_view, std::vector<CompactStats*>> schools;
        for (PlayerSeason& line : lines) {
            if (unit.groups.contains(line.position.group) && line.stats[unit.work] > 0) {
                schools[line.team].push_back(&line.stats);
            }
        }
        for (auto& [school, players] : schools) {
            std::ranges::stable_sort(players, std::greater(), [&](CompactStats* stats) { return (*stats)[unit.work]; });
            for (CompactStats* stats : std::span(players).first(std::min(players.size(), unit.starters))) {
                const float starts = (*stats)["games_started"_stat];
                stats->set("games_started"_stat, isKnown(starts) ? starts : (*stats)["games"_stat]);
            }
        }
    }
}

void valueDivision(const College& college, const std::vector<CollegeSeason*>& seasons) {
    std::vector<PlayerSeason> lines;
    lines.reserve(seasons.size());
    Moments games;
    for (const CollegeSeason* season : seasons) {
        lines.push_back(substitutedLine(*season));
        games.add(season->teamGames);
    }
    inferStarts(lines);
    std::vector<const PlayerSeason*> pointers(lines.size());
    std::ranges::transform(lines, pointers.begin(), [](const PlayerSeason& line) { return &line; });
    const Season& year = college.seasons.at(lines.front().season);
    const double share = year.info.finished ? 1 : std::min(games.mean() / usualCollegeGames, 1.0);
    const std::vector<float> values = valuesOfLines({year.teams, games.mean(), share}, pointers);
    for (std::size_t i = 0; i < values.size(); ++i) {
        seasons[i]->value = values[i];
    }
}

} // namespace

College withCollegiateValues(College college, const Task& task) {
    // The lower divisions are a league of their own.
    std::map<std::pair<int, bool>, std::vector<CollegeSeason*>> divisions;
    for (const CollegeCareer& career : college.careers) {
        for (CollegeSeason& season : career.seasons) {
            if (season.teamGames > 0) {
                const bool isMinor = season.school->conference == otherConference;
                divisions[{season.season(), isMinor}].push_back(&season);
            }
        }
    }
    parallelFor(divisions.size(), [&](std::size_t i) {
        task.throwIfCancelled();
        valueDivision(college, std::next(divisions.begin(), static_cast<std::ptrdiff_t>(i))->second);
    });
    return college;
}

} // namespace hashmark
