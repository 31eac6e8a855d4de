#pragma once

#include "ratings/srs.h"
#include "ratings/stadium_factors.h"

namespace hashmark {

/// A team in one season, as the setting of its players.
struct TeamSetting {
    SimpleRating rating;
    /// Its players' Approximate Value per team game, for each projected group.
    std::array<float, projectedGroups.size()> valuePerGame{};
    /// Of its runs and passes, less the league's share that season.
    float passShare = missing;
    std::string headCoach;
    Front front = Front::Unknown;
};

/// What is worked out about teams once and shared by every position group.
class TeamRatings {
public:
    explicit TeamRatings(const League& league);

    /// Null for a team that had no players that season.
    [[nodiscard]] const TeamSetting* find(const TeamCode& team, int season) const;
    [[nodiscard]] const StadiumFactors& stadiums() const { return m_stadiums; }

private:
    std::map<int, std::map<TeamCode, TeamSetting>> m_teams;
    StadiumFactors m_stadiums;
};

} // namespace hashmark
