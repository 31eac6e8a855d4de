#pragma once

#include "usecases/projecting.h"

namespace hashmark {

struct PlayerFilter {
    std::optional<Group> group;
    /// His latest team; empty for any.
    TeamCode team;
    std::string name;
    bool includeRetired = false;
};

/// The forecasts that are ready, by group.
using ForecastsByGroup = std::map<Group, std::shared_ptr<const GroupForecasts>>;

/// A row per player with next season's projection, the most promising first.
Table listPlayers(const Dataset& data, const ForecastsByGroup& forecasts, const PlayerFilter& filter);

} // namespace hashmark
