#pragma once

#include "ui/lab/backtest_panel.h"
#include "usecases/lab/runs.h"

namespace hashmark {

/// The saved models: two side by side, and a way to make one the model that every page uses.
class RunsTab : public LabTab {
public:
    RunsTab(Workspace& workspace, Navigator& navigator);

    void refresh() override;

private:
    [[nodiscard]] const SavedRun& chosen(std::size_t side) const;
    [[nodiscard]] ModelChoice choiceOf(std::size_t side) const;
    void activate();
    void setRuns(std::vector<SavedRun> runs);
    void draw();

    Workspace& m_workspace;
    std::vector<SavedRun> m_runs;
    LatestJob m_listing;

    QLabel* m_note = makeParagraph("caption");
    TableView* m_table = new TableView("Runs", TableView::Height::FitsRows);
    std::array<QComboBox*, 2> m_sides;
    QPushButton* m_activate;
    TableView* m_settings = new TableView("Settings side by side", TableView::Height::FitsRows);
    BacktestPanel* m_backtest;
    QFrame* m_panels;
};

} // namespace hashmark
