#pragma once

#include "ingest/layout.h"

namespace hashmark {

/// Pro Football Reference's tables: a league's season, a team's roster or starters, and one player's career.
std::vector<Layout> pfrLayouts();

} // namespace hashmark
