#pragma once

#include "football/league.h"

namespace hashmark {

/// How much a team's schedule, half of it in its own stadium, inflates a statistic: the paper's omega.
struct StadiumFactor {
    double offence = 1;
    double defence = 1;
};

/// A team's per-game figures for one statistic in one season.
struct HomeAndAway {
    double homeFor = 0;
    double homeAgainst = 0;
    double awayFor = 0;
    double awayAgainst = 0;
};

/// Thorn and Palmer's factor for one season, where the average of `teams` teams records `leagueMean` a game.
StadiumFactor thornPalmerFactor(const HomeAndAway& team, double leagueMean, double teams);

/// Every team's factors: the mean of five trailing seasons, shrunk toward 1 as far as noise can explain them.
class StadiumFactors {
public:
    using Factors = std::array<StadiumFactor, teamStatKeys.size()>;

    explicit StadiumFactors(const std::map<int, Season>& seasons);
    explicit StadiumFactors(const League& league) : StadiumFactors(league.seasons()) {}

    /// A coming season takes the last known factors. A statistic that games did not record takes those of total yards
    /// or of turnovers where it is part of them. With no games, every factor is 1.
    [[nodiscard]] const Factors& of(const TeamCode& team, int season) const;

private:
    std::map<int, std::map<TeamCode, Factors>> m_factors;
};

/// Of a team's factors, the one for a player's statistic, on his side of the ball. It is 1 where no stadium matters.
double omegaOf(const StadiumFactors::Factors& factors, Stat stat, Group group);

} // namespace hashmark
