#include "usecases/player_list.h"

#include "usecases/listings.h"
#include "usecases/phrases.h"

namespace hashmark {
namespace {

using enum TableColumn::Type;

struct Listed {
    const Player* player;
    /// Null unless it projects the coming season.
    const Forecast* forecast;
    Group group;
    /// Copied while his seasons are at hand, since going back to 25,000 careers is slow.
    InternedText team;
    int firstSeason = 0;
    std::optional<int> lastSeason = {}, age = {};
    /// What the list is first ordered by.
    float promise = -1;

    [[nodiscard]] const StatForecast* line(Stat stat) const {
        return forecast != nullptr ? forecast->seasons.front().find(stat) : nullptr;
    }
    [[nodiscard]] float meanOf(Stat stat) const { return line(stat) != nullptr ? line(stat)->mean : missing; }
};

/// Nothing for one whom the list leaves out: the long retired, and a rookie with no projection.
std::optional<Listed> entryOf(const Player& player, const ForecastsByGroup& forecasts, bool includeRetired,
                              int through) {
    if (player.seasons.empty()) {
        const Forecast* forecast = findForecast(forecasts, player.id());
        if (forecast == nullptr || forecast->seasons.empty()) {
            return std::nullopt;
        }
        return Listed{&player, forecast, forecast->group, forecast->team, through + 1};
    }
    const PlayerSeason& latest = player.seasons.back();
    Listed entry{&player, nullptr, latest.position.group, latest.team, player.seasons.front().season, latest.season};
    if (latest.season < through - 1) {
        return includeRetired ? std::optional(entry) : std::nullopt;
    }
    entry.age = latest.age ? std::optional(*latest.age + through + 1 - latest.season) : std::nullopt;
    const PlayerSeason* basis = player.latestBefore(through + 1);
    const auto group =
        basis != nullptr && !isRetired(player, through) ? forecasts.find(basis->position.group) : forecasts.end();
    const Forecast* forecast = group != forecasts.end() ? group->second->find(player.id()) : nullptr;
    if (forecast != nullptr && !forecast->seasons.empty() && !forecast->seasons.front().isProvisional) {
        entry.forecast = forecast;
        entry.team = forecast->teamOr(latest.team);
    }
    return entry;
}

std::vector<Listed> candidates(const Dataset& data, const ForecastsByGroup& forecasts, const PlayerFilter& filter,
                               int through) {
    std::vector<Listed> listed;
    for (const Player* player : data.index.matching(filter.name)) {
        // Finding his forecast takes longest.
        if (filter.group && !player->seasons.empty() && player->seasons.back().position.group != filter.group) {
            continue;
        }
        const std::optional<Listed> entry = entryOf(*player, forecasts, filter.includeRetired, through);
        if (entry && filter.group.value_or(entry->group) == entry->group &&
            (filter.team.empty() || entry->team == filter.team)) {
            listed.push_back(*entry);
        }
    }
    return listed;
}

/// The columns after those that say who he is, and how to fill them.
struct View {
    std::vector<TableColumn> columns;
    /// Missing leaves him out.
    std::function<float(const Listed&)> promise;
    std::function<void(const Listed&, Table&)> fill;
};

View projectionView(std::optional<Group> group, const std::string& year) {
    std::vector<Stat> stats = group ? headlineStats(*group) : std::vector{"av"_stat};
    const Stat leading = stats.front();
    std::erase(stats, "games"_stat);
    stats.insert(stats.begin(), "games"_stat);
    View view{{},
              [=](const Listed& entry) {
                  return entry.forecast != nullptr
                             ? std::fmax(entry.forecast->seasons.front().playChance * entry.meanOf(leading), 0.0F)
                             : -1;
              },
              [=](const Listed& entry, Table& table) {
                  std::ranges::for_each(stats, [&](Stat stat) { table.add(entry.meanOf(stat)); });
                  if (!group) {
                      table.add(entry.forecast != nullptr
                                    ? headlineOf(
                                          entry.group, 2, [&](Stat stat) { return entry.meanOf(stat); }, true)
                                    : "");
                  }
              }};
    for (const Stat stat : stats) {
        view.columns.push_back(statColumn(stat, info(stat).kind == StatKind::Yards ? 0 : 1));
        view.columns.back().help += ". Projected for " + year + ", if he plays";
    }
    if (!group) {
        view.columns.push_back({"line", year + ", if he plays"});
    }
    return view;
}

View fantasyView(const FantasyRanks& ranks) {
    return {{{"rank", "Rank", Serial, 0, "At his position, by expected points"},
             {"mean", "If he plays", Number, 0, "His fantasy points, if he plays"},
             {"p10", "Floor", Number, 0, "He falls below this one season in ten"},
             {"p90", "Ceiling", Number, 0, "He passes this one season in ten"},
             {"expected", "Expected", Number, 0, "His points, counting the chance of not playing"},
             {"over_replacement", "Over replacement", Number, 0,
              "Expected points over three seasons, above the best player whom no team of your league would start"}},
            [&ranks](const Listed& entry) {
                const FantasyRanks::Entry* worth =
                    entry.line("fantasy"_stat) != nullptr ? ranks.find(entry.player->id()) : nullptr;
                return worth != nullptr ? worth->overReplacement + worth->expectedPoints / 1000 : missing;
            },
            [&ranks](const Listed& entry, Table& table) {
                const FantasyRanks::Entry& worth = *ranks.find(entry.player->id());
                const StatForecast& points = *entry.line("fantasy"_stat);
                table.add(worth.rank, points.mean, points.total[P10], points.total[P90], worth.expectedPoints,
                          worth.overReplacement);
            }};
}

View fateView(float Fate::* chance, int through) {
    return {{{"last_av", "Last AV", Number, 0, "His Approximate Value last season"},
             {"av", "Next AV", Number, 1, "His projected Approximate Value, if he plays"},
             {"breakout", "Breakout", Share, 0,
              "The chance that his AV is at least three above the best of his last three seasons"},
             {"decline", "Decline", Share, 0,
              "The chance that his AV falls by a third and by at least two, not playing included"},
             {"seasons_left", "Seasons left", Number, 1, "His expected remaining career"}},
            [=](const Listed& entry) { return entry.forecast != nullptr ? entry.forecast->fate.*chance : missing; },
            [=](const Listed& entry, Table& table) {
                const Fate& fate = entry.forecast->fate;
                const PlayerSeason* last = entry.player->find(through);
                table.add(last != nullptr ? last->stats["av"_stat] : missing, entry.meanOf("av"_stat),
                          boundedChance(fate.breakout), boundedChance(fate.decline), fate.seasonsLeft);
            }};
}

View viewOf(const PlayerFilter& filter, const FantasyRanks& ranks, int through) {
    if (filter.view == PlayerView::Projections) {
        return projectionView(filter.group, std::to_string(through + 1));
    }
    return filter.view == PlayerView::Fantasy
               ? fantasyView(ranks)
               : fateView(filter.view == PlayerView::Breakouts ? &Fate::breakout : &Fate::decline, through);
}

} // namespace

const Forecast* findForecast(const ForecastsByGroup& forecasts, const PlayerId& player) {
    for (const auto& [group, ready] : forecasts) {
        if (const Forecast* forecast = ready->find(player)) {
            return forecast;
        }
    }
    return nullptr;
}

FantasyRanks fantasyRanks(const Dataset& data, const ForecastsByGroup& forecasts) {
    std::vector<const Forecast*> scorers;
    for (const auto& [group, ready] : forecasts) {
        for (const Forecast& forecast : ready->forecasts) {
            if (info("fantasy"_stat).groups.contains(group) && !forecast.seasons.empty()) {
                scorers.push_back(&forecast);
            }
        }
    }
    return {scorers, data.fantasy};
}

Table listPlayers(const Dataset& data, const ForecastsByGroup& forecasts, const PlayerFilter& filter) {
    const int through = data.league.lastFinishedSeason().value_or(data.league.firstSeason().value_or(0) - 1);
    const std::string year = std::to_string(through + 1);
    const FantasyRanks ranks = filter.view == PlayerView::Fantasy ? fantasyRanks(data, forecasts) : FantasyRanks();
    const View view = viewOf(filter, ranks, through);
    std::vector<Listed> listed = candidates(data, forecasts, filter, through);
    std::ranges::for_each(listed, [&](Listed& entry) { entry.promise = view.promise(entry); });
    std::erase_if(listed, [](const Listed& entry) { return !isKnown(entry.promise); });
    std::ranges::stable_sort(listed, std::greater(), &Listed::promise);

    std::vector<TableColumn> columns{
        {"player_id", "Id"},
        {"name", "Player"},
        {"group", "Pos", Text, 0, "His position"},
        {"team", "Team", Text, 0,
         "On the " + year + " roster if that is loaded, and otherwise the last that he played for"},
        {"age", "Age", Number, 0, "His age at the end of " + year},
        {"first_season", "From", Serial, 0, "His first season"},
        {"last_season", "To", Serial, 0, "His latest season"},
        {"p_play", "Plays", Share, 0, "The chance that he plays at all in " + year}};
    columns.append_range(view.columns);
    Table table(std::move(columns));
    for (const Listed& entry : listed) {
        table.add(entry.player->id(), entry.player->bio.name, info(entry.group).code,
                  entry.forecast != nullptr && entry.forecast->isUnsigned ? "unsigned" : entry.team.text(), entry.age,
                  entry.firstSeason, entry.lastSeason);
        table.add(entry.forecast != nullptr ? boundedChance(entry.forecast->seasons.front().playChance) : missing);
        view.fill(entry, table);
    }
    return table;
}

} // namespace hashmark
