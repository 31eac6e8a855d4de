#pragma once

#include "ingest/demo/lineup.h"

namespace hashmark::demo {

/// Plays a game snap by snap, adding to the statistics of the players. Returns the home team's line, then the
/// visitors'. `stadium` is the planted factor by which the ground stretches both teams' completed passes.
std::array<TeamLine, 2> playMatch(const Lineup& home, const Lineup& away, double stadium, Random& random);

} // namespace hashmark::demo
