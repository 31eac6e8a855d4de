#pragma once

#include "ui/charts/plot_view.h"
#include "ui/players/comparables_panel.h"
#include "ui/shell/navigator.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/key_figures.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/table_view.h"

namespace hashmark {

/// One player: who he is, what to expect, his career, and whom he resembles, today or as of a past season.
class PlayerCardPage : public QWidget {
public:
    PlayerCardPage(Workspace& workspace, Navigator& navigator);

    void showPlace(const CardPlace& place);

private:
    /// Nothing if the open data has no such player.
    [[nodiscard]] std::optional<CardSubject> subject() const;
    void requestForecast();
    void refresh();
    void listViewpoints(const CardSubject& subject);
    void listStats(const std::vector<Stat>& stats);
    void explainWait(const CardSubject& subject);
    void drawChart();
    void drawReasons(const CardSubject& subject, Stat stat);

    Workspace& m_workspace;
    CardPlace m_place;
    /// The statistic that the user chose, which stays while the players shown have it.
    std::optional<Stat> m_chosenStat;
    const Forecast* m_shownForecast = nullptr;
    /// Fantasy ranks wait for every position.
    bool m_wasComplete = false;
    QColor m_accent;

    QFrame* m_stripe = new QFrame;
    QLabel* m_name = makeParagraph("title");
    QLabel* m_role = makeParagraph();
    QLabel* m_facts = makeParagraph("caption");
    QComboBox* m_viewpoint;
    QLabel* m_outlook = makeParagraph("lead");
    QLabel* m_wait = makeParagraph("muted");
    QPushButton* m_resume;
    KeyFigures* m_figures = new KeyFigures;
    QComboBox* m_stat;
    Segmented* m_perGame;
    QCheckBox* m_paths;
    PlotView* m_chart = new PlotView("Career chart", 250);
    QLabel* m_chartNote = makeParagraph("caption");
    ComparablesPanel* m_comparables;
    KeyFigures* m_longView = new KeyFigures;
    QLabel* m_reasonsNote = makeParagraph("caption");
    PlotView* m_reasons = new PlotView("Why", 190);
    QFrame* m_reasonsPanel = framed(column({makeLabel("heading", "Why"), m_reasonsNote, m_reasons}, 4));
    TableView* m_projection = new TableView("Projection", TableView::Height::FitsRows);
    QFrame* m_projectionPanel;
    TableView* m_career = new TableView("Career", TableView::Height::FitsRows);
    QScrollArea* m_scroll = nullptr;
};

} // namespace hashmark
