#pragma once

#include "ingest/demo/athlete.h"
#include "ingest/demo/demo_league.h"

#include <deque>

namespace hashmark::demo {

/// The college seasons behind the league's players, among twice as many who never made it, and a class still to be
/// drafted. Each athlete gets his school and his combine; the tables add those of the others who were invited.
DemoLeague simulateColleges(std::deque<Athlete>& professionals, const DemoOptions& options, Names& names,
                            Random random);

} // namespace hashmark::demo
