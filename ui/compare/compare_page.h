#pragma once

#include "ui/charts/plot_view.h"
#include "ui/prospects/desk_view.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/table_view.h"
#include "usecases/prospects/comparison.h"

namespace hashmark {

/// Two to four players or prospects side by side.
class ComparePage : public DeskView {
public:
    ComparePage(Workspace& workspace, Navigator& navigator);

protected:
    bool draw(const Notebook& notebook) override;

private:
    struct Tile {
        QFrame* frame;
        QPushButton* name;
        QLabel* role;
    };

    Tile makeTile(std::size_t index);
    void add(const Place& place);
    void listStats(const std::vector<Group>& groups);
    /// Nothing while a board is on its way.
    std::optional<std::vector<Contender>> gather(const Notebook& notebook);

    std::vector<Tile> m_tiles;
    QLabel* m_lead = makeParagraph("muted");
    QComboBox* m_stat;
    /// The user's choice, which stays while it can be charted.
    std::optional<Stat> m_chosenStat;
    Segmented* m_alignment;
    PlotView* m_careers = new PlotView("Careers", 300);
    QLabel* m_careersNote = makeParagraph("caption");
    PlotView* m_profiles = new PlotView("Profiles", 300);
    TableView* m_table = new TableView("Comparison", TableView::Height::FitsRows);
    QWidget* m_body = nullptr;
    std::vector<Contender> m_contenders;
    QPushButton* m_report = nullptr;
};

} // namespace hashmark
