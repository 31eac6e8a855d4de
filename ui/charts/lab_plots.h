#pragma once

#include "ui/charts/plot.h"
#include "usecases/lab/backtesting.h"
#include "usecases/lab/diagnostics.h"
#include "usecases/lab/tuning.h"

namespace hashmark {

/// The largest few, as bars.
Plot sharesPlot(const Shares& shares, const QColor& colour);

/// A line for each Y: the error against K, and the progress of CMA-ES.
Plot neighboursPlot(const Tuning& tuning, Group group, int horizon);
Plot convergencePlot(const Tuning& tuning, Group group, int horizon);
/// The error against the total step of the trees, a line for each depth.
Plot treesPlot(const Tuning& tuning);

/// Each statistic's RMSE in standard deviations, for a model, its rival and "same as last season".
Plot errorsPlot(const Scorecard& own, const Scorecard& rival, const std::array<QString, 2>& names, Group group,
                int horizon);

Plot correctionPlot(const CorrectionCurve& curve, Preset preset);
Plot leagueFactorsPlot(const Diagnostics& diagnostics);
Plot stadiumFactorsPlot(const Diagnostics& diagnostics);
Plot riskCalibrationPlot(const TurnoverDiagnostics& diagnostics);

} // namespace hashmark
