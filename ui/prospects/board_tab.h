#pragma once

#include "ui/prospects/desk_view.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/table_view.h"
#include "usecases/prospects/board_table.h"

#include <QLineEdit>

namespace hashmark {

/// A draft class in order, with its filters and what can be done with the rows that are selected.
class BoardTab : public DeskView {
public:
    BoardTab(Workspace& workspace, Navigator& navigator);

protected:
    bool draw(const Notebook& notebook) override;

private:
    [[nodiscard]] int year() const { return m_class->currentText().right(4).toInt(); }
    [[nodiscard]] BoardFilter filter() const;
    [[nodiscard]] std::vector<Anchor> selected() const;
    QLayout* makeActions();
    void listChoices(const DraftBoard& board, const Notebook& notebook);
    void showTable(Table table, const DraftBoard& board);
    void followSelection();
    void filterChanged();
    void editSchools();
    void moveSelected(int direction);

    QComboBox* m_class;
    QComboBox* m_stage;
    QComboBox* m_status;
    QComboBox* m_conference;
    QComboBox* m_schools;
    QComboBox* m_watchList;
    Segmented* m_group;
    QCheckBox* m_ownOrder;
    QLineEdit* m_text = new QLineEdit;
    QLabel* m_lead = makeParagraph("muted");
    QLabel* m_accuracy = makeParagraph("caption");
    TableView* m_table = new TableView("Board", TableView::Height::Scrolls);
    QLabel* m_hint = makeLabel("caption", "Click beside a name to select him.");
    QWidget* m_filters = nullptr;
    QWidget* m_forSelection = nullptr;
};

} // namespace hashmark
