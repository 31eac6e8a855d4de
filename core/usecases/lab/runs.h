#pragma once

#include "usecases/projecting.h"

namespace hashmark {

struct SavedRun {
    ProjectionSettings settings;
    std::uint32_t seed = 0;
    std::string trainedOn;
    bool isActive = false;
    /// The groups that are trained, on the present data with the present code.
    std::size_t groupsReady = 0;

    /// "best neighbours=30", with its seed unless that is the usual one.
    [[nodiscard]] std::string name() const;
};

/// The projection models that were trained through the last finished season, oldest first. Where none was made active
/// on purpose, the default one is.
std::vector<SavedRun> savedRuns(const Dataset& data);

Table runsTable(std::span<const SavedRun> runs);

/// A row per setting that either reads.
Table settingsSideBySide(const SavedRun& first, const SavedRun& second);

} // namespace hashmark
