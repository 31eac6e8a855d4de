#pragma once

#include "projection/tuning.h"
#include "turnover/study.h"
#include "usecases/projecting.h"

namespace hashmark {

/// What can be tuned: K and Y of the preset `paper`, the trees of `best`, and the trees of the turnover study.
enum class TuningKind : std::uint8_t { Neighbours, Trees, TurnoverTrees };
inline constexpr auto tuningKindNames = std::to_array<std::string_view>({"neighbours", "trees", "turnover-trees"});

struct TreeTrial {
    BoostingOptions options;
    double error = 0;
};

/// The trials that are finished.
struct Tuning {
    TuningKind kind = TuningKind::Neighbours;
    std::vector<NeighbourTrial> neighbours = {};
    std::vector<TreeTrial> trees = {};

    [[nodiscard]] bool empty() const { return neighbours.empty() && trees.empty(); }
    /// The settings with what the trials favour, and the preset that reads it.
    [[nodiscard]] ProjectionSettings applyTo(ProjectionSettings settings) const;
    [[nodiscard]] StudySettings applyTo(StudySettings settings) const;
    /// A row per trial, or only for those that are chosen.
    [[nodiscard]] Table table(bool isChosenOnly) const;
};

/// Runs whichever trials the database does not hold and keeps each as it ends, so a cancel loses none that finished.
/// `update` hears of everything so far, one call at a time but from any thread. Throws if there is too little data.
Tuning tune(const Dataset& data, const ModelChoice& choice, TuningKind kind,
            const std::function<void(const Tuning&)>& update = {}, const Task& task = {});

} // namespace hashmark
