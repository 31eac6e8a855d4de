#pragma once

#include "projection/forecast.h"

namespace hashmark {

/// Makes a projected line one that football allows, since each statistic is forecast on its own: nothing negative, at
/// least one game and no more than the season has, no more completions than attempts or starts than games, field
/// goals by distance that add up, and whole-number quantiles in order.
void makePlausible(std::vector<StatForecast>& line, int seasonLength);

} // namespace hashmark
