#pragma once

#include "ui/prospects/desk_view.h"
#include "ui/widgets/table_view.h"

namespace hashmark {

/// The scout's watch lists, of prospects and NFL players alike.
class WatchTab : public DeskView {
public:
    WatchTab(Workspace& workspace, Navigator& navigator);

protected:
    bool draw(const Notebook& notebook) override;

private:
    [[nodiscard]] std::string key() const;
    void open(std::size_t row);
    void removeSelected();

    QComboBox* m_list;
    QPushButton* m_remove;
    QLabel* m_none =
        makeParagraph("muted", "No watch list yet. Paste some names, or press Watch on the board or on any card.");
    TableView* m_table = new TableView("Watched", TableView::Height::Scrolls);
};

} // namespace hashmark
