#include "usecases/player_list.h"

#include "usecases/listings.h"
#include "usecases/phrases.h"

namespace hashmark {
namespace {

using enum TableColumn::Type;

struct Listed {
    const Player* player;
    const SeasonForecast* next;
    /// What the list is first ordered by.
    float promise;
};

float meanOf(const SeasonForecast* season, Stat stat) {
    const StatForecast* line = season != nullptr ? season->find(stat) : nullptr;
    return line != nullptr ? line->mean : missing;
}

const SeasonForecast* nextSeasonOf(const Player& player, const ForecastsByGroup& forecasts, int through) {
    const PlayerSeason* latest = player.latestBefore(through + 1);
    const auto group = latest != nullptr ? forecasts.find(latest->position.group) : forecasts.end();
    if (group == forecasts.end() || isRetired(player, through)) {
        return nullptr;
    }
    const Forecast* forecast = group->second->find(player.id());
    return forecast != nullptr && !forecast->seasons.empty() && !forecast->seasons.front().isProvisional
               ? &forecast->seasons.front()
               : nullptr;
}

std::vector<TableColumn> columnsFor(const std::vector<Stat>& stats, bool mixed, int season) {
    const std::string year = std::to_string(season);
    std::vector<TableColumn> columns{{"player_id", "Id"},
                                     {"name", "Player"},
                                     {"group", "Pos"},
                                     {"team", "Team", Text, 0, "The last team that he played for"},
                                     {"age", "Age", Number, 0, "His age at the end of " + year},
                                     {"first_season", "From", Serial},
                                     {"last_season", "To", Serial},
                                     {"p_play", "Plays", Share, 0, "The chance that he plays at all in " + year}};
    for (const Stat stat : stats) {
        columns.push_back(statColumn(stat, info(stat).kind == StatKind::Yards ? 0 : 1));
        columns.back().help += ". Projected for " + year + ", if he plays";
    }
    if (mixed) {
        columns.insert(columns.begin() + 4, {"line", year + " projection", Text, 0, "If he plays"});
    }
    return columns;
}

} // namespace

Table listPlayers(const Dataset& data, const ForecastsByGroup& forecasts, const PlayerFilter& filter) {
    const int through = data.league.lastFinishedSeason().value_or(data.league.firstSeason().value_or(0) - 1);
    std::vector<Stat> stats = filter.group ? headlineStats(*filter.group) : std::vector{"av"_stat};
    const Stat leading = stats.front();
    std::erase(stats, "games"_stat);
    stats.insert(stats.begin(), "games"_stat);

    std::vector<Listed> listed;
    for (const Player* player : data.index.matching(filter.name)) {
        const PlayerSeason& latest = player->seasons.back();
        if ((!filter.group || latest.position.group == filter.group) &&
            (filter.team.empty() || latest.team == filter.team) &&
            (filter.includeRetired || latest.season >= through - 1)) {
            const SeasonForecast* next = nextSeasonOf(*player, forecasts, through);
            listed.push_back(
                {player, next, next != nullptr ? std::fmax(next->playChance * meanOf(next, leading), 0.0F) : -1});
        }
    }
    std::ranges::stable_sort(listed, std::greater(), &Listed::promise);

    Table table(columnsFor(stats, !filter.group, through + 1));
    for (const Listed& entry : listed) {
        const Player& player = *entry.player;
        const PlayerSeason& latest = player.seasons.back();
        const bool showsAge = latest.age && latest.season >= through - 1;
        table.add(player.id(), player.bio.name, info(latest.position.group).code, latest.team);
        const auto projected = [&](Stat stat) { return meanOf(entry.next, stat); };
        if (!filter.group) {
            table.add(entry.next != nullptr ? headlineOf(latest.position.group, 2, projected, true) : "");
        }
        table.add(showsAge ? std::optional(*latest.age + through + 1 - latest.season) : std::nullopt,
                  player.seasons.front().season, latest.season,
                  entry.next != nullptr ? boundedChance(entry.next->playChance) : missing);
        for (const Stat stat : stats) {
            table.add(projected(stat));
        }
    }
    return table;
}

} // namespace hashmark
