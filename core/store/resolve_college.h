#pragma once

#include "football/college.h"
#include "store/resolve.h"

namespace hashmark {

/// Every imported college row.
struct CollegeSources {
    std::vector<Sourced<CollegePlayerRecord>> players;
    std::vector<Sourced<CollegeSeasonRecord>> seasons;
    std::vector<Sourced<SchoolRecord>> schools;
    std::vector<Sourced<CollegeGameRecord>> games;
    std::vector<Sourced<AwardRecord>> awards;
    std::vector<Sourced<CollegeLinkRecord>> links;

    void forEachTable(auto&& use) { use(players), use(seasons), use(schools), use(games), use(awards), use(links); }
};

/// Gives each player and school one id, and merges rows by the same precedence as `resolve`.
CollegeTables resolveCollege(CollegeSources sources, std::map<std::string_view, EffectsByImport>& effects);

/// A summary under each id by which the NFL's tables may know a player.
std::vector<CollegeSummary> summariseCollege(const College& college);

} // namespace hashmark
