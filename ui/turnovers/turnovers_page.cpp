#include "ui/turnovers/turnovers_page.h"

#include "ui/data/import_buttons.h"
#include "ui/theme/theme.h"
#include "ui/turnovers/game_tab.h"
#include "ui/turnovers/league_tab.h"
#include "ui/turnovers/matchup_tab.h"
#include "ui/turnovers/situation_tab.h"
#include "ui/turnovers/team_tab.h"

#include <QScrollBar>
#include <QTimer>

namespace hashmark {
namespace {

constexpr const char* teamSetting = "turnovers team";

TurnoverTab* makeTab(TurnoversPlace::Tab which, const TurnoverContext& context) {
    switch (which) {
    case TurnoversPlace::League:
        return new LeagueTab(context);
    case TurnoversPlace::Team:
        return new TeamTab(context);
    case TurnoversPlace::Matchup:
        return new MatchupTab(context);
    case TurnoversPlace::Game:
        return new GameTab(context);
    case TurnoversPlace::Situation:
        return new SituationTab(context);
    case TurnoversPlace::Study:
        break;
    }
    return new StudyTab(context);
}

} // namespace

TurnoversPage::TurnoversPage(Workspace& workspace, Navigator& navigator)
    : m_context{workspace, navigator,
                [this](const QString& title, std::vector<SnapNumber> snaps) {
                    m_dialog->showPlays(title, std::move(snaps));
                }},
      m_dialog(new PlaysDialog(workspace, navigator, this)),
      m_tabs(new Segmented({"League", "Team", "Matchup", "Game", "Situation", "Study"}, [this] { go(); })),
      m_team(makeComboBox("Team", [this] { go(); })), m_span(new SpanBar([this] { refresh(); })),
      m_resume(makeButton("Try again", "", [this] {
          m_context.workspace.requestTurnovers();
          explainAbsence();
      })) {
    m_offers = grouped(row({makeDownloadButton(workspace), makeImportFilesButton(workspace, ""),
                            makeImportFolderButton(workspace), m_resume, Stretch()}));
    m_content = grouped(column({row({m_team, {m_span, 1}, Stretch()})}, 12));
    m_scroll = scrollingPage(column({column({row({makeLabel("title", "Turnovers"), Stretch(), m_tabs}), m_lastGame}, 2),
                                     m_absence, m_offers, m_content, Stretch()},
                                    12));
    setLayout(column({m_scroll}));
    connect(&workspace, &Workspace::turnoversChanged, this, &TurnoversPage::followData);
    connect(&workspace, &Workspace::loadingChanged, this, [this] {
        if (!m_context.workspace.turnovers()) {
            explainAbsence();
        }
    });
    connect(&Theme::instance(), &Theme::changed, this, &TurnoversPage::refreshIfShown);
}

TurnoverTab* TurnoversPage::tab(TurnoversPlace::Tab which) {
    if (m_made[which] == nullptr) {
        m_made[which] = makeTab(which, m_context);
        m_made[which]->hide();
        m_content->layout()->addWidget(m_made[which]);
    }
    return m_made[which];
}

void TurnoversPage::followData() {
    for (TurnoverTab* made : m_made) {
        if (made != nullptr) {
            made->forget();
        }
    }
    if (m_context.workspace.turnovers()) {
        listTeams(m_team, m_context.data());
        m_span->setSeasons(m_context.data().plays);
    }
    refreshIfShown();
}

void TurnoversPage::refreshIfShown() {
    if (isVisible()) {
        refresh();
    }
}

void TurnoversPage::showPlace(const TurnoversPlace& place) {
    if (std::exchange(m_place, place).tab != place.tab) {
        m_scroll->verticalScrollBar()->setValue(0);
    }
    if (!place.team.empty() && m_context.workspace.setting(teamSetting) != place.team) {
        m_context.workspace.saveSetting(teamSetting, place.team);
    }
    m_context.workspace.requestTurnovers();
    refresh();
    if (m_context.workspace.isLearningTurnovers()) {
        // The largest tab is made while the plays are read, since making and drawing it at one go would stall.
        QTimer::singleShot(1, this, [this] { tab(TurnoversPlace::Team)->ensurePolished(); });
    }
}

void TurnoversPage::go() {
    const TeamCode& team = m_context.data().book().teams[m_team->currentData().toUInt()];
    m_context.navigator.go(TurnoversPlace{static_cast<TurnoversPlace::Tab>(m_tabs->current()), team});
}

void TurnoversPage::explainAbsence() {
    const Workspace& workspace = m_context.workspace;
    const bool hasPlays = workspace.data() && workspace.data()->hasPlays();
    const bool isWaiting = workspace.isLoading() || workspace.isLearningTurnovers();
    if (workspace.isDownloading() && !workspace.isLearningTurnovers()) {
        m_absence->setText("The plays are still being downloaded.");
    } else if (isWaiting) {
        m_absence->setText(
            "Reading the plays, and learning what makes each one risky. The learning is done only once.");
    } else if (hasPlays) {
        m_absence->setText(
            "The plays were not rated: the work was stopped, or there are too few. It takes about 45 games.");
    } else {
        m_absence->setText(
            "No plays are loaded yet. Download or import them to see when each team gives the ball away.");
    }
    m_offers->setVisible(!isWaiting);
    m_resume->setVisible(hasPlays);
}

void TurnoversPage::refresh() {
    const bool isReady = m_context.workspace.turnovers() != nullptr;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_tabs, m_lastGame, m_content}) {
        widget->setVisible(isReady);
    }
    m_absence->setVisible(!isReady);
    m_offers->hide();
    if (!isReady) {
        explainAbsence();
        return;
    }
    const TurnoverData& data = m_context.data();
    m_lastGame->setText("The last game loaded is " + qt(data.gameName(data.book().games.back())) + ".");
    m_tabs->setCurrent(m_place.tab);
    if (const std::optional<TeamNumber> team = data.book().findTeam(m_context.workspace.setting(teamSetting))) {
        m_team->setCurrentIndex(m_team->findData(uint{*team}));
    }
    m_team->setVisible(m_place.tab >= TurnoversPlace::Team && m_place.tab <= TurnoversPlace::Game);
    m_span->setVisible(m_place.tab <= TurnoversPlace::Team);
    TurnoverTab* shown = tab(m_place.tab);
    for (TurnoverTab* made : m_made) {
        if (made != nullptr && made != shown) {
            made->hide();
        }
    }
    shown->present({static_cast<TeamNumber>(m_team->currentData().toUInt()), m_span->span(), m_place.game});
    shown->show();
}

} // namespace hashmark
