#pragma once

#include "ui/charts/plot_view.h"
#include "ui/turnovers/tab.h"
#include "ui/widgets/table_view.h"

namespace hashmark {

/// Every team on one chart.
class LeagueTab : public TurnoverTab {
public:
    explicit LeagueTab(TurnoverContext context);

private:
    void refresh() override;
    void openTeam(TeamNumber team);

    QLabel* m_summary = makeParagraph("lead");
    PlotView* m_chart = new PlotView("League chart", 480);
    TableView* m_table = new TableView("Teams", TableView::Height::FitsRows);
    QFrame* m_body;
};

} // namespace hashmark
