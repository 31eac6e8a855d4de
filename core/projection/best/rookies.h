#pragma once

#include "numerics/task.h"
#include "projection/settings.h"
#include "projection/subjects.h"

namespace hashmark {

/// Someone on a roster who has not played yet.
struct Rookie {
    const PlayerRecord& bio;
    RosterPlace place;
};

/// Projects a group's rookies from draft slot, size and drills, and from what their team has at the position. It learns
/// from the debuts up to `through`, which is quick enough not to be kept. The forecasts have no comparables.
std::vector<Forecast> forecastRookies(const World& world, Group group, int through, std::span<const Rookie> rookies,
                                      const ProjectionSettings& settings, std::uint32_t seed, const Task& task = {});

} // namespace hashmark
