#pragma once

#include "projection/careers.h"
#include "projection/world.h"

namespace hashmark {

/// One group's careers in a world, in the neutral environment of the season `through`. The world must outlive it.
struct GroupView {
    /// Without `stats`, it takes all that can be learned.
    GroupView(const World& world, Group group, int through, const std::vector<Stat>& stats = {});

    /// Carries a line from the neutral environment to a team and season, and makes it one that football allows.
    [[nodiscard]] std::vector<StatForecast> inSeason(std::vector<StatForecast> line, const TeamCode& team,
                                                     int season) const;

    const World& world;
    Translation translation;
    Careers careers;
};

/// Whom to say something about.
enum class Subjects : std::uint8_t {
    /// Those who played in the world's last season.
    Active,
    /// Also those who missed only that season, and the retired, who get comparables for their peak and no seasons.
    Everyone,
};

struct Subject {
    /// The row of the careers at which his segment ends.
    std::size_t year = 0;
    bool retired = false;
    Forecast forecast;
};

/// Everyone whose latest season was in the group.
std::vector<Subject> chooseSubjects(const GroupView& view, Subjects wanted, int window);

} // namespace hashmark
