#pragma once

#include "ui/charts/plot.h"
#include "usecases/prospects/comparison.h"

namespace hashmark {

Plot conferencePlot(std::span<const ConferenceStrength> conferences);

/// A bar for each percentile. What was not measured says so.
Plot profilePlot(std::span<const ProfileEntry> profile);

/// The colour of the first, second, third or fourth of those compared.
QColor contenderColour(std::size_t index);

Plot careersPlot(std::span<const Contender> contenders, bool byAge);
/// A row for each measure in which any of them has a percentile.
Plot profilesPlot(std::span<const Contender> contenders);

} // namespace hashmark
