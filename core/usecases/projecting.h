#pragma once

#include "projection/backtest.h"
#include "projection/settings.h"
#include "usecases/dataset.h"
#include "usecases/table.h"

namespace hashmark {

inline constexpr std::uint32_t defaultSeed = 1;

/// Which model to use. Every use case here trains it if the database has none that fits, and keeps it.
struct ModelChoice {
    ProjectionSettings settings = {};
    std::uint32_t seed = defaultSeed;
    /// The last season that it may learn from.
    int through = 0;
    std::vector<Group> groups{projectedGroups.begin(), projectedGroups.end()};
    /// Whether forecasts may read the projected season's roster. Outside a backtest, a finished season's never is.
    bool usesRosters = true;
    /// For fantasy points, in place of the user's saved one.
    std::optional<std::string> scoring = {};
};

/// The settings and seed that were last trained on purpose, or else the defaults, through the last finished season.
ModelChoice activeModel(const Dataset& data);

/// What the model says, for the season after `through`, of everyone whose latest season was in one group.
struct GroupForecasts {
    Group group = Group::Unknown;
    /// In the order of player ids. Empty if the group has too little history to learn from.
    std::vector<Forecast> forecasts;

    [[nodiscard]] const Forecast* find(const PlayerId& player) const;
};

/// From midseason, the preseason forecast of the season in progress is followed by provisional ones of the next three.
///
/// Hands over each group as it is finished, one at a time but from any thread. The first group listed starts first.
void forecastGroups(const Dataset& data, const ModelChoice& choice, const std::function<void(GroupForecasts)>& deliver,
                    const Task& task = {});

/// Makes a trained model the one that is used unless another is named.
void activate(const Dataset& data, const ModelChoice& choice);

/// Describes the model: a row per group and horizon.
Table train(const Dataset& data, const ModelChoice& choice, const Task& task = {});

/// Everyone who played in the season `through` or is on the next one's roster: a row per player, projected season and
/// statistic. If that season is in progress and half played, the model of the season before is applied to its pace, and
/// the rows are provisional.
Table projectEveryone(const Dataset& data, const ModelChoice& choice, const Task& task = {});

/// The forecasts behind that table.
std::vector<Forecast> forecastEveryone(const Dataset& data, const ModelChoice& choice, const Task& task = {});

/// The same for one player. Throws, saying why, if there is no projection for him.
Table projectPlayer(const Dataset& data, const Player& player, const ModelChoice& choice, const Task& task = {});

Forecast forecastPlayer(const Dataset& data, const Player& player, const ModelChoice& choice, const Task& task = {});

/// A row per statistic: last season, each reason's amount, and their sum.
Table reasonsTable(const Forecast& forecast);

Table listComparables(const Dataset& data, const Player& player, const ModelChoice& choice, const Task& task = {});

/// What `projectEveryone` is made of. The last throws, saying why, if the table is empty.
Table emptyProjectionTable();
void addForecast(Table& table, const League& league, const Forecast& forecast);
void addForecast(Table& table, const PlayerRecord& bio, const Forecast& forecast);
void requireSome(const Table& table, const Dataset& data, int through);

} // namespace hashmark
