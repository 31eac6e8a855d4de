#include "ui/reports/turnover_report.h"

#include "ui/charts/turnover_plots.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

namespace hashmark {
namespace {

/// False if there was too little to chart.
bool addUnit(Report& report, const TeamReport& unit, Side side) {
    using Text = Report::Text;
    report.addRow(Text{Text::Heading, side == Side::Offence ? "When they give it away" : "When they take it"});
    QStringList lines{qt(unit.summary)};
    for (std::size_t i = 0; i < unit.findings.size(); ++i) {
        lines << (i > 0 ? QString("%1.  ").arg(i) : QString()) + qt(unit.findings[i]);
    }
    report.addRow(Text{Text::Body, lines.join(u'\n')});
    if (unit.isTooThin) {
        return false;
    }
    const auto chart = [&](std::size_t breakdown) {
        return Report::Chart{qt(breakdowns()[breakdown].title),
                             situationPlot(unit.profile.situations[breakdown], side, colours().ink, {}), 100};
    };
    if (side == Side::Offence) {
        report.addRow(unit.figures);
        report.addRow(chart(0));
        report.addRow(chart(1), chart(3));
    } else {
        report.addRow(chart(0));
    }
    return true;
}

} // namespace

Report turnoverReport(const TurnoverData& data, TeamNumber team, const Span& span, const MatchupPreview* matchup) {
    using Text = Report::Text;
    const OnPaper paper;
    Report report{qt(data.teamName(team)) + ": turnover report",
                  capitalised(qt(describeSpan(span) + "  \u00B7  The last game loaded is " +
                                 data.gameName(data.book().games.back()))),
                  colours().ink, Credit(*data.data)};
    if (matchup != nullptr) {
        report.addRow(Text{Text::Lead, qt(matchup->summary)});
        report.addRow(matchup->figures);
    }
    TeamReport offence = reportTeam(data, span, {team, Side::Offence});
    if (addUnit(report, offence, Side::Offence)) {
        report.addRow(Report::Grid{.cells = std::move(offence.quarterbacks), .omitted = "person"},
                      Report::Grid{.cells = std::move(offence.carriers), .omitted = "person"});
    }
    addUnit(report, reportTeam(data, span, {team, Side::Defence}), Side::Defence);
    report.addRow(Text{Text::Note,
                       "A dot is the likely true rate per play, and its bar holds the truth eight times in ten. A dash "
                       "is an average team in the same situations. Beneath each are the turnovers and the plays."});
    return report;
}

} // namespace hashmark
