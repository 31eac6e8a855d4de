#pragma once

#include "turnover/profile.h"
#include "usecases/key_figure.h"
#include "usecases/turnovers/turnover_data.h"

namespace hashmark {

/// One unit's profile in words and tables.
struct TeamReport {
    TeamProfile profile;
    /// The answer first. If `isTooThin`, it says so and nothing else is worth showing.
    std::string summary;
    bool isTooThin = false;
    std::vector<KeyFigure> figures = {};
    /// Whether anything stands out from noise, then the three situations that matter most.
    std::vector<std::string> findings = {};
    /// Each has a hidden column `person`, a `PersonNumber`.
    Table quarterbacks = {}, carriers = {};
};

TeamReport reportTeam(const TurnoverData& data, const Span& span, const Focus& focus);

/// Each team's last seventeen games.
Span recentSpan(const TurnoverData& data);

/// "2023-2024, passes only, without playoffs".
std::string describeSpan(const Span& span);

/// "giveaway" for an offence and "takeaway" for a defence.
std::string_view eventNoun(Side side);

/// "4 giveaways in 131 plays, where an average team would have 6.2".
std::string describeTally(const Tally& tally, Side side);

/// A row per situation and quarterback of each report, the offence's first.
Table profileTable(const TurnoverData& data, TeamNumber team, const std::array<TeamReport, 2>& reports);

/// Where one team stands, each side relative to what its situations predict.
struct Standing {
    TeamNumber team = 0;
    Tally offence, defence;
};

struct LeagueReport {
    std::string summary;
    /// Empty if the span is too thin to chart.
    std::vector<Standing> standings;
    /// With a hidden column `team`, a `TeamNumber`.
    Table table;
};

LeagueReport reportLeague(const TurnoverData& data, const Span& span);

} // namespace hashmark
