#pragma once

#include "ingest/layout.h"

namespace hashmark {

/// Placeholders such as "0" and "XX-0000001" stand for many players, or for none.
inline bool isRealGsisId(std::string_view id) {
    return id.size() >= 6 && !id.starts_with("XX");
}

/// Players, draft picks, the combine, rosters, schedules and teams.
std::vector<Layout> nflverseListLayouts();

/// Weekly and season statistics, and snap counts.
std::vector<Layout> nflverseStatLayouts();

} // namespace hashmark
