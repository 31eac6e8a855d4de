#pragma once

#include "ui/charts/plot_view.h"
#include "ui/lab/settings_tab.h"
#include "usecases/lab/diagnostics.h"

namespace hashmark {

/// What the models have learned: of projections with the Lab's settings, and of turnovers.
class DiagnosticsTab : public LabTab {
public:
    DiagnosticsTab(Workspace& workspace, const SettingsTab& settings);

    void refresh() override;

private:
    void fetch();
    void drawProjections();
    void drawTurnovers();

    Workspace& m_workspace;
    const SettingsTab& m_settings;
    /// The settings and group last asked for.
    std::string m_asked;
    std::shared_ptr<const Diagnostics> m_projections;
    std::optional<TurnoverDiagnostics> m_turnovers;
    LatestJob m_job;
    LatestJob m_turnoverJob;

    Segmented* m_model;
    QComboBox* m_group;
    QComboBox* m_stat;
    QLabel* m_summary = makeParagraph("muted");
    PlotView* m_curve = new PlotView("LOESS curve", 280);
    PlotView* m_weights = new PlotView("Feature weights", 280);
    PlotView* m_league = new PlotView("League factors", 200);
    PlotView* m_stadiums = new PlotView("Stadium factors", 200);
    TableView* m_regression = new TableView("Regression", TableView::Height::FitsRows);
    QFrame* m_regressionPanel;
    QFrame* m_projectionPanels;
    PlotView* m_calibration = new PlotView("Calibration", 300);
    std::array<PlotView*, 2> m_influence{new PlotView("Influence on runs", 260),
                                         new PlotView("Influence on passes", 260)};
    QFrame* m_turnoverPanels;
};

} // namespace hashmark
