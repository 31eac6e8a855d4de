#pragma once

#include "projection/best/model.h"
#include "projection/calibration.h"
#include "projection/paper/cohort_model.h"
#include "projection/subjects.h"

#include <memory>

/// Projections, with the past players that someone most resembles: MAYFIELD (Williams, Brugler and Clarke) as the
/// preset `paper`, and what improves on it as `best`.
///
///     const GroupModel model = trainGroup(World(league, 2023), ...);
///     const std::vector<Forecast> for2024 = forecastGroup(model, World(league, 2023), ...);
///     const std::vector<Forecast> for2025 = forecastGroup(model, World(league, 2024), ...);
///
/// A model holds parameters only. The pool of neighbours is rebuilt from the league that it is applied to, and never
/// reaches past the model's `through`. docs/projections.md describes each step and where it departs from the paper.
namespace hashmark {

struct GroupModel {
    Group group = Group::Unknown;
    int through = 0;
    ProjectionSettings settings;
    std::uint32_t seed = 0;
    std::vector<Stat> stats;
    /// By horizon, then as `stats`. Empty if the group has too little history to learn from.
    std::vector<std::vector<Calibration>> calibrations = {};

    /// Of the preset `paper`.
    Rankings rankings = {};
    std::vector<CohortModel> cohorts = {};

    /// Of the preset `best`. All groups share the pooled model, so it is stored apart.
    BestModel best = {};
    std::shared_ptr<const PooledModel> pooled = {};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(group, through, settings, seed, stats, calibrations, rankings, cohorts, best);
    }
};

/// Null for the preset `paper`, which has none.
std::shared_ptr<const PooledModel> trainPooled(const World& world, const ProjectionSettings& settings,
                                               std::uint32_t seed, const Task& task = {});

GroupModel trainGroup(const World& world, Group group, const ProjectionSettings& settings, std::uint32_t seed,
                      std::shared_ptr<const PooledModel> pooled, const Task& task = {});

/// Forecasts the seasons after the world's last, in the order of player ids. The world must reach the model's
/// `through`. `roster` is of the first season projected, and may be empty.
std::vector<Forecast> forecastGroup(const GroupModel& model, const World& world, Subjects subjects,
                                    const Roster& roster = {}, const Task& task = {});

/// What the two functions above do for each preset.
void trainPaper(GroupModel& model, const Careers& careers, const Task& task);
void trainBest(GroupModel& model, const World& world, const Careers& careers, const Task& task);
void forecastPaper(const GroupModel& model, const GroupView& view, std::vector<Subject>& subjects, const Task& task);
void forecastBest(const GroupModel& model, const GroupView& view, const Roster& roster, std::vector<Subject>& subjects,
                  const Task& task);

} // namespace hashmark
