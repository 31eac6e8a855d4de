#pragma once

#include "ingest/demo/athlete.h"

namespace hashmark::demo {

/// Each group's players, the best first.
using DepthChart = std::array<std::vector<Athlete*>, projectedGroups.size()>;

/// Players among whom something is shared out by lot.
class Lottery {
public:
    void add(Athlete* player, double weight);
    Athlete& draw(Random& random) const;

private:
    std::vector<Athlete*> m_players;
    std::vector<double> m_runningTotals;
};

/// Who plays for a team in one game, how the work is shared, and how good each unit is. Zero is an average unit.
struct Lineup {
    /// Credits the game, and any start, to those who are fit.
    Lineup(DepthChart chart, Random& random);

    Athlete* quarterback;
    Athlete* kicker;
    Athlete* punter;
    Athlete* returner;
    Lottery carriers, receivers, tacklers, passRushers, coverage;
    double passing, blocking, passDefence, runDefence;
};

} // namespace hashmark::demo
