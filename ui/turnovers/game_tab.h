#pragma once

#include "ui/charts/plot_view.h"
#include "ui/turnovers/tab.h"

namespace hashmark {

/// One game's risk, play by play.
class GameTab : public TurnoverTab {
public:
    explicit GameTab(TurnoverContext context);

private:
    void reset() override;
    void refresh() override;
    [[nodiscard]] const BookedGame& game() const;

    QComboBox* m_game;
    QLabel* m_summary = makeParagraph("lead");
    PlotView* m_chart = new PlotView("Game chart", 400);
    QFrame* m_body;
};

} // namespace hashmark
