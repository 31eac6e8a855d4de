#pragma once

#include "ui/charts/plot.h"
#include "usecases/turnovers/studying.h"
#include "usecases/turnovers/team_report.h"

namespace hashmark {

/// Shows the plays behind a point, under a title.
using OpenPlays = std::function<void(const QString& title, std::vector<SnapNumber> snaps)>;

/// Every team's giveaways against its takeaways, each relative to what its situations predict.
Plot leaguePlot(const TurnoverData& data, std::span<const Standing> standings,
                const std::function<void(TeamNumber)>& open);

/// A unit's rate in each kind of situation, with its range, beside an average team's.
Plot situationPlot(std::span<const SituationSlice> slices, Side side, const QColor& accent, const OpenPlays& open);

struct Period {
    QString tick, name;
    const Slice* slice = nullptr;
};

/// Real against expected turnovers, game by game or season by season.
Plot periodPlot(std::span<const Period> periods, Side side, const QColor& accent, const OpenPlays& open);

/// The risk of a pass and of a run by down and distance, beside the league's.
Plot matchupPlot(const MatchupRisk& risk, const QColor& accent,
                 const std::function<void(std::size_t kind, bool isPass)>& open);

/// The risk of each snap of a game, with the turnovers marked.
Plot gamePlot(const TurnoverData& data, const BookedGame& game, const OpenPlays& open);

/// What each cause does to the risk of a run and of a pass.
Plot causesPlot(const std::array<CallOutlook, 2>& outlooks);

/// FDR against TPR, with the goal and each study's chosen threshold.
Plot studyCurvePlot(std::span<const Study> studies, double goal);
Plot influencePlot(const StudyResult& result, const QColor& colour);

QColor callColour(Call call);
QString callName(Call call);

} // namespace hashmark
