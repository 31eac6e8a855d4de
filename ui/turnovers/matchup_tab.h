#pragma once

#include "ui/charts/plot_view.h"
#include "ui/turnovers/tab.h"
#include "ui/widgets/key_figures.h"
#include "usecases/turnovers/previews.h"

namespace hashmark {

/// One team's offence against another's defence, both ways.
class MatchupTab : public TurnoverTab {
public:
    explicit MatchupTab(TurnoverContext context);

private:
    /// One side with the ball.
    struct Half {
        QLabel* heading = makeParagraph("heading");
        QComboBox* quarterback = nullptr;
        PlotView* chart = new PlotView("Matchup chart", 280);
        QPushButton* riskiest = nullptr;
    };

    void reset() override;
    void refresh() override;
    void drawHalf(std::size_t half);
    void listStarters(std::size_t half);
    [[nodiscard]] std::array<TeamNumber, 2> teams() const;

    MatchupPreview m_preview;
    QComboBox* m_opponent;
    QLabel* m_when = makeLabel("muted");
    QLabel* m_summary = makeParagraph("lead");
    KeyFigures* m_figures = new KeyFigures;
    std::array<Half, 2> m_halves;
};

} // namespace hashmark
