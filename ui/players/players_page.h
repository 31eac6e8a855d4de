#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/when_shown.h"

#include <QLineEdit>

namespace hashmark {

/// Everyone, with next season's projection: a table to sort and filter.
class PlayersPage : public QWidget {
public:
    PlayersPage(Workspace& workspace, Navigator& navigator);

    /// Narrows the list to a team's players. An empty code leaves the filters as they are.
    void showPlace(const PlayersPlace& place);

private:
    void listTeams();
    void filterChanged();
    void refresh();
    void describe();

    Workspace& m_workspace;
    WhenShown m_refresh{this, [this] { refresh(); }};
    QLabel* m_lead = makeParagraph("muted");
    QPushButton* m_resume;
    Segmented* m_view;
    QPushButton* m_league;
    Segmented* m_group;
    QComboBox* m_team;
    QCheckBox* m_retired;
    QLineEdit* m_name = new QLineEdit;
    TableView* m_table = new TableView("Players", TableView::Height::Scrolls);
    QLabel* m_nobody = makeLabel("muted", "Nobody fits these filters. Clear one, or include retired players.");
};

} // namespace hashmark
