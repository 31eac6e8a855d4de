#pragma once

#include "ui/charts/plot_view.h"
#include "ui/prospects/desk_view.h"
#include "ui/widgets/table_view.h"

namespace hashmark {

/// How strong each conference has proved, and the links to the NFL that were too unsure to make.
class ConferencesTab : public DeskView {
public:
    ConferencesTab(Workspace& workspace, Navigator& navigator);

protected:
    bool draw(const Notebook& notebook) override;

private:
    QLabel* m_lead = makeParagraph("lead");
    QLabel* m_note = makeParagraph("caption");
    PlotView* m_chart = new PlotView("Conference strength", 200);
    TableView* m_table = new TableView("Conferences", TableView::Height::FitsRows);
    TableView* m_unsure = new TableView("Unsure links", TableView::Height::FitsRows);
};

} // namespace hashmark
