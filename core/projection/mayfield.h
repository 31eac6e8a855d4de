#pragma once

#include "projection/calibration.h"
#include "projection/cohort_model.h"

/// MAYFIELD (Williams, Brugler and Clarke): projections from the past players that someone most resembles.
///
///     const GroupModel model = trainGroup(league.asOf(2023), ...);
///     const std::vector<Forecast> for2024 = forecastGroup(model, league.asOf(2023), ...);
///     const std::vector<Forecast> for2025 = forecastGroup(model, league.asOf(2024), ...);
///
/// A model holds parameters only. The pool of neighbours is rebuilt from the league that it is applied to, and never
/// reaches past the model's `through`. docs/projections.md describes each step and where it departs from the paper.
namespace hashmark {

/// A league that ends with `season`, and what is worked out about its teams.
struct World {
    World(const League& everything, int lastSeason)
        : league(everything.asOf(lastSeason)), teams(league), season(lastSeason) {}

    League league;
    TeamRatings teams;
    int season;
};

struct GroupModel {
    Group group = Group::Unknown;
    int through = 0;
    ProjectionSettings settings;
    std::uint32_t seed = 0;
    std::vector<Stat> stats;
    Rankings rankings;
    /// Empty if the group has too little history to learn from.
    std::vector<CohortModel> cohorts;
    /// By horizon, then as `stats`.
    std::vector<std::vector<Calibration>> calibrations;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(group, through, settings, seed, stats, rankings, cohorts, calibrations);
    }
};

GroupModel trainGroup(const World& world, Group group, const ProjectionSettings& settings, std::uint32_t seed,
                      const Task& task = {});

/// Whom to say something about.
enum class Subjects : std::uint8_t {
    /// Those who played in the world's last season.
    Active,
    /// Also those who missed only that season, and the retired, who get comparables for their peak and no seasons.
    Everyone,
};

/// Forecasts the seasons after the world's last, in the order of player ids. The world must reach the model's
/// `through`.
std::vector<Forecast> forecastGroup(const GroupModel& model, const World& world, Subjects subjects,
                                    const Task& task = {});

} // namespace hashmark
