#pragma once

#include "football/league.h"
#include "projection/forecast.h"

/// Careers and forecasts in plain words.
#include <functional>

namespace hashmark {

/// A projected figure, no finer than it deserves: "4,210", "27", "6.5".
std::string roundedFigure(double value);

/// A chance, kept from rounding to a certainty, and the same in words: "37%".
float boundedChance(float chance);
std::string chanceOf(float chance);

/// The group's first `count` headline statistics that `valueOf` knows: "4,210 pass yds, 27 pass TD".
std::string headlineOf(Group group, std::size_t count, const std::function<float(Stat)>& valueOf, bool projected);

/// A comparable's line in the season that matches the first projected one, or why there is none, as far as was known
/// in `through`.
std::string whatCameNext(const Player& player, const Forecast& forecast, const Comparable& comparable, int through);

/// "pass yds, age and draft slot".
std::string describeTraits(std::span<const Trait> traits);

/// His remaining career and his chances. Empty if the model has none.
std::string describeFate(const Forecast& forecast);

/// The seasons between the stretch that was compared and the first one projected.
int seasonsMissed(const Forecast& forecast);

/// One sentence on why the season after `through` is not projected for him.
std::string whyNoForecast(const Player& player, int through);

/// The answer first: what to expect of his next season, or what his career came to.
std::string outlook(const League& league, const Player& player, const Forecast* forecast, int through);

/// Whether he missed two seasons in a row, up to `through`.
bool isRetired(const Player& player, int through);

} // namespace hashmark
