#pragma once

#include "usecases/projecting.h"

namespace hashmark {

struct Backtest {
    /// With the columns of `projectEveryone`.
    Table predictions;
    Scorecard scorecard;
};

/// Applies one model before each of the seasons `first` to `last`, which must all come after `through`.
Backtest backtest(const Dataset& data, const ModelChoice& choice, int first, int last, const Task& task = {});

/// The same choice with the other preset, at its defaults.
ModelChoice withOtherPreset(ModelChoice choice);

/// A row per group, horizon and statistic. `rival`, if there is one, adds its error on the same seasons.
Table scoreTable(const Scorecard& scorecard, const Scorecard* rival = nullptr);

/// The answer first: how the errors compare one season ahead, and how often the bands held.
std::string describeScores(const Scorecard& scorecard, const Scorecard* rival, std::string_view rivalName);

/// The RMSEs of the paper's Tables 2 and 3 beside ours.
Table paperTable(const Scorecard& scorecard);

/// The forecasts of each group's main statistic that were most wrong, and those most right about a large change.
Table surpriseTable(const Dataset& data, const Scorecard& scorecard, std::optional<Group> group = {});

} // namespace hashmark
