#include "ui/lab/tune_tab.h"

#include "ui/charts/lab_plots.h"

namespace hashmark {

TuneTab::TuneTab(Workspace& workspace, SettingsTab& settings)
    : m_workspace(workspace), m_settings(settings), m_job(workspace.jobs(), [this] { refresh(); }),
      m_kind(makeComboBox("What to tune", [this] { refresh(); })),
      m_run(makeButton("Start", "primary", [this] { m_job.isRunning() ? m_job.cancel() : start(); })),
      m_adopt(makeButton("Use these settings", "", [this] { adopt(); })),
      m_group(makeGroupBox("Tuned position", [this] { refresh(); })),
      m_horizon(makeHorizonBox("Tuned horizon", [this] { refresh(); })),
      m_panel(framed(
          column({row({m_group, m_horizon, Stretch()}), row({{m_errors, 1}, {m_convergence, 1}}, 24), m_table}))) {
    m_kind->addItems(
        {"K and Y of the preset Paper", "The trees of the preset Best", "The trees of the turnover study"});
    m_table->fitRowsUpTo(8);
    setLayout(column({framed(column({row({m_kind, Stretch(), m_adopt, m_run}), m_note})), m_panel, Stretch()}, 12));
    connect(&workspace, &Workspace::dataChanged, this, [this] {
        m_job.abandon();
        m_results = {};
    });
}

void TuneTab::start() {
    const auto kind = static_cast<TuningKind>(m_kind->currentIndex());
    ModelChoice choice = m_settings.choice();
    choice.through = kind == TuningKind::TurnoverTrees ? latestYear : choice.through;
    if (kind == TuningKind::Neighbours) {
        // The position on show goes first, so that its chart fills at once.
        std::ranges::rotate(choice.groups, choice.groups.begin() + m_group->currentIndex());
    }
    m_job.start("Tuning", [this, data = m_workspace.data(), choice, kind](const auto& deliver, const Task& task) {
        const auto update = [&](const Tuning& tuning) {
            deliver([this, tuning] {
                m_results.at(static_cast<std::size_t>(tuning.kind)) = tuning;
                refresh();
            });
        };
        tune(*data, choice, kind, update, task);
    });
}

void TuneTab::adopt() {
    if (shown().kind == TuningKind::TurnoverTrees) {
        m_settings.setSettings(shown().applyTo(m_settings.study()));
    } else {
        m_settings.setSettings(shown().applyTo(m_settings.choice().settings));
    }
    m_note->setText("They are now under Settings.");
}

void TuneTab::refresh() {
    const auto kind = static_cast<TuningKind>(m_kind->currentIndex());
    const bool isOfNeighbours = kind == TuningKind::Neighbours;
    const bool hasData = kind == TuningKind::TurnoverTrees ? m_workspace.data()->hasPlays() : m_workspace.canProject();
    m_run->setText(m_job.isRunning() ? "Stop" : "Start");
    m_run->setEnabled(m_job.isRunning() || hasData);
    m_adopt->setVisible(!shown().empty() && !m_job.isRunning());
    const QString method =
        isOfNeighbours
            ? "The paper's cross-validation: every player is predicted without his own career, for each K and Y."
            : "Each candidate learns from the earlier seasons, and is judged on the last fifth.";
    m_note->setText(hasData ? method + " Finished trials are kept, even if you stop."
                            : "This needs more data. Download or import it on the Data page.");
    m_panel->setVisible(!shown().empty());
    for (QWidget* widget : std::initializer_list<QWidget*>{m_group, m_horizon, m_convergence}) {
        widget->setVisible(isOfNeighbours);
    }
    const auto group = static_cast<Group>(m_group->currentIndex());
    const int horizon = m_horizon->currentIndex() + 1;
    m_errors->setPlot(isOfNeighbours ? neighboursPlot(shown(), group, horizon) : treesPlot(shown()));
    m_convergence->setPlot(convergencePlot(shown(), group, horizon));
    m_table->hideColumns({isOfNeighbours ? "chosen" : ""});
    m_table->setTable(shown().table(isOfNeighbours));
}

} // namespace hashmark
