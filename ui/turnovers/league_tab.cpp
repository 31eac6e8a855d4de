#include "ui/turnovers/league_tab.h"

namespace hashmark {

LeagueTab::LeagueTab(TurnoverContext context)
    : TurnoverTab(std::move(context)),
      m_body(grouped(column({framed(column({m_chart})), framed(column({m_table}))}, 12))) {
    setLayout(column({m_summary, m_body, Stretch()}, 12));
    m_table->hideColumns({"team"});
    m_table->setLink("name",
                     [this](std::size_t row) { openTeam(static_cast<TeamNumber>(m_table->number(row, "team"))); });
}

void LeagueTab::openTeam(TeamNumber team) {
    context().navigator.go(TurnoversPlace{TurnoversPlace::Team, plays().book().teams[team]});
}

void LeagueTab::refresh() {
    LeagueReport report = reportLeague(plays(), choice().span);
    m_summary->setText(qt(report.summary));
    setAccessibleDescription("Turnovers, " + qt(describeSpan(choice().span)));
    m_body->setVisible(!report.standings.empty());
    m_chart->setPlot(leaguePlot(plays(), report.standings, [this](TeamNumber team) { openTeam(team); }));
    m_table->setTable(std::move(report.table));
}

} // namespace hashmark
