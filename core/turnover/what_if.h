#pragma once

#include "turnover/codec.h"

/// Questions about plays that have not been run.
namespace hashmark {

/// One offence against one defence, over the situations of a typical game.
struct MatchupRisk {
    double giveaways = 0;
    /// What two average teams would come to.
    double usualGiveaways = 0;
    /// By kind of down and distance: the mean risk, and its baseline.
    std::vector<Risk> byDown;
};

/// The situations of the latest games, which stand for those of any coming one.
class TypicalGame {
public:
    /// `model` and `form` must outlive this object.
    TypicalGame(const PlayBook& book, const RiskModel& model, const FormTracker& form);

    [[nodiscard]] MatchupRisk assess(TeamNumber offence, PersonNumber quarterback, TeamNumber defence) const;

private:
    const RiskModel& m_model;
    const FormTracker& m_form;
    std::size_t m_games;
    std::vector<Situation> m_situations;
    SituationScores m_scores;
    /// Between two average teams.
    std::vector<Risk> m_usual;
};

/// One call, for an average team.
struct CallOutlook {
    double risk = 0;
    /// The league's rate on that call, and what each `Cause` multiplies its odds by here.
    double usualRisk = 0;
    std::array<double, causeNames.size()> factors{};
    double conversion = 0;
};

/// A run and then a pass, given down, distance, field position, quarter, clock and lead. Formation and the drive so far
/// are averaged over recent real plays of that down and distance.
std::array<CallOutlook, 2> assessSituation(const PlayBook& book, const LatestModels& models, const Form& league,
                                           const Situation& situation);

/// Real snaps with that down, and about that distance, field position, time and score.
std::vector<SnapNumber> similarSnaps(const PlayBook& book, const Situation& situation);

} // namespace hashmark
