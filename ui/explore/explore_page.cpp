#include "ui/explore/explore_page.h"

#include "ui/charts/explore_plots.h"
#include "ui/charts/plot_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/group_choice.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/team_choice.h"
#include "usecases/phrases.h"

#include <QTimer>

namespace hashmark {
namespace {

constexpr const char* exploredTeamSetting = "explore team";
constexpr std::size_t leadersShown = 10;
constexpr int fatesShown = 6;
constexpr int rosterRowsShown = 12;

} // namespace

class ExploreView : public QWidget {
public:
    ExploreView(Workspace& workspace, Navigator& navigator)
        : m_workspace(workspace), m_open([&navigator](const PlayerId& player) { navigator.go(CardPlace{player}); }),
          m_group(makeGroupChoice(
              [this] {
                  listStats();
                  refresh();
              },
              false)),
          m_stat(makeComboBox("Leaders in", [this] { refresh(); })),
          m_team(makeComboBox("Roster of",
                              [this] {
                                  m_workspace.saveSetting(exploredTeamSetting,
                                                          m_team->currentData().toString().toStdString());
                                  showRoster();
                              })),
          m_resume(makeButton("Resume", "link", [this] {
              m_workspace.requestLatestForecasts();
              refresh();
          })) {
        for (TableView* table : {m_breakouts, m_declines, m_roster}) {
            table->setLink("name", [this, table](std::size_t row) { m_open(table->cell(row, "player_id")); });
            table->fitRowsUpTo(table == m_roster ? rosterRowsShown : fatesShown);
        }
        m_breakouts->hideColumns({"group", "first_season", "last_season", "p_play", "av", "decline", "seasons_left"});
        m_declines->hideColumns({"group", "first_season", "last_season", "p_play", "av", "breakout", "seasons_left"});
        m_roster->hideColumns({"team", "first_season", "last_season"});
        QLabel* key =
            makeParagraph("caption", "A dot is his average if he plays. Half of his outcomes fall in the dark bar, and "
                                     "eight in ten in the light one. The order counts the chance of not playing.");
        m_leadersPanel = framed(column({row({makeLabel("heading", "Leaders in"), m_stat, Stretch()}),
                                        {grouped(column({{m_leaders, 1}, key}, 6)), 100},
                                        Stretch()},
                                       6));
        QFrame* ageing = framed(
            column({makeLabel("heading", "How they age"),
                    m_ageingNote,
                    {grouped(column(
                         {{m_ageing, 1},
                          makeParagraph("caption",
                                        "From careers of six seasons or more. Grey lines are the other positions.")},
                         6)),
                     1}},
                   6));
        m_fates = grouped(
            row({{titled("Likely breakouts", m_breakouts), 1}, {titled("Likely declines", m_declines), 1}}, 12));
        QFrame* roster =
            framed(column({row({makeLabel("heading", "The roster of the"), m_team, Stretch()}), m_roster}, 6));
        setLayout(
            column({scrollingPage(column({row({m_title, Stretch(), m_group}), row({{m_lead, 1}, m_resume}),
                                          row({{m_leadersPanel, 5}, {ageing, 4}}, 12), m_fates, roster, Stretch()},
                                         12))}));
        listStats();
        connect(&workspace, &Workspace::dataChanged, this, [this] { m_curves.clear(); });
        connect(&workspace, &Workspace::dataChanged, this, &ExploreView::refreshIfShown);
        connect(&workspace, &Workspace::forecastsChanged, this, &ExploreView::refreshIfShown);
        connect(&Theme::instance(), &Theme::changed, this, &ExploreView::refreshIfShown);
    }

    void refresh() {
        const Dataset& data = *m_workspace.data();
        if (m_curves.empty()) {
            m_curves = ageingCurves(data.league);
            listTeams(m_team, data);
            m_team->setCurrentIndex(std::max(m_team->findData(qt(m_workspace.setting(exploredTeamSetting))), 0));
        }
        const QString players = capitalised(qt(info(group()).plural));
        m_title->setText(m_workspace.canProject() ? QString("The %1 season").arg(through() + 1) : "Explore");
        m_ageingNote->setText(qt(describeAgeing(m_curves.at(group()), group())));
        m_ageing->setPlot(ageingPlot(m_curves, group()));
        m_ageing->setAccessibleDescription("How " + players.toLower() + " age");
        m_ageing->parentWidget()->setVisible(!m_curves.at(group()).empty());
        showLeaders();
        for (const auto& [table, view] :
             {std::pair{m_breakouts, PlayerView::Breakouts}, {m_declines, PlayerView::Declines}}) {
            table->setTable(listPlayers(data, m_workspace.forecasts(through()), {.group = group(), .view = view}));
            table->setAccessibleDescription(table->accessibleName() + " among " + players.toLower());
        }
        m_fates->setVisible(m_breakouts->table().rows() > 0);
        showRoster();
    }

private:
    [[nodiscard]] Group group() const { return *chosenGroup(*m_group); }
    [[nodiscard]] int through() const { return m_workspace.data()->league.lastFinishedSeason().value_or(0); }

    void refreshIfShown() {
        if (isVisible()) {
            refresh();
        }
    }

    void listStats() {
        m_stat->clear();
        for (const Stat stat : headlineStats(group())) {
            m_stat->addItem(qt(info(stat).noun), static_cast<int>(stat));
            m_stat->setItemData(m_stat->count() - 1, plainToolTip(qt(info(stat).definition)), Qt::ToolTipRole);
        }
        m_stat->setCurrentIndex(0);
    }

    void showLeaders() {
        const ForecastsByGroup& ready = m_workspace.forecasts(through());
        const League& league = m_workspace.data()->league;
        const auto stat = static_cast<Stat>(m_stat->currentData().toInt());
        const std::vector<Leader> leaders = ready.contains(group())
                                                ? projectedLeaders(league, *ready.at(group()), stat, leadersShown)
                                                : std::vector<Leader>();
        const QString players = qt(info(group()).plural);
        const bool isAwaited = m_workspace.canProject() && !ready.contains(group());
        const bool isStopped = isAwaited && !m_workspace.isForecasting(through(), group());
        if (!leaders.empty()) {
            m_lead->setText(qt(leaders.front().player->bio.name + " should lead the ") + players +
                            qt(", with about " + roundedFigure(leaders.front().line.mean) + " ") +
                            m_stat->currentText() + ".");
        } else if (isAwaited) {
            m_lead->setText(isStopped
                                ? "Work on the " + players + " was stopped."
                                : "Learning from the " + players + " who came before. This page fills in shortly.");
        } else {
            m_lead->setText(
                "The seasons loaded are too few to project this. Download or import more on the Data page.");
        }
        m_resume->setVisible(isStopped);
        m_leaders->setPlot(leadersPlot(leaders, league, m_open));
        m_leaders->setAccessibleDescription(
            QString("Projected %1 of %2 in %3").arg(m_stat->currentText(), players).arg(through() + 1));
        m_leaders->parentWidget()->setVisible(!leaders.empty());
        m_leadersPanel->setVisible(m_workspace.canProject());
    }

    void showRoster() {
        m_roster->setTable(listPlayers(*m_workspace.data(), m_workspace.forecasts(through()),
                                       {.team = m_team->currentData().toString().toStdString()}));
        m_roster->setAccessibleDescription("Roster of the " + m_team->currentText());
        m_roster->parentWidget()->setVisible(m_team->count() > 0);
    }

    Workspace& m_workspace;
    std::function<void(const PlayerId&)> m_open;
    /// Empty until the open data is first shown.
    std::map<Group, std::vector<AgeingPoint>> m_curves;
    Segmented* m_group;
    QComboBox* m_stat;
    QComboBox* m_team;
    QPushButton* m_resume;
    QLabel* m_title = makeLabel("title");
    QLabel* m_lead = makeParagraph("lead");
    PlotView* m_leaders = new PlotView("Leaders", 270);
    QFrame* m_leadersPanel = nullptr;
    QLabel* m_ageingNote = makeParagraph("muted");
    PlotView* m_ageing = new PlotView("Ageing curve", 220);
    TableView* m_breakouts = new TableView("Likely breakouts", TableView::Height::Scrolls);
    TableView* m_declines = new TableView("Likely declines", TableView::Height::Scrolls);
    QFrame* m_fates = nullptr;
    TableView* m_roster = new TableView("Roster", TableView::Height::Scrolls);
};

ExplorePage::ExplorePage(Workspace& workspace, Navigator& navigator) : m_workspace(workspace), m_navigator(navigator) {
    setLayout(column({}));
}

void ExplorePage::showEvent(QShowEvent*) {
    const auto present = [this] {
        m_view->show();
        m_view->refresh();
    };
    if (m_view != nullptr) {
        present();
        return;
    }
    m_view = new ExploreView(m_workspace, m_navigator);
    m_view->hide();
    layout()->addWidget(m_view);
    // Making it and filling it in at one go would stall the window.
    QTimer::singleShot(1, this, present);
}

} // namespace hashmark
