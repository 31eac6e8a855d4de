#pragma once

#include "usecases/career_series.h"
#include "usecases/prospects/prospect_card.h"

namespace hashmark {

inline constexpr std::size_t mostContenders = 4;

/// One of those who are laid side by side: an NFL player, or a prospect as he stood at his draft.
struct Contender {
    /// Something to tabulate, and the least difference in it that is more than noise.
    struct Fact {
        std::string label, text;
        float value = missing, realGap = missing;
    };

    std::string id, name, role;
    bool isProspect = false;
    Group group = Group::Unknown;
    int birthYear = 0;
    /// Taken from when he began college or the NFL.
    bool isAgeEstimated = false;
    /// Of the chosen statistic. College seasons are translated.
    std::vector<CareerPoint> college = {};
    CareerSeries nfl = {};
    std::vector<ProfileEntry> profile = {};
    std::vector<Fact> facts = {};
};

Contender playerContender(const ProspectData& data, const CardSubject& subject, Stat stat);
Contender prospectContender(const ProspectView& view, Stat stat);

/// What can be charted for these positions, the most telling first.
std::vector<Stat> comparableStats(std::span<const Group> groups);

/// How to read their chart.
std::string describeCareers(const ProspectData& data, std::span<const Contender> contenders, bool byAge);

/// A column for each, and the second lines that mark whoever is clearly apart from the nearest other.
std::pair<Table, Table> comparisonTables(std::span<const Contender> contenders);

} // namespace hashmark
