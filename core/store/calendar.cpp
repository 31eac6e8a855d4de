#include "store/calendar.h"

#include <bit>
#include <format>
#include <unordered_map>

namespace hashmark {
namespace {

/// With fewer players listed, it may be that none of them played every game.
constexpr int playersOfAWholeTeam = 20;

struct TeamCalendar {
    int scheduled = 0;
    int lastWeek = 0;
    int players = 0;
    float mostGames = 0;
};

using Calendar = std::unordered_map<TeamCode, TeamCalendar>;

bool weeksReachTheEnd(const Calendar& calendar, const std::map<TeamCode, std::int64_t>& covered, int season) {
    const auto latest = [&](const TeamCode& team) {
        return covered.contains(team) ? std::bit_width(static_cast<std::uint64_t>(covered.at(team))) - 1 : 0;
    };
    const bool hasSchedule = std::ranges::any_of(calendar, [](const auto& entry) { return entry.second.lastWeek > 0; });
    return std::ranges::all_of(calendar, [&](const auto& entry) {
        const auto& [team, about] = entry;
        // Without a schedule, an odd number of teams may leave one idle in the last week.
        const int idle = static_cast<int>(calendar.size() % 2);
        return latest(team) >= (hasSchedule ? about.lastWeek : plannedGames(season) + 1 - idle);
    });
}

bool totalsReachTheEnd(const Calendar& calendar, int length) {
    bool anyDid = false;
    bool hasSchedule = false;
    int behind = 0;
    for (const auto& [team, about] : calendar) {
        const bool did =
            about.mostGames >= static_cast<float>(about.scheduled == length - 1 ? about.scheduled : length);
        anyDid |= did;
        hasSchedule |= about.scheduled > 0;
        behind += !did && about.players >= playersOfAWholeTeam ? 1 : 0;
    }
    // Without a schedule, two teams that are a game short are taken to have had it cancelled.
    return anyDid && behind <= (hasSchedule ? 0 : 2);
}

} // namespace

void findGameIds(std::vector<Sourced<TeamGameRecord>>& sides, const std::vector<GameRecord>& games) {
    std::map<std::tuple<int, std::optional<int>, std::string_view>, const GameRecord*> byWeek;
    for (const GameRecord& game : games) {
        byWeek[{game.season, game.week, game.home}] = byWeek[{game.season, game.week, game.away}] = &game;
    }
    for (Sourced<TeamGameRecord>& row : sides) {
        TeamGameRecord& side = row.record;
        if (side.game.empty()) {
            const auto found = byWeek.find({side.season, side.week, side.team});
            side.game = found != byWeek.end()
                            ? found->second->game
                            : std::format("{}_{}_{}_{}", side.season, side.week.value_or(0),
                                          std::min(side.team, side.opponent), std::max(side.team, side.opponent));
        }
    }
}

std::vector<TeamSeasonRecord> summariseGames(const std::vector<GameRecord>& games) {
    std::map<std::pair<int, TeamCode>, std::pair<TeamSeasonRecord, std::map<std::string_view, int>>> teams;
    const auto add = [&](int season, const TeamCode& team, std::string_view coach, int scored, int conceded) {
        auto& [record, coaches] = teams[{season, team}];
        const auto count = [](std::optional<int>& total, int amount) { total = total.value_or(0) + amount; };
        record.season = season;
        record.team = team;
        count(record.games, 1);
        count(record.wins, scored > conceded ? 1 : 0);
        count(record.losses, scored < conceded ? 1 : 0);
        count(record.ties, scored == conceded ? 1 : 0);
        count(record.pointsFor, scored);
        count(record.pointsAgainst, conceded);
        ++coaches[coach];
        record.headCoach = std::ranges::max_element(coaches, {}, [](const auto& entry) { return entry.second; })->first;
    };
    for (const GameRecord& game : games) {
        if (isRegularSeason(game.type) && game.homeScore && game.awayScore) {
            add(game.season, game.home, game.homeCoach, *game.homeScore, *game.awayScore);
            add(game.season, game.away, game.awayCoach, *game.awayScore, *game.homeScore);
        }
    }
    std::vector<TeamSeasonRecord> records;
    for (auto& [key, team] : teams) {
        records.push_back(std::move(team.first));
    }
    return records;
}

std::vector<SeasonInfo> describeSeasons(const ResolvedTables& tables, const WeeksCovered& weeks,
                                        const std::set<int>& hasTotals) {
    std::map<int, Calendar> calendars;
    for (const GameRecord& game : tables.games) {
        for (const TeamCode& team : {game.home, game.away}) {
            TeamCalendar& about = calendars[game.season][team];
            about.scheduled += isRegularSeason(game.type) ? 1 : 0;
            about.lastWeek = std::max(about.lastWeek, isRegularSeason(game.type) ? game.week.value_or(0) : 0);
        }
    }
    std::map<int, int> lengths;
    for (const TeamGameRecord& side : tables.teamGames) {
        lengths[side.season];
    }
    for (const TeamSeasonRecord& team : tables.teamSeasons) {
        lengths[team.season] = std::max(lengths[team.season], team.games.value_or(0));
    }
    std::set<int> hasPlayers;
    for (const SeasonRecord& row : tables.playerSeasons) {
        TeamCalendar& about = calendars[row.season][row.team];
        about.players += row.team.empty() ? 0 : 1;
        about.mostGames = std::fmax(about.mostGames, row.stats["games"_stat]);
        hasPlayers.insert(row.season);
    }
    for (const auto& [season, calendar] : calendars) {
        for (const auto& [team, about] : calendar) {
            lengths[season] = std::max(lengths[season], about.scheduled);
        }
    }

    std::vector<SeasonInfo> seasons;
    for (const auto& [season, longest] : lengths) {
        const int length = std::max(longest, playedGames(season));
        Calendar& calendar = calendars[season];
        bool finished = false;
        if (const auto covered = weeks.find(season); covered != weeks.end()) {
            calendar.erase("");
            finished = weeksReachTheEnd(calendar, covered->second, season) ||
                       (hasTotals.contains(season) && totalsReachTheEnd(calendar, length));
        } else if (hasPlayers.contains(season)) {
            finished =
                season < *hasPlayers.rbegin() || (hasTotals.contains(season) && totalsReachTheEnd(calendar, length));
        }
        seasons.push_back({Level::Nfl, season, length, finished});
    }
    return seasons;
}

} // namespace hashmark
