#pragma once

#include "usecases/fantasy.h"

namespace hashmark {

/// Which figures the list shows, and so what it is ordered by.
enum class PlayerView : std::uint8_t { Projections, Fantasy, Breakouts, Declines };

struct PlayerFilter {
    std::optional<Group> group;
    /// His team on the coming roster, or else his latest; empty for any.
    TeamCode team;
    std::string name;
    bool includeRetired = false;
    PlayerView view = PlayerView::Projections;
};

/// The forecasts that are ready, by group.
using ForecastsByGroup = std::map<Group, std::shared_ptr<const GroupForecasts>>;

const Forecast* findForecast(const ForecastsByGroup& forecasts, const PlayerId& player);
FantasyRanks fantasyRanks(const Dataset& data, const ForecastsByGroup& forecasts);

/// A row per player with next season's projection. The order counts the chance of not playing.
Table listPlayers(const Dataset& data, const ForecastsByGroup& forecasts, const PlayerFilter& filter);

} // namespace hashmark
