#pragma once

#include "ui/reports/report.h"
#include "usecases/turnovers/previews.h"

namespace hashmark {

/// When a team gives the ball away and when it takes it, in black and grey alone. A `matchup` with it comes first.
Report turnoverReport(const TurnoverData& data, TeamNumber team, const Span& span,
                      const MatchupPreview* matchup = nullptr);

} // namespace hashmark
