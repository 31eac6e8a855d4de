#pragma once

#include "ui/prospects/desk_view.h"
#include "ui/prospects/measurements_panel.h"
#include "ui/prospects/notes_panel.h"
#include "ui/widgets/key_figures.h"
#include "ui/widgets/table_view.h"

namespace hashmark {

/// One prospect: what to expect, what he did in college, his measurements, and whom he resembles.
class ProspectCardPage : public DeskView {
public:
    ProspectCardPage(Workspace& workspace, Navigator& navigator);

    void showPlace(const ProspectPlace& place);

protected:
    bool draw(const Notebook& notebook) override;

private:
    QLayout* makeHeader();
    void keepMeasurements(const Measurements& measured);
    void showCard(ProspectCard card);

    std::string m_id;
    /// Whose saved measurements the fields hold, and his NFL id if he has played.
    std::string m_measuredId, m_playerId;

    QLabel* m_name = makeParagraph("title");
    QLabel* m_role = makeParagraph();
    QLabel* m_outlook = makeParagraph("lead");
    QLabel* m_happened = makeParagraph("heading");
    QLabel* m_unknown = makeParagraph("caption");
    QLabel* m_translation = makeParagraph("caption");
    QComboBox* m_stage;
    QPushButton* m_nflCard;
    QPushButton* m_delete;
    KeyFigures* m_figures = new KeyFigures;
    MeasurementsPanel* m_measurements;
    NotesPanel* m_notes;
    TableView* m_college = new TableView("College", TableView::Height::FitsRows);
    TableView* m_projection = new TableView("Projection", TableView::Height::FitsRows);
    TableView* m_comparables = new TableView("Comparables", TableView::Height::FitsRows);
    QScrollArea* m_scroll = nullptr;
};

} // namespace hashmark
