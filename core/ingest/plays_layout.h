#pragma once

#include "ingest/layout.h"

namespace hashmark {

/// Play-by-play as nflverse publishes it, and as nflscrapR did before it.
std::vector<Layout> playsLayouts();

} // namespace hashmark
