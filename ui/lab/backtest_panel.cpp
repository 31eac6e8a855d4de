#include "ui/lab/backtest_panel.h"

#include "ui/charts/lab_plots.h"
#include "ui/theme/theme.h"

namespace hashmark {

BacktestPanel::BacktestPanel(Workspace& workspace, Navigator& navigator, const QString& action,
                             std::function<Contenders()> contenders)
    : m_workspace(workspace), m_action(action), m_contenders(std::move(contenders)),
      m_job(workspace.jobs(), [this] { refresh(); }), m_from(makeComboBox("Test from", [] {})),
      m_to(makeComboBox("Test to", [] {})), m_rosters(makeCheckBox("With rosters", [] {})),
      m_run(makeButton(action, "primary", [this] { m_job.isRunning() ? m_job.cancel() : start(); })),
      m_group(makeGroupBox("Tested position", [this] { refresh(); })),
      m_horizon(makeHorizonBox("Tested horizon", [this] { refresh(); })),
      m_view(new Segmented({"Errors and ranges", "The paper's tables", "Hits and misses"}, [this] { refresh(); })),
      m_panels(grouped(column({framed(column({row({m_group, m_horizon, Stretch(), m_legend}), m_chart})),
                               framed(column({row({m_view, Stretch()}), m_note, m_table}))},
                              12))) {
    m_rosters->setToolTip(plainToolTip("Reads each player's first team of the tested season. That was known only "
                                       "afterwards, so the result is optimistic"));
    m_legend->setTextFormat(Qt::RichText);
    m_table->hideColumns({"group", "horizon"});
    m_table->setLink("name",
                     [this, &navigator](std::size_t row) { navigator.go(CardPlace{m_table->cell(row, "player_id")}); });
    setLayout(column({framed(column({row({makeLabel("muted", "Seasons"), m_from, makeLabel("muted", "to"), m_to,
                                          m_rosters, Stretch(), m_run}),
                                     m_verdict})),
                      m_panels, Stretch()},
                     12));
    connect(&workspace, &Workspace::dataChanged, this, [this] {
        m_job.abandon();
        m_result.reset();
        m_from->clear();
    });
}

void BacktestPanel::listSeasons() {
    constexpr int usualSeasons = 5;
    const League& league = m_workspace.data()->league;
    for (QComboBox* box : {m_from, m_to}) {
        box->clear();
        for (int season = league.lastFinishedSeason().value_or(0); season > league.firstSeason().value_or(0) + 1;
             --season) {
            box->addItem(QString::number(season), season);
        }
    }
    m_from->setCurrentIndex(std::min(usualSeasons - 1, m_from->count() / 3));
}

void BacktestPanel::start() {
    const std::pair<int, int> seasons = std::minmax({m_from->currentData().toInt(), m_to->currentData().toInt()});
    m_job.start("Testing", [this, data = m_workspace.data(), contenders = m_contenders(), seasons,
                            rosters = m_rosters->isChecked()](const auto& deliver, const Task& task) {
        auto result = std::make_shared<Result>();
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            ModelChoice choice = contenders.at(i).choice;
            choice.through = seasons.first - 1;
            choice.usesRosters = result->usedRosters = rosters;
            const double from = static_cast<double>(i) / 2;
            result->scorecards.at(i) =
                backtest(*data, choice, seasons.first, seasons.second, task.part(from, from + 0.5)).scorecard;
            result->names.at(i) = contenders.at(i).name;
        }
        deliver([this, result] { m_result = result; });
    });
}

void BacktestPanel::refresh() {
    if (m_from->count() == 0) {
        listSeasons();
    }
    m_run->setText(m_job.isRunning() ? "Stop" : m_action);
    m_run->setEnabled(m_job.isRunning() || m_from->count() > 0);
    const Contenders contenders = m_contenders();
    m_verdict->setText(m_from->count() > 0
                           ? QString("\u201C%1\u201D and \u201C%2\u201D both learn from the seasons before these, then "
                                     "project each one from the one before it.")
                                 .arg(contenders[0].name, contenders[1].name)
                           : "This needs at least three finished seasons. Download or import them on the Data page.");
    m_panels->setVisible(m_result != nullptr);
    if (m_result) {
        draw(*m_result);
    }
}

void BacktestPanel::draw(const Result& result) {
    const auto group = static_cast<Group>(m_group->currentIndex());
    const int horizon = m_horizon->currentIndex() + 1;
    const auto& [own, rival] = result.scorecards;
    m_verdict->setText(capitalised(result.names[0]) + ": " +
                       qt(describeScores(own, &rival, result.names[1].toStdString())) +
                       (result.usedRosters ? " With rosters, these figures are optimistic." : ""));
    const auto key = [](const QColor& colour, const QString& name) {
        return QString("<span style='color: %1'>\u25A0</span> %2").arg(colour.name(), name.toHtmlEscaped());
    };
    m_legend->setText(QStringList{key(colours().accent, result.names[0]), key(colours().bad, result.names[1]),
                                  key(colours().edge, "same as last season")}
                          .join(" &nbsp; "));
    m_chart->setPlot(errorsPlot(own, rival, result.names, group, horizon));

    const Scorecard part = own.only(group, horizon);
    constexpr std::array notes{
        "Among those who played. One season in ten should fall below the range, and one above; ties at zero make it "
        "fewer.",
        "The paper's Table 3 is one season ahead on 2010-2017, and its Table 2 is tight ends two ahead. Only its "
        "linemen's figures reproduce. "
        "Its Table 1 is under Tune. KUBIAK's projections are not public, so that comparison cannot be repeated.",
        "The main statistic one season ahead: the large changes that it saw coming, and what it got most wrong."};
    m_note->setText(notes.at(static_cast<std::size_t>(m_view->current())));
    if (m_view->current() == 0) {
        m_table->setTable(scoreTable(part, &rival));
    } else {
        m_table->setTable(m_view->current() == 1 ? paperTable(part) : surpriseTable(*m_workspace.data(), own, group));
    }
}

} // namespace hashmark
