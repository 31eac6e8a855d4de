#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/when_shown.h"

namespace hashmark {

/// What is loaded and from where, with each import's report.
class DataPage : public QWidget {
public:
    explicit DataPage(Workspace& workspace);

private:
    void showData();
    void confirmRemoval();
    void showLastImport();
    void showImport(std::int64_t id);

    Workspace& m_workspace;
    WhenShown m_dataUpdate{this, [this] { showData(); }};
    WhenShown m_importUpdate{this, [this] { showLastImport(); }};
    std::int64_t m_chosen = 0;
    QLabel* m_summary = makeParagraph("lead");
    QLabel* m_file = makeParagraph("caption");
    QLabel* m_credit = makeParagraph("caption");
    TableView* m_coverage = new TableView("Coverage", TableView::Height::Scrolls);
    QPushButton* m_demo;
    TableView* m_reports = new TableView("Last import", TableView::Height::Scrolls);
    QLabel* m_refusals = makeParagraph();
    TableView* m_imports = new TableView("Imports", TableView::Height::Scrolls);
    QLabel* m_chosenTitle = makeParagraph("heading");
    QLabel* m_chosenNote = makeParagraph("muted");
    TableView* m_skipped = new TableView("Skipped rows", TableView::Height::Scrolls);
    QPushButton* m_remove;
    QFrame* m_reportsPanel;
    QFrame* m_importsPanel;
    QFrame* m_chosenPanel;
    QFrame* m_coveragePanel = framed(column({makeLabel("heading", "By season"), m_coverage}));
    QScrollArea* m_scroll = nullptr;
};

} // namespace hashmark
