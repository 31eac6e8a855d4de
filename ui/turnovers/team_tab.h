#pragma once

#include "ui/turnovers/study_panel.h"
#include "ui/widgets/key_figures.h"

namespace hashmark {

/// When one team gives the ball away, or takes it.
class TeamTab : public TurnoverTab {
public:
    explicit TeamTab(const TurnoverContext& context);

private:
    void reset() override;
    void refresh() override;
    void drawPeriods(Side side, const OpenPlays& open);
    /// A name opens his card, and the rest of the row his plays.
    void linkPeople(TableView* table, std::function<const std::vector<SnapNumber>&(PersonNumber)> snapsOf);

    TeamProfile m_profile;
    Segmented* m_side;
    QComboBox* m_quarterback;
    QLabel* m_summary = makeParagraph("lead");
    KeyFigures* m_figures = new KeyFigures;
    QLabel* m_verdict = makeParagraph("muted");
    QLabel* m_findings = makeParagraph();
    std::vector<PlotView*> m_situations;
    PlotView* m_games = new PlotView("By game", 190);
    PlotView* m_seasons = new PlotView("By season", 190);
    TableView* m_quarterbacks = new TableView("Quarterbacks", TableView::Height::FitsRows);
    TableView* m_carriers = new TableView("Ball carriers", TableView::Height::FitsRows);
    QFrame* m_body = nullptr;
    StudyPanel* m_study;
};

} // namespace hashmark
