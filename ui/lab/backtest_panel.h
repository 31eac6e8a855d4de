#pragma once

#include "ui/charts/plot_view.h"
#include "ui/lab/lab_tab.h"
#include "ui/shell/navigator.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/table_view.h"
#include "usecases/lab/backtesting.h"

namespace hashmark {

/// Tests two models on the same past seasons, and shows how each did.
class BacktestPanel : public LabTab {
public:
    struct Contender {
        ModelChoice choice;
        QString name;
    };
    using Contenders = std::array<Contender, 2>;

    BacktestPanel(Workspace& workspace, Navigator& navigator, const QString& action,
                  std::function<Contenders()> contenders);

    void refresh() override;

private:
    struct Result {
        std::array<Scorecard, 2> scorecards;
        std::array<QString, 2> names;
        bool usedRosters = false;
    };

    void listSeasons();
    void start();
    void draw(const Result& result);

    Workspace& m_workspace;
    QString m_action;
    std::function<Contenders()> m_contenders;
    std::shared_ptr<const Result> m_result;
    LatestJob m_job;

    QComboBox* m_from;
    QComboBox* m_to;
    QCheckBox* m_rosters;
    QPushButton* m_run;
    QLabel* m_verdict = makeParagraph();
    QComboBox* m_group;
    QComboBox* m_horizon;
    QLabel* m_legend = makeLabel("caption");
    PlotView* m_chart = new PlotView("Errors", 300);
    Segmented* m_view;
    QLabel* m_note = makeParagraph("caption");
    TableView* m_table = new TableView("Backtest results", TableView::Height::FitsRows);
    QFrame* m_panels;
};

} // namespace hashmark
