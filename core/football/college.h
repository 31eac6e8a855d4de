#pragma once

#include "football/college_records.h"
#include "football/league.h"
#include "numerics/arena.h"

namespace hashmark {

struct SchoolSeason {
    int season = 0;
    InternedText code, name, conference;
    /// The sum of its players' lines. Missing for a statistic that none of them has.
    StatLine totals;
    /// The games that they cover.
    float games = 0;
};

/// One player's season. There are hundreds of thousands, so it is kept small.
class CollegeSeason {
public:
    [[nodiscard]] int season() const { return school->season; }

    /// His `games` are official ones or missing, and "av" is `value`.
    [[nodiscard]] StatLine stats() const;
    void keepStats(const StatLine& stats, Arena& arena);

    /// 1 for the first team, 0 for none, and missing where that list is not loaded.
    [[nodiscard]] float tier(Award award) const;
    /// The lowest that is offered stays.
    void offerTier(Award award, int tier);

    const SchoolSeason* school = nullptr;
    /// The source's own, such as "OLB".
    InternedText label;
    /// Collegiate Approximate Value, missing until it is rated.
    float value = missing;
    /// The school's games that his statistics cover.
    float teamGames = missing;
    std::optional<std::int16_t> classYear, gamesWithStats;
    Position position;

private:
    static constexpr std::uint8_t noList = 255;

    std::array<std::uint8_t, awardKeys.size()> m_tiers{noList, noList, noList};
    std::uint16_t m_statBytes = 0;
    const unsigned char* m_stats = nullptr;
};

/// One man's seasons, at however many schools.
struct CollegeCareer {
    static constexpr std::string_view idPrefix = "college:";

    /// The prefix, and then the id of his `CollegePlayerRecord`.
    std::string_view id;
    std::string_view name, espnId, referenceId;
    float height = missing, weight = missing;
    /// Oldest first, one a year, and never empty.
    std::span<CollegeSeason> seasons;

    [[nodiscard]] std::string_view sourceId() const { return id.substr(idPrefix.size()); }
    /// "espn:123" and "sr:al-able-1", as far as he has them.
    [[nodiscard]] std::vector<std::string> publishedIds() const;
    [[nodiscard]] int lastSeason() const { return seasons.back().season(); }
};

/// Every college career, school and game.
struct College {
    [[nodiscard]] const CollegeCareer* find(std::string_view sourceId) const;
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
    /// What the careers point to.
    Arena arena;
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
