#pragma once

#include "ui/turnovers/tab.h"
#include "ui/widgets/table_view.h"

#include <QDialog>

namespace hashmark {

/// The plays behind a cell or a point. It closes when other data is loaded.
class PlaysDialog : public QDialog {
public:
    PlaysDialog(Workspace& workspace, Navigator& navigator, QWidget* parent);

    void showPlays(const QString& title, std::vector<SnapNumber> snaps);

private:
    Workspace& m_workspace;
    /// The newest request wins.
    int m_requests = 0;
    QLabel* m_title = makeParagraph("heading");
    QLabel* m_note = makeParagraph("caption");
    TableView* m_table = new TableView("Plays", TableView::Height::Scrolls);
    QLabel* m_description = makeParagraph();
};

} // namespace hashmark
