#pragma once

#include "football/college.h"
#include "numerics/task.h"
#include "ratings/stadium_factors.h"

namespace hashmark {

/// In points a game better than an average school of the top division.
struct SchoolRating {
    float strength = missing;
    /// The means of those that it played, of its conference, and of its own last five seasons.
    float opponents = missing, conference = missing, tradition = missing;
};

/// The settings in which college figures were made. A season's depend on that season and earlier ones alone.
class CollegeRatings {
public:
    explicit CollegeRatings(const College& college, const Task& task = {});

    [[nodiscard]] SchoolRating ratingOf(const SchoolSeason& school) const;
    /// The paper's omega, on his side of the ball.
    [[nodiscard]] float stadiumFactor(const CollegeSeason& season, Stat stat) const;
    /// What the average school of the top division recorded in a game.
    [[nodiscard]] const StatLine& rates(int season) const { return m_years.at(season).rates; }
    /// The mean `productionOf` a game of the position's best, as many as there are schools.
    [[nodiscard]] float leadingProduction(int season, Group group) const;

private:
    struct Year {
        std::map<TeamCode, SchoolRating> schools;
        StatLine rates;
        std::map<Group, float> leaders;
    };

    void rateSchools(const College& college, int season);
    void findLeaders(const College& college);

    StadiumFactors m_stadiums;
    std::map<int, Year> m_years;
};

} // namespace hashmark
