#pragma once

#include "ui/charts/plot_view.h"
#include "ui/turnovers/tab.h"
#include "ui/widgets/key_figures.h"
#include "ui/widgets/segmented.h"

#include <QSpinBox>

namespace hashmark {

/// Set a situation; see the risk of a pass and of a run, why, and how often each converts.
class SituationTab : public TurnoverTab {
public:
    explicit SituationTab(TurnoverContext context);

private:
    void refresh() override;
    QSpinBox* makeNumber(const QString& name, int min, int max, int value);
    [[nodiscard]] Situation situation() const;

    Segmented* m_down;
    QSpinBox* m_toGo;
    QSpinBox* m_toGoal;
    Segmented* m_quarter;
    QSpinBox* m_minutes;
    QSpinBox* m_seconds;
    QSpinBox* m_lead;
    QLabel* m_summary = makeParagraph("lead");
    KeyFigures* m_figures = new KeyFigures;
    PlotView* m_causes = new PlotView("Why", 240);
    QPushButton* m_similar;
};

} // namespace hashmark
