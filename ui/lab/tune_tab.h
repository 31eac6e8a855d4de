#pragma once

#include "ui/charts/plot_view.h"
#include "ui/lab/settings_tab.h"
#include "usecases/lab/tuning.h"

namespace hashmark {

/// Cross-validation of K and Y, and the searches for the trees, drawn as their trials end.
class TuneTab : public LabTab {
public:
    TuneTab(Workspace& workspace, SettingsTab& settings);

    void refresh() override;

private:
    [[nodiscard]] Tuning& shown() { return m_results.at(static_cast<std::size_t>(m_kind->currentIndex())); }
    void start();
    void adopt();

    Workspace& m_workspace;
    SettingsTab& m_settings;
    std::array<Tuning, tuningKindNames.size()> m_results;
    LatestJob m_job;

    QComboBox* m_kind;
    QPushButton* m_run;
    QPushButton* m_adopt;
    QLabel* m_note = makeParagraph("muted");
    QComboBox* m_group;
    QComboBox* m_horizon;
    PlotView* m_errors = new PlotView("Error of each trial", 270);
    PlotView* m_convergence = new PlotView("Convergence", 270);
    TableView* m_table = new TableView("Trials", TableView::Height::FitsRows);
    QFrame* m_panel;
};

} // namespace hashmark
