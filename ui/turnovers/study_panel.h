#pragma once

#include "ui/charts/plot_view.h"
#include "ui/turnovers/tab.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/table_view.h"

namespace hashmark {

/// The paper's study, of the league or of one offence: what is kept of it, and a way to run the rest.
class StudyPanel : public QWidget {
public:
    StudyPanel(Workspace& workspace, const QString& heading);

    /// With nothing for `team`, the league.
    void showScope(std::optional<TeamNumber> team);

private:
    [[nodiscard]] StudyRequest request() const;
    /// Fetches the stored studies, after running any that are lacking if `run`.
    void fetch(bool run);
    void draw();

    Workspace& m_workspace;
    std::weak_ptr<const TurnoverData> m_listed;
    std::optional<TeamNumber> m_team;
    std::string m_settings;
    std::vector<Study> m_studies;
    /// The newest request wins.
    int m_requests = 0;
    bool m_isRunning = false;

    QComboBox* m_from;
    QComboBox* m_to;
    QPushButton* m_run;
    QLabel* m_verdict = makeParagraph();
    TableView* m_table = new TableView("Study", TableView::Height::FitsRows);
    PlotView* m_curve = new PlotView("FDR against TPR", 280);
    Segmented* m_call;
    PlotView* m_influence = new PlotView("Relative influence", 250);
    QFrame* m_results;
};

/// The league's study, on a tab of its own.
class StudyTab : public TurnoverTab {
public:
    explicit StudyTab(const TurnoverContext& context);

private:
    void refresh() override { m_panel->showScope({}); }

    StudyPanel* m_panel;
};

} // namespace hashmark
