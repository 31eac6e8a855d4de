#include "ui/players/player_card_page.h"

#include "ui/charts/career_plot.h"
#include "ui/charts/reasons_plot.h"
#include "ui/export/report_button.h"
#include "ui/prospects/scout_dialogs.h"
#include "ui/reports/player_report.h"
#include "ui/shell/scout_desk.h"
#include "ui/theme/theme.h"
#include "usecases/phrases.h"

#include <QScrollBar>

namespace hashmark {
namespace {

constexpr const char* perGameSetting = "career chart per game";

} // namespace

PlayerCardPage::PlayerCardPage(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace),
      m_viewpoint(makeComboBox("As of",
                               [this, &navigator] {
                                   const QVariant through = m_viewpoint->currentData();
                                   navigator.go(CardPlace{m_place.player, through.isValid()
                                                                              ? std::optional(through.toInt())
                                                                              : std::nullopt});
                               })),
      m_resume(makeButton("Resume", "link",
                          [this] {
                              requestForecast();
                              refresh();
                          })),
      m_stat(makeComboBox("Statistic",
                          [this] {
                              m_chosenStat = static_cast<Stat>(m_stat->currentData().toInt());
                              drawChart();
                          })),
      m_perGame(new Segmented({"Totals", "Per game"},
                              [this] {
                                  m_workspace.saveSetting(perGameSetting, m_perGame->current() == 1 ? "yes" : "no");
                                  drawChart();
                              })),
      m_paths(makeCheckBox("Comparables' paths", [this] { drawChart(); })),
      m_comparables(new ComparablesPanel([&navigator](const PlayerId& player) { navigator.go(CardPlace{player}); })),
      m_projectionPanel(framed(
          column({makeLabel("heading", "Projected lines"),
                  makeParagraph("caption", "The average if he plays, over the range that holds eight seasons in ten."),
                  m_projection},
                 4))) {
    m_stripe->setFixedWidth(5);
    m_stripe->setAutoFillBackground(true);
    m_career->hideColumns({"name"});
    m_viewpoint->setToolTip(plainToolTip("The card as it would have stood before a past season, beside what happened"));

    QPushButton* watch = makeWatchButton(
        workspace, [this] { return std::vector<Anchor>{{m_place.player, m_name->text().toStdString()}}; });
    QPushButton* compare = makeButton("Side by side", "", [this, &navigator] {
        m_workspace.desk().compare({m_place.player});
        navigator.go(ComparePlace());
    });
    auto* report =
        new ReportButton([this] { return playerReport(*subject(), static_cast<Stat>(m_stat->currentData().toInt())); });
    QLayout* header =
        row({m_stripe,
             {column({m_name, m_role, m_facts}, 2), 1},
             column({row({watch, compare, report}, 8), row({Stretch(), makeLabel("muted", "As of"), m_viewpoint})}, 6)},
            14);
    QFrame* chart = framed(column({row({m_stat, m_perGame, Stretch(), m_paths}), {m_chart, 1}, m_chartNote}, 8));
    m_scroll =
        scrollingPage(column({header, m_outlook, grouped(row({{m_wait, 1}, m_resume})), m_figures,
                              row({{chart, 3}, {m_comparables, 2}}, 12), m_longView, m_reasonsPanel, m_projectionPanel,
                              framed(column({makeLabel("heading", "Career"), m_career}, 4)), Stretch()},
                             12));
    setLayout(column({m_scroll}));

    connect(&workspace, &Workspace::forecastsChanged, this, [this] {
        if (const std::optional<CardSubject> shown = subject(); shown && isVisible()) {
            const bool isComplete = m_workspace.forecasts(shown->through).size() == projectedGroups.size();
            shown->forecast != m_shownForecast || isComplete != m_wasComplete ? refresh() : explainWait(*shown);
        }
    });
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

std::optional<CardSubject> PlayerCardPage::subject() const {
    const Player* player = m_workspace.data() ? m_workspace.data()->league.findPerson(m_place.player) : nullptr;
    if (player == nullptr) {
        return std::nullopt;
    }
    const League& league = m_workspace.data()->league;
    CardSubject subject{*m_workspace.data(), *player,
                        m_place.through.value_or(league.lastFinishedSeason().value_or(*league.firstSeason() - 1)),
                        nullptr};
    const ForecastsByGroup& ready = m_workspace.forecasts(subject.through);
    if (player->seasons.empty()) {
        subject.forecast = findForecast(ready, player->id());
    } else if (const auto group = ready.find(subject.basis().position.group); group != ready.end()) {
        subject.forecast = group->second->find(player->id());
    }
    return subject;
}

void PlayerCardPage::showPlace(const CardPlace& place) {
    if (std::exchange(m_place, place).player != place.player) {
        m_scroll->verticalScrollBar()->setValue(0);
    }
    m_perGame->setCurrent(m_workspace.setting(perGameSetting) == "yes" ? 1 : 0);
    if (place.through) {
        requestForecast();
    }
    refresh();
}

void PlayerCardPage::requestForecast() {
    if (const std::optional<CardSubject> shown = subject()) {
        m_workspace.requestForecasts(shown->through, {shown->basis().position.group});
    }
}

void PlayerCardPage::refresh() {
    std::optional<CardSubject> shown = subject();
    if (!shown) {
        return;
    }
    m_shownForecast = shown->forecast;
    const ForecastsByGroup& ready = m_workspace.forecasts(shown->through);
    m_wasComplete = ready.size() == projectedGroups.size();
    if (m_wasComplete && shown->hasProjection() && info("fantasy"_stat).groups.contains(shown->forecast->group)) {
        const FantasyRanks ranks = fantasyRanks(shown->data, ready);
        shown->fantasy =
            ranks.find(m_place.player) != nullptr ? std::optional(*ranks.find(m_place.player)) : std::nullopt;
    }
    PlayerCard card = makePlayerCard(*shown);
    const QColor accent = m_accent = teamAccent(shown->data.league.colourOf(card.team));
    m_stripe->setStyleSheet("background: " + accent.name() + "; border-radius: 2px");
    m_name->setText(qt(card.name));
    setAccessibleDescription(qt(card.name));
    m_role->setText(qt(card.role));
    m_facts->setText(qt(card.facts));
    m_outlook->setText(qt(card.outlook));
    m_figures->setFigures(card.figures);
    m_longView->setFigures(card.longView);
    m_comparables->setVisible(!card.comparables.empty());
    m_comparables->setComparables(qt(card.comparablesNote), std::move(card.comparables), accent);
    m_projectionPanel->setVisible(shown->hasProjection());
    m_projection->setTable(std::move(card.projection), std::move(card.ranges));
    m_career->parentWidget()->setVisible(card.career.rows() > 0);
    m_career->setTable(std::move(card.career));
    listViewpoints(*shown);
    listStats(card.stats);
    explainWait(*shown);
    drawChart();
}

void PlayerCardPage::listViewpoints(const CardSubject& subject) {
    m_viewpoint->clear();
    m_viewpoint->addItem("Today");
    for (const int through : pastViewpoints(subject.data, subject.player)) {
        m_viewpoint->addItem(QString("Before %1").arg(through + 1), through);
    }
    m_viewpoint->setCurrentIndex(m_place.through ? m_viewpoint->findData(*m_place.through) : 0);
    m_viewpoint->setEnabled(m_viewpoint->count() > 1);
}

void PlayerCardPage::listStats(const std::vector<Stat>& stats) {
    m_stat->clear();
    for (const Stat stat : stats) {
        m_stat->addItem(capitalised(qt(info(stat).noun)), static_cast<int>(stat));
        m_stat->setItemData(m_stat->count() - 1, plainToolTip(qt(info(stat).definition)), Qt::ToolTipRole);
    }
    m_stat->setCurrentIndex(std::max(m_stat->findData(static_cast<int>(m_chosenStat.value_or(stats.front()))), 0));
}

void PlayerCardPage::explainWait(const CardSubject& subject) {
    const Group group = subject.basis().position.group;
    const bool isAwaited = isProjected(group) && subject.through > subject.data.league.firstSeason() &&
                           !m_workspace.forecasts(subject.through).contains(group);
    const bool stopped = isAwaited && !m_workspace.isForecasting(subject.through, group);
    const QString players = qt(info(group).plural);
    if (isAwaited) {
        m_wait->setText(stopped ? "Work on the " + players + " was stopped."
                                : "Learning from the " + players + " who came before. This card fills in shortly.");
    } else {
        m_wait->setText(qt(whyNoForecast(subject.player, subject.through)));
    }
    m_wait->parentWidget()->setVisible(subject.forecast == nullptr && subject.basis().season <= subject.through);
    m_resume->setVisible(stopped);
}

void PlayerCardPage::drawChart() {
    const std::optional<CardSubject> shown = subject();
    if (!shown) {
        return;
    }
    const auto stat = static_cast<Stat>(m_stat->currentData().toInt());
    const CareerSeries series = careerSeries(*shown, stat, m_perGame->current() == 1);
    m_perGame->setVisible(info(stat).hasPerGame());
    m_chart->setAccessibleDescription(m_stat->currentText() +
                                      (info(stat).hasPerGame() && m_perGame->current() == 1 ? " per game" : ""));
    m_paths->setVisible(!series.comparables.empty());
    m_chart->setPlot(careerPlot(series, m_accent, m_paths->isChecked()));
    drawReasons(*shown, stat);

    QStringList notes;
    if (std::ranges::any_of(series.played, &CareerPoint::isShort)) {
        notes << "A hollow point is a short season.";
    }
    if (!series.projected.empty()) {
        notes << "The darkest band is the doubt about the average itself.";
    }
    if (stat == "av"_stat && std::ranges::any_of(shown->player.seasons, &PlayerSeason::isValueComputed)) {
        notes << "Where none is published, Hashmark computes this value.";
    }
    if (shown->hasProjection()) {
        notes << (shown->forecast->team.empty() ? "The model knows of no injury, trade or retirement."
                                                : "The model knows his team and rivals, but of no injury.");
    }
    m_chartNote->setText(notes.join(u' '));
    m_chartNote->setVisible(!notes.isEmpty());
}

void PlayerCardPage::drawReasons(const CardSubject& subject, Stat stat) {
    const std::span all = subject.hasProjection() ? subject.forecast->reasons : std::span<const Reasons>();
    const auto reasons = std::ranges::find(all, stat, &Reasons::stat);
    m_reasonsPanel->setVisible(reasons != all.end());
    if (reasons != all.end()) {
        m_reasonsNote->setText(
            "What moves his " + qt(info(stat).noun) +
            " from last season. Age and team are measured against a usual player at his position on an average team.");
        m_reasons->setPlot(
            reasonsPlot(*reasons, subject.forecast->basisSeason, subject.forecast->seasons.front().season, m_accent));
    }
}

} // namespace hashmark
