#pragma once

#include "projection/forecast.h"
#include "ratings/team_ratings.h"
#include "ratings/translation.h"

#include <set>

namespace hashmark {

/// A year of a career, played or missed.
struct CareerYear {
    /// Indices into the league's players, and into `Careers::profiles`.
    std::uint32_t player = 0;
    std::uint32_t profile = 0;
    int season = 0;
    /// Earlier years of his in the data.
    int yearsBefore = 0;
    /// Whether his career began before the data does.
    bool hasUnseenYears = false;
    bool isFinished = true;
    /// Null if he missed it.
    const PlayerSeason* line = nullptr;
};

/// The numbers that describe everyone who ever played in one group. Missing cells are missing, not zero.
struct Careers {
    Group group = Group::Unknown;
    std::vector<Stat> stats;
    /// Only these can show what became of a player, or that nothing did.
    std::set<int> finishedSeasons;

    /// Each career year by year, to the year after its last. The first entry stands for any year before a career.
    std::vector<CareerYear> years;
    /// A row per year: `stats`, in the neutral environment, and zero in a missed year.
    Matrix<float> performances;
    /// A row per year: his age, his team's ratings, and whether his team, coach or scheme changed.
    Matrix<float> changes;
    /// A row per year: experience, years with his team, coach and scheme, and his team's value by position.
    Matrix<float> situations;
    /// A row per year: indicators of role and front, scaled so that squared distance is Jaccard distance.
    Matrix<float> categories;
    /// A row per player: size, draft slot and drills.
    Matrix<float> profiles;

    [[nodiscard]] bool isPlayedInGroup(std::size_t year) const {
        return years[year].line != nullptr && years[year].line->position.group == group;
    }

    [[nodiscard]] std::optional<std::size_t> columnOf(Stat stat) const {
        const auto found = std::ranges::find(stats, stat);
        return found != stats.end() ? std::optional<std::size_t>(found - stats.begin()) : std::nullopt;
    }

    /// The year itself, or the one before a missed one.
    [[nodiscard]] const CareerYear& lastPlayed(std::size_t year) const {
        return years[years[year].line != nullptr ? year : year - 1];
    }

    /// The row of the same player `ahead` years on, if he played then.
    [[nodiscard]] std::optional<std::size_t> playedAfter(std::size_t year, int ahead) const;
};

/// The group's statistics that enough finished seasons record for a model to learn them.
std::vector<Stat> learnableStats(const League& league, const Translation& translation, Group group);

/// `league` must outlive the result. Years run to `lastSeason` at most.
Careers gatherCareers(const League& league, const TeamRatings& teams, const Translation& translation, Group group,
                      std::vector<Stat> stats, int lastSeason);

} // namespace hashmark
