#pragma once

#include "usecases/projecting.h"
#include "usecases/turnovers/turnover_data.h"

namespace hashmark {

/// Names with their shares, the largest first.
using Shares = std::vector<std::pair<std::string, float>>;

struct CorrectionCurve {
    Stat stat{};
    /// What was predicted, and what such predictions led to in the neutral environment.
    std::vector<std::pair<float, StatForecast>> points;
};

/// The inside of one group's projection model, one season ahead.
struct Diagnostics {
    Preset preset = Preset::Best;
    std::string summary;
    std::vector<CorrectionCurve> curves;
    Shares weights;
    /// The neighbour regression's phi by statistic. Only `paper` has it.
    Table regression;
    /// For the group's main statistic: each season's factor, and each stadium's in the last season.
    std::vector<std::pair<int, float>> leagueFactors;
    Shares stadiumFactors;
};

/// For the first of the choice's groups. Throws if it has too little history.
Diagnostics diagnose(const Dataset& data, const ModelChoice& choice, const Task& task = {});

/// Names the shares of `situationFeatures`.
Shares influenceByFeature(std::span<const float> influence);

struct TurnoverDiagnostics {
    /// For each twentieth of the snaps by out-of-sample risk.
    struct Bin {
        double predicted = 0, actual = 0, margin = 0;
    };
    std::vector<Bin> calibration;
    /// Of the trees for a run, and for a pass.
    std::array<Shares, 2> influence;
};

TurnoverDiagnostics diagnose(const TurnoverData& data);

} // namespace hashmark
