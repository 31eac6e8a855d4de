#pragma once

#include "turnover/breakdown.h"
#include "turnover/selection.h"

#include <map>

namespace hashmark {

/// Some of a unit's snaps.
struct Slice {
    std::vector<SnapNumber> snaps;
    Tally tally;
};

struct SituationSlice : Slice {
    const Breakdown::Kind* kind = nullptr;
    /// Whether it differs from the league by more than noise, allowing for how many situations are looked at.
    bool standsOut = false;
};

struct CarrierLine {
    /// Carries, catches and sacks.
    std::vector<SnapNumber> touches;
    std::size_t fumbles = 0;
    std::size_t lost = 0;
};

/// Who fell on the offence's fumbles.
struct FumbleLuck {
    std::size_t fumbles = 0;
    std::size_t lost = 0;
    /// At the league's rates for fumbles on runs, sacks and catches.
    double expectedLost = 0;
};

/// Punts, kickoffs and field goals, whichever side kicked.
struct SpecialTeams {
    std::size_t lost = 0;
    std::size_t won = 0;
    /// What an average team loses in as many games.
    double usual = 0;
};

/// When one unit gives the ball away, or takes it.
struct TeamProfile {
    Slice overall;
    /// As `breakdowns`, then by kind.
    std::vector<std::vector<SituationSlice>> situations;
    /// By index into the book's games.
    std::map<std::size_t, Slice> games;
    /// Every season loaded, not only the span's.
    std::map<int, Slice> seasons;
    std::map<PersonNumber, Slice> quarterbacks;
    std::map<PersonNumber, CarrierLine> carriers;
    /// The league's, on the same kind of touch.
    double fumblesPerTouch = 0;
    FumbleLuck luck;
    SpecialTeams specialTeams;

    /// The three that matter most: any that stand out, then those that add most giveaways to the unit's usual rate.
    [[nodiscard]] std::vector<const SituationSlice*> keySituations() const;
};

TeamProfile profileTeam(const Selection& selection, const Focus& focus);

} // namespace hashmark
