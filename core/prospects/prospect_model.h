#pragma once

#include "numerics/ensemble.h"
#include "prospects/classes.h"
#include "prospects/resume.h"
#include "prospects/revisions.h"

namespace hashmark {

/// Expected Approximate Value in a prospect's first three seasons, which counts the chance that he never plays.
///
/// Networks and boosted trees learn it from the college careers of whole classes, of whom nine in ten never play.
/// `Revisions` then add the combine and the draft.
struct ProspectModel {
    /// The last NFL season that it learned from.
    int through = 0;
    Ensemble college;
    /// Of those who were invited to a combine.
    Standardiser inputScale;
    MeasureNorms norms;
    Revisions revisions;
    /// For each whom it learned from, what it says without having seen his class.
    std::vector<StageValues> heldOut;

    [[nodiscard]] std::vector<StageValues> value(std::span<const Prospect> prospects, const Campus& campus,
                                                 const Task& task = {}) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(through, college, inputScale, norms, revisions, heldOut);
    }
};

/// The classes to learn from, as they were known in the season `through`. Empty if they are too few.
std::vector<Prospect> pastProspects(const ClassSources& sources, int through, const Task& task = {});

/// `past` comes from `pastProspects`, and is not empty.
ProspectModel trainProspectModel(std::span<const Prospect> past, const Campus& campus, int through, std::uint32_t seed,
                                 const Task& task = {});

std::string encode(const ProspectModel& model);
ProspectModel decodeProspectModel(std::string bytes);

} // namespace hashmark
