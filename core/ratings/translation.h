#pragma once

#include "ratings/stadium_factors.h"

namespace hashmark {

/// Carries one group's statistics to a neutral environment and back: the league of a base season, an average
/// stadium and a season of `neutralGames` games.
///
/// A season's factor uses that season and earlier ones only, so it stays the same as later seasons are added.
class Translation {
public:
    static constexpr float neutralGames = 17;

    /// `league` and `stadiums` must outlive this object.
    Translation(const League& league, const StadiumFactors& stadiums, Group group, int baseSeason);

    /// Whether enough of the group has the statistic in that season. Sparse columns lean toward the players who had
    /// some of it, so models treat them as not recorded.
    [[nodiscard]] bool isRecorded(Stat stat, int season) const;

    /// Multiply a real figure by this for the neutral one; divide to go back. A coming season's factor is a forecast:
    /// the league's latest smoothed rate, the team's latest stadium factor and the planned number of games.
    [[nodiscard]] StatLine factors(const TeamCode& team, int season) const;

private:
    struct Year {
        /// The group's smoothed total per player and scheduled game, carried over the seasons that do not record it.
        StatLine rates;
        std::array<bool, catalogue::rows.size()> recorded{};
    };

    [[nodiscard]] const Year& latestBy(int season) const;

    const League& m_league;
    const StadiumFactors& m_stadiums;
    Group m_group;
    std::vector<Stat> m_stats;
    int m_baseSeason;
    std::map<int, Year> m_years;
};

} // namespace hashmark
