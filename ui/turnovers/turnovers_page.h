#pragma once

#include "ui/turnovers/plays_dialog.h"
#include "ui/turnovers/span_bar.h"

namespace hashmark {

/// The league on one chart, then a team, a matchup, a game, a single situation, or the paper's study.
class TurnoversPage : public QWidget {
public:
    TurnoversPage(Workspace& workspace, Navigator& navigator);

    void showPlace(const TurnoversPlace& place);

private:
    [[nodiscard]] TurnoverTab* tab(TurnoversPlace::Tab which);
    void followData();
    void go();
    void refresh();
    /// Otherwise `showPlace` will.
    void refreshIfShown();
    void explainAbsence();

    TurnoverContext m_context;
    TurnoversPlace m_place;
    PlaysDialog* m_dialog;
    QLabel* m_lastGame = makeLabel("muted");
    Segmented* m_tabs;
    QComboBox* m_team;
    SpanBar* m_span;
    QLabel* m_absence = makeParagraph("lead");
    QPushButton* m_resume;
    QFrame* m_offers = nullptr;
    QFrame* m_content = nullptr;
    /// Each is made when it is first shown.
    std::array<TurnoverTab*, 6> m_made{};
    QScrollArea* m_scroll = nullptr;
};

} // namespace hashmark
