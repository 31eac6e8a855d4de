#pragma once

#include "football/college_records.h"
#include "football/league.h"

namespace hashmark {

struct CollegeSeason {
    /// `team` is the school's id. His `games` are official ones or missing, and "av" is missing until it is rated.
    PlayerSeason line;
    std::optional<int> classYear, gamesWithStats;
    /// The school's games that his statistics cover.
    float teamGames = missing;
    /// By `Award`: 1 for the first team, 0 for none, and missing where that list is not loaded.
    std::array<float, awardKeys.size()> tiers{missing, missing, missing};

    [[nodiscard]] float tier(Award award) const { return tiers.at(static_cast<std::size_t>(award)); }
};

/// One man's seasons, at however many schools.
struct CollegeCareer {
    CollegePlayerRecord bio;
    /// Oldest first, one a year, and never empty.
    std::vector<CollegeSeason> seasons;

    [[nodiscard]] int lastSeason() const { return seasons.back().line.season; }
};

struct SchoolSeason {
    std::string name;
    std::string conference;
    /// The sum of its players' lines. Missing for a statistic that none of them has.
    StatLine totals;
    /// The games that they cover.
    float games = 0;
};

/// Every college career, school and game.
struct College {
    College() = default;
    explicit College(CollegeTables tables);

    [[nodiscard]] const CollegeCareer* find(std::string_view id) const;
    /// Of any season of a career.
    [[nodiscard]] const SchoolSeason& schoolOf(const CollegeSeason& season) const;
    /// Zero without careers.
    [[nodiscard]] int firstSeason() const { return schools.empty() ? 0 : schools.begin()->first; }
    [[nodiscard]] int lastSeason() const { return schools.empty() ? 0 : schools.rbegin()->first; }
    [[nodiscard]] bool isFinished(int season) const { return seasons.at(season).info.finished; }

    /// In the order of their ids.
    std::vector<CollegeCareer> careers;
    std::vector<CollegeLinkRecord> links;
    /// By season, for those that have players.
    std::map<int, std::map<TeamCode, SchoolSeason>> schools;
    /// Games and teams' records, as the NFL's ratings read them.
    std::map<int, Season> seasons;
};

inline constexpr float usualCollegeGames = 12;

/// Places a college label, which is often bare, by his weight and by how much he rushes the passer.
Position collegePosition(std::string_view label, std::string_view clue, std::optional<int> weight,
                         const StatLine& stats);

/// One number for what a line produced, of the kind that matters in `group`. Missing for linemen, and where the
/// line records none of it.
float productionOf(const StatLine& stats, Group group);

/// His part of his school's `productionOf`. No line of his own, where his teammates have theirs, is no production.
float shareOfSchool(const StatLine& stats, const SchoolSeason& school, Group group);

} // namespace hashmark
