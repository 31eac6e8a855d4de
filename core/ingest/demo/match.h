#pragma once

#include "ingest/demo/lineup.h"

namespace hashmark::demo {

/// The planted risk: how many times likelier a pass is to be intercepted on third or fourth down with 7 or more to go,
/// and when trailing in the last seven minutes.
inline constexpr double longYardageRisk = 2.2;
inline constexpr double chasingRisk = 1.8;

/// Plays a game snap by snap, adding to the statistics of the players, and to `log` unless it is null. Returns the home
/// team's line, then the visitors'. `stadium` is the planted factor by which the ground stretches completed passes.
std::array<TeamLine, 2> playMatch(const Lineup& home, const Lineup& away, double stadium, Random& random,
                                  GamePlays* log);

} // namespace hashmark::demo
