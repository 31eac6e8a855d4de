#pragma once

#include "usecases/key_figure.h"
#include "usecases/turnovers/turnover_data.h"

namespace hashmark {

struct MatchupPreview {
    /// With each of the two teams on offence.
    std::array<MatchupRisk, 2> risks;
    std::string summary = {};
    std::vector<KeyFigure> figures = {};
};

MatchupPreview previewMatchup(const TurnoverData& data, std::array<TeamNumber, 2> teams,
                              std::array<PersonNumber, 2> quarterbacks);

/// An offence's snaps of one call and kind of down and distance, in its last seventeen games.
std::vector<SnapNumber> recentSnaps(const TurnoverData& data, TeamNumber offence, std::size_t kind, bool isPass);

struct SituationPreview {
    /// A run, then a pass.
    std::array<CallOutlook, 2> outlooks;
    std::string summary = {};
    std::vector<KeyFigure> figures = {};
};

SituationPreview previewSituation(const TurnoverData& data, const Situation& situation);

std::string summariseGame(const TurnoverData& data, const BookedGame& game);

} // namespace hashmark
