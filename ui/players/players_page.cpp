#include "ui/players/players_page.h"

#include "football/text.h"
#include "ui/players/fantasy_dialog.h"
#include "ui/widgets/group_choice.h"
#include "ui/widgets/team_choice.h"

#include <QScrollBar>

namespace hashmark {

PlayersPage::PlayersPage(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_resume(makeButton("Resume", "link",
                                                  [this] {
                                                      m_workspace.requestLatestForecasts();
                                                      describe();
                                                  })),
      m_view(new Segmented({"Projections", "Fantasy", "Breakouts", "Declines"}, [this] { filterChanged(); })),
      m_league(makeButton("Your league\u2026", "link", [this] { editFantasyLeague(m_workspace, this); })),
      m_group(makeGroupChoice([this] { filterChanged(); })), m_team(makeComboBox("Team", [this] { filterChanged(); })),
      m_retired(makeCheckBox("Include retired", [this] { filterChanged(); })) {
    m_name->setPlaceholderText("Filter by name");
    m_name->setAccessibleName("Filter by name");
    m_name->setClearButtonEnabled(true);
    m_name->setMaxLength(100);
    m_name->setMaximumWidth(190);
    m_nobody->setAlignment(Qt::AlignCenter);
    m_table->setLink("name",
                     [this, &navigator](std::size_t row) { navigator.go(CardPlace{m_table->cell(row, "player_id")}); });

    setLayout(asPage(column({column({row({makeLabel("title", "Players"), Stretch(), m_view}),
                                     row({{m_lead, 1}, m_resume, m_league, m_retired})},
                                    2),
                             row({m_group, Stretch(), m_team, {m_name, 1}}),
                             {framed(column({{m_table, 1}, {m_nobody, 1}}), "panel", {8, 6, 4, 6}), 1}},
                            14)));
    connect(m_name, &QLineEdit::textChanged, this, &PlayersPage::filterChanged);
    connect(&workspace, &Workspace::dataChanged, this, [this] {
        listTeams();
        filterChanged();
    });
    connect(&workspace, &Workspace::forecastsChanged, this, [this](int through) {
        if (through == m_workspace.data()->league.lastFinishedSeason()) {
            m_refresh.request();
        }
    });
}

void PlayersPage::showPlace(const PlayersPlace& place) {
    if (const int index = m_team->findData(qt(place.team)); index > 0) {
        m_team->setCurrentIndex(index);
        m_group->setCurrent(0);
        m_name->clear();
        filterChanged();
    }
}

void PlayersPage::listTeams() {
    const QVariant chosen = m_team->currentData();
    hashmark::listTeams(m_team, *m_workspace.data());
    m_team->insertItem(0, "All teams", QString());
    m_team->setCurrentIndex(std::max(m_team->findData(chosen), 0));
}

void PlayersPage::filterChanged() {
    m_refresh.request();
    m_table->scrollToTop();
}

void PlayersPage::refresh() {
    const Dataset& data = *m_workspace.data();
    const PlayerFilter filter{chosenGroup(*m_group), m_team->currentData().toString().toStdString(),
                              m_name->text().toStdString(), m_retired->isChecked(),
                              static_cast<PlayerView>(m_view->current())};
    m_league->setVisible(filter.view == PlayerView::Fantasy);
    m_retired->setVisible(filter.view == PlayerView::Projections);
    m_table->hideColumns({filter.includeRetired ? "" : "last_season"});
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->setTable(listPlayers(data, m_workspace.forecasts(data.league.lastFinishedSeason().value_or(0)), filter));
    m_table->verticalScrollBar()->setValue(scrolled);
    m_table->setVisible(m_table->table().rows() > 0);
    m_nobody->setVisible(m_table->table().rows() == 0);
    describe();
}

void PlayersPage::describe() {
    const League& league = m_workspace.data()->league;
    const int through = league.lastFinishedSeason().value_or(0);
    const std::size_t ready = m_workspace.forecasts(through).size();
    const bool canProject = m_workspace.canProject();
    const bool working =
        std::ranges::any_of(projectedGroups, [&](Group group) { return m_workspace.isForecasting(through, group); });
    const bool stopped = canProject && !working && ready < projectedGroups.size();

    QString text = qt(counted(m_table->table().rows(), "player")) + ". ";
    if (!canProject) {
        text += "Projections need at least two finished seasons: import more.";
    } else if (ready == projectedGroups.size() && m_view->current() == static_cast<int>(PlayerView::Fantasy)) {
        const FantasyLeague& own = m_workspace.data()->fantasy;
        text += QString("For %1, in a league of %2 with the scoring \u201C%3\u201D.")
                    .arg(through + 1)
                    .arg(own.teams)
                    .arg(qt(own.scoring));
    } else if (ready == projectedGroups.size()) {
        text += QString("Figures are %1projections for %2, and hold if he plays.")
                    .arg(league.seasonInProgress() ? "preseason " : "")
                    .arg(through + 1);
    } else {
        text += QString("Projections for %1 are ready at %2 of %3 positions; ")
                    .arg(through + 1)
                    .arg(ready)
                    .arg(projectedGroups.size());
        text += stopped ? "work on the rest was stopped." : "the rest are on their way.";
    }
    m_lead->setText(text);
    m_resume->setVisible(stopped);
}

} // namespace hashmark
