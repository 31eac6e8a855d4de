#pragma once

#include "numerics/ensemble.h"
#include "projection/calibration.h"

namespace hashmark {

/// What all groups have in common, learned from all of them at once: how playing time, value and each group's main
/// statistic follow from their own past, from age and from rivals.
struct PooledModel {
    Ensemble careers;
    /// Of what `careers` gets wrong, from the next season's roster.
    Ensemble rosters;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(careers, rosters);
    }
};

/// The same two for one group and all of its statistics.
struct BestModel {
    Ensemble careers, rosters;
    /// The narrower bands that go with knowing exactly who played where. A July roster keeps the usual ones.
    std::vector<std::vector<Calibration>> rosterCalibrations;
    std::vector<std::string> inputNames;
    /// For each statistic, what it moves by when the main one moves by one.
    std::vector<float> slopes;
    /// The similarity that nineteen in twenty players' best match reaches.
    float looseMatch = 0;
    /// The share of the true neighbours that the search finds: 1 unless it hashes.
    double recall = 1;
    /// By horizon: the seasons learned from, and the held-out error in their main statistic over its spread.
    std::vector<std::size_t> cases;
    std::vector<double> errors;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(careers, rosters, rosterCalibrations, inputNames, slopes, looseMatch, recall, cases, errors);
    }
};

} // namespace hashmark
