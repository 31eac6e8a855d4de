#pragma once

#include "football/records.h"
#include "numerics/task.h"

#include <map>

namespace hashmark {

struct DemoOptions {
    std::uint32_t seed = 1;
    /// An even number.
    std::size_t teams = 32;
    int firstSeason = 2005;
    int lastSeason = 2024;
    /// Plays are kept for this many of the last seasons.
    int seasonsOfPlays = 6;
    bool hasColleges = true;
};

/// A fictional league, as the rows that files would have supplied, and the truths planted in it.
struct DemoLeague {
    std::vector<RecordBatch> tables;
    /// By how much each team's stadium stretches completed passes.
    std::map<TeamCode, double> stadiumEffects;
    /// The ability of each college conference's opponents.
    std::map<std::string, double> conferenceLevels;
};

/// Simulates drafts, careers and every snap. The same options give the same league.
DemoLeague simulateDemoLeague(const DemoOptions& options, const Task& task = {});

} // namespace hashmark
