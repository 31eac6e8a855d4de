#pragma once

#include "turnover/study.h"
#include "usecases/dataset.h"
#include "usecases/table.h"

namespace hashmark {

inline constexpr std::array everyCall{Call::Run, Call::Pass, Call::Both};

/// "run", "pass" or "both".
std::string_view callKey(Call call);

struct StudyRequest {
    std::vector<StudySample> samples;
    StudySettings settings;
    std::uint32_t seed = 1;
};

struct Study {
    StudySample sample;
    StudyResult result;
};

/// Runs whichever of the samples the database does not hold, and keeps each as it ends.
std::vector<Study> runStudies(const Dataset& data, const PlayBook& book, const StudyRequest& request,
                              const Task& task = {});

/// Only those that the database holds.
std::vector<Study> storedStudies(const Dataset& data, const PlayBook& book, const StudyRequest& request);

Table studyTable(const PlayBook& book, std::span<const Study> studies, double goal);

/// Says plainly whether the goal was met.
std::string studyVerdict(std::span<const Study> studies, double goal);

/// A row per study and feature, and a row per study and point of its curve.
Table influenceTable(const PlayBook& book, std::span<const Study> studies);
Table curveTable(const PlayBook& book, std::span<const Study> studies);

} // namespace hashmark
