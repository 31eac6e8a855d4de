#pragma once

#include "projection/forecast.h"
#include "ui/charts/plot.h"

namespace hashmark {

/// From his last season to the projected one, a step for each reason.
Plot reasonsPlot(const Reasons& reasons, int lastSeason, int nextSeason, const QColor& accent);

} // namespace hashmark
