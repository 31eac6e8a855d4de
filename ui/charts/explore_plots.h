#pragma once

#include "ui/charts/plot.h"
#include "usecases/exploring.h"

namespace hashmark {

/// A row for each leader, with his average and the ranges of his outcomes.
Plot leadersPlot(std::span<const Leader> leaders, const League& league,
                 const std::function<void(const PlayerId&)>& open);

/// One position's curve, over the others' in grey.
Plot ageingPlot(const std::map<Group, std::vector<AgeingPoint>>& curves, Group chosen);

} // namespace hashmark
