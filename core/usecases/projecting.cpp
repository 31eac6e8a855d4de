#include "usecases/projecting.h"

#include "football/text.h"
#include "usecases/model_shelf.h"
#include "usecases/phrases.h"

namespace hashmark {
namespace {

using enum TableColumn::Type;

/// The forecasts made once the season `through` was played, or as far as it has been.
std::vector<GroupForecasts> forecastsAfter(const Dataset& data, ModelChoice choice, const Task& task) {
    const bool isProvisional = isPastMidseason(data.league, choice.through);
    choice.through -= isProvisional ? 1 : 0;
    ModelShelf shelf(data, choice);
    std::vector<GroupForecasts> groups(choice.groups.size());
    const auto work = [&](std::size_t i, const Task& part) {
        const Group group = choice.groups[i];
        groups[i] = {group, isProvisional ? shelf.provisionalForecasts(group, part) : shelf.forecasts(group, part)};
    };
    shelf.forEachGroup(work, task);
    return groups;
}

Forecast forecastFor(const Dataset& data, const Player& player, ModelChoice choice, const Task& task) {
    const PlayerSeason* latest = player.latestBefore(choice.through + 1);
    const Roster roster = latest == nullptr ? data.league.rosterOf(choice.through + 1) : Roster();
    Group group = latest != nullptr ? latest->position.group : Group::Unknown;
    group = roster.places.contains(player.id()) ? roster.places.at(player.id()).rookieGroup.value_or(group) : group;
    choice.groups.assign(isProjected(group) ? 1 : 0, group);
    const std::vector<GroupForecasts> groups = forecastsAfter(data, choice, task);
    const Forecast* forecast = groups.empty() ? nullptr : groups.front().find(player.id());
    return forecast != nullptr ? *forecast : throw std::runtime_error(whyNoForecast(player, choice.through));
}

/// Puts the provisional seasons in place of the preseason forecast's later ones.
void followWith(std::vector<Forecast>& forecasts, std::vector<Forecast> provisional) {
    for (Forecast& update : provisional) {
        const auto own = std::ranges::lower_bound(forecasts, update.player, {}, &Forecast::player);
        if (own == forecasts.end() || own->player != update.player) {
            forecasts.insert(own, std::move(update));
        } else if (own->seasons.empty()) {
            *own = std::move(update);
        } else {
            own->seasons.resize(1);
            std::ranges::move(update.seasons, std::back_inserter(own->seasons));
        }
    }
}

void describeHorizon(Table& table, const GroupModel& model, int horizon) {
    if (const auto index = static_cast<std::size_t>(horizon - 1); index < model.best.cases.size()) {
        table.add(info(model.group).code, horizon, model.through, model.best.cases[index], model.stats.size(),
                  model.settings.neighboursFor(model.group, horizon), missing, model.best.errors[index],
                  model.best.recall);
    }
    std::size_t cases = 0;
    const HorizonModel* largest = nullptr;
    for (const CohortModel& cohort : model.cohorts) {
        const auto found = std::ranges::find(cohort.horizons, horizon, &HorizonModel::horizon);
        if (found != cohort.horizons.end()) {
            cases += found->cases;
            largest = largest != nullptr && largest->cases >= found->cases ? largest : &*found;
        }
    }
    if (largest != nullptr) {
        table.add(info(model.group).code, horizon, model.through, cases, model.stats.size(),
                  model.settings.neighboursFor(model.group, horizon), std::log(largest->metric.alpha), largest->error,
                  largest->recall);
    }
}

} // namespace

Table emptyProjectionTable() {
    return Table({{"player_id", "Id"},
                  {"pfr_id", "PFR id"},
                  {"name", "Player"},
                  {"group", "Position"},
                  {"season", "Season", Serial},
                  {"horizon", "Seasons ahead", Serial},
                  {"stat", "Statistic"},
                  {"p_play", "Chance of playing", Share},
                  {"mean", "Mean", Number, 1},
                  {"p10", "10%", Number, 1},
                  {"p25", "25%", Number, 1},
                  {"p50", "Median", Number, 1},
                  {"p75", "75%", Number, 1},
                  {"p90", "90%", Number, 1},
                  {"provisional", "Provisional", Serial}});
}

void addForecast(Table& table, const League& league, const Forecast& forecast) {
    addForecast(table, league.bioOf(forecast.player), forecast);
}

void addForecast(Table& table, const PlayerRecord& bio, const Forecast& forecast) {
    for (const SeasonForecast& season : forecast.seasons) {
        for (const StatForecast& line : season.stats) {
            table.add(bio.player, bio.pfrId, bio.name, info(forecast.group).code, season.season, season.horizon,
                      info(line.stat).key, season.playChance, line.mean);
            std::apply([&](auto... quantiles) { table.add(quantiles...); }, line.total);
            table.add(season.isProvisional);
        }
    }
}

void requireSome(const Table& table, const Dataset& data, int through) {
    if (table.rows() == 0) {
        throw std::runtime_error(data.path.string() + " has too few careers through " + std::to_string(through) +
                                 " to learn from, or nobody who played in that season");
    }
}

ModelChoice activeModel(const Dataset& data) {
    ModelChoice choice{.through = data.lastSeason()};
    Database database(data.path);
    for (const Run& run : listRuns(database)) {
        if (run.active && run.key.kind == projectionRunKind) {
            choice.settings = ProjectionSettings::fromText(run.key.settings);
            choice.seed = run.key.seed;
        }
    }
    return choice;
}

const Forecast* GroupForecasts::find(const PlayerId& player) const {
    const auto found = std::ranges::lower_bound(forecasts, player, {}, &Forecast::player);
    return found != forecasts.end() && found->player == player ? &*found : nullptr;
}

void forecastGroups(const Dataset& data, const ModelChoice& choice, const std::function<void(GroupForecasts)>& deliver,
                    const Task& task) {
    ModelShelf shelf(data, choice);
    std::mutex turn;
    const auto work = [&](std::size_t i, const Task& part) {
        GroupForecasts group{choice.groups[i], shelf.forecasts(choice.groups[i], part)};
        followWith(group.forecasts, shelf.provisionalForecasts(group.group, part.withoutProgress()));
        const std::scoped_lock lock(turn);
        deliver(std::move(group));
    };
    shelf.forEachGroup(work, task);
}

Table train(const Dataset& data, const ModelChoice& choice, const Task& task) {
    ModelShelf shelf(data, choice);
    std::vector<GroupModel> models(choice.groups.size());
    const auto work = [&](std::size_t i, const Task& part) {
        shelf.forecasts(choice.groups[i], part);
        models[i] = shelf.model(choice.groups[i], part);
    };
    shelf.forEachGroup(work, task);

    Table table({{"group", "Position"},
                 {"horizon", "Seasons ahead", Serial},
                 {"through", "Through", Serial},
                 {"cases", "Cases", Number},
                 {"stats", "Statistics", Number},
                 {"neighbours", "K", Number},
                 {"log_alpha", "ln \u03B1", Number, 1},
                 {"fitness", "Fitness", Number, 3},
                 {"recall", "Recall", Share}});
    for (const GroupModel& model : models) {
        for (int horizon = 1; horizon <= model.settings.horizons; ++horizon) {
            describeHorizon(table, model, horizon);
        }
    }
    requireSome(table, data, choice.through);
    return table;
}

void activate(const Dataset& data, const ModelChoice& choice) {
    ModelShelf(data, choice).activate();
}

std::vector<Forecast> forecastEveryone(const Dataset& data, const ModelChoice& choice, const Task& task) {
    std::vector<Forecast> everyone;
    for (auto& [group, forecasts] : forecastsAfter(data, choice, task)) {
        for (Forecast& forecast : forecasts) {
            if (forecast.basisSeason == choice.through || !forecast.team.empty()) {
                everyone.push_back(std::move(forecast));
            }
        }
    }
    return everyone;
}

Table projectEveryone(const Dataset& data, const ModelChoice& choice, const Task& task) {
    Table table = emptyProjectionTable();
    for (const Forecast& forecast : forecastEveryone(data, choice, task)) {
        addForecast(table, data.league, forecast);
    }
    requireSome(table, data, choice.through);
    return table;
}

Forecast forecastPlayer(const Dataset& data, const Player& player, const ModelChoice& choice, const Task& task) {
    Forecast forecast = forecastFor(data, player, choice, task);
    if (forecast.seasons.empty()) {
        throw std::runtime_error(whyNoForecast(player, choice.through));
    }
    return forecast;
}

Table projectPlayer(const Dataset& data, const Player& player, const ModelChoice& choice, const Task& task) {
    Table table = emptyProjectionTable();
    addForecast(table, data.league, forecastPlayer(data, player, choice, task));
    return table;
}

Table reasonsTable(const Forecast& forecast) {
    std::vector<TableColumn> columns{{"stat", "Statistic"}, {"last_season", "Last season", Number, 1}};
    for (std::size_t i = 0; const char* key : {"role", "regression", "age", "team"}) {
        columns.push_back({key, std::string(reasonNames.at(i++)), Number, 1});
    }
    columns.push_back({"mean", "Projected", Number, 1});
    Table table(std::move(columns));
    for (const Reasons& reasons : forecast.reasons) {
        table.add(info(reasons.stat).key, reasons.before);
        std::ranges::for_each(reasons.amounts, [&](float amount) { table.add(amount); });
        table.add(forecast.seasons.front().find(reasons.stat)->mean);
    }
    return table;
}

Table listComparables(const Dataset& data, const Player& player, const ModelChoice& choice, const Task& task) {
    const Forecast forecast = forecastFor(data, player, choice, task);
    Table table({{"player_id", "Id"},
                 {"pfr_id", "PFR id"},
                 {"name", "Player"},
                 {"season", "Season", Serial},
                 {"age", "Age", Number},
                 {"similarity", "Similarity", Number},
                 {"next_season", "What he did next"},
                 {"alike_in", "Alike in"}});
    for (const Comparable& comparable : forecast.comparables) {
        const Player& other = *data.league.findPlayer(comparable.player);
        table.add(other.id(), other.bio.pfrId, other.bio.name, comparable.season, other.find(comparable.season)->age,
                  comparable.similarity, whatCameNext(other, forecast, comparable, choice.through),
                  describeTraits(comparable.traits));
    }
    return table;
}

} // namespace hashmark
