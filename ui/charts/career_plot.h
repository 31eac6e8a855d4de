#pragma once

#include "ui/charts/plot.h"
#include "usecases/career_series.h"

namespace hashmark {

/// A career's seasons, then its projection with outcome bands and the confidence band of the mean.
Plot careerPlot(const CareerSeries& series, const QColor& accent, bool withComparables);

} // namespace hashmark
