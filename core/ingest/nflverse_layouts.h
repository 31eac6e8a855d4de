#pragma once

#include "ingest/layout.h"

namespace hashmark {

/// Players, draft picks, the combine, rosters, schedules and teams.
std::vector<Layout> nflverseListLayouts();

/// Weekly and season statistics, and snap counts.
std::vector<Layout> nflverseStatLayouts();

} // namespace hashmark
