#pragma once

#include "prospects/linking.h"
#include "prospects/prospect.h"

namespace hashmark {

/// What draft classes are made from.
struct ClassSources {
    const College& college;
    const CareerFinder& finder;
    const League& league;
    /// The combine's own rows.
    std::span<const PlayerRecord> combine;
};

struct DraftClasses {
    /// By class, then id. Nobody is in two.
    std::vector<Prospect> prospects;
    std::vector<UnsureLink> unsure;

    [[nodiscard]] std::span<const Prospect> of(int draftClass) const;
};

/// The classes up to `lastYear`, from nothing that happened after that year. One holds everyone with three college
/// seasons whose latest came just before its draft, and anyone else on its combine or draft list.
DraftClasses formClasses(const ClassSources& sources, int lastYear, const Task& task = {});

} // namespace hashmark
