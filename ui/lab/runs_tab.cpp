#include "ui/lab/runs_tab.h"

#include "ui/shell/edit_history.h"

namespace hashmark {

RunsTab::RunsTab(Workspace& workspace, Navigator& navigator)
    : m_workspace(workspace), m_listing(workspace.jobs(), [] {}),
      m_sides{makeComboBox("Run", [this] { draw(); }), makeComboBox("Other run", [this] { draw(); })},
      m_activate(makeButton("Make it active", "", [this] { activate(); })),
      m_backtest(new BacktestPanel(workspace, navigator, "Compare runs",
                                   [this] {
                                       return BacktestPanel::Contenders{
                                           {{choiceOf(0), qt(chosen(0).name())}, {choiceOf(1), qt(chosen(1).name())}}};
                                   })),
      m_panels(grouped(
          column({framed(column({row({m_sides[0], m_activate, makeLabel("muted", "against"), m_sides[1], Stretch()}),
                                 m_settings})),
                  m_backtest},
                 12))) {
    m_table->fitRowsUpTo(6);
    m_table->setLink("run", [this](std::size_t row) {
        m_sides[0]->setCurrentIndex(static_cast<int>(row));
        draw();
    });
    setLayout(
        column({framed(column({makeLabel("heading", "Saved runs"), m_note, m_table}, 4)), m_panels, Stretch()}, 12));
    connect(&workspace, &Workspace::dataChanged, this, [this] {
        m_listing.abandon();
        setRuns({});
    });
}

const SavedRun& RunsTab::chosen(std::size_t side) const {
    return m_runs.at(static_cast<std::size_t>(m_sides.at(side)->currentIndex()));
}

ModelChoice RunsTab::choiceOf(std::size_t side) const {
    return {chosen(side).settings, chosen(side).seed, m_workspace.data()->lastSeason()};
}

void RunsTab::activate() {
    const auto activating = [&workspace = m_workspace](const SavedRun& run) {
        return [&workspace, run] {
            if (workspace.canProject()) {
                workspace.activateModel({run.settings, run.seed, workspace.data()->lastSeason()});
            }
        };
    };
    const auto active = std::ranges::find(m_runs, true, &SavedRun::isActive);
    applyEdit(m_workspace, "the change of model", activating(chosen(0)),
              activating(active != m_runs.end() ? *active : SavedRun{{}, defaultSeed}));
}

void RunsTab::refresh() {
    draw();
    if (m_workspace.canProject()) {
        m_listing.start({}, [this, data = m_workspace.data()](const auto& deliver, const Task&) {
            deliver([this, runs = savedRuns(*data)] { setRuns(runs); });
        });
    }
}

void RunsTab::setRuns(std::vector<SavedRun> runs) {
    const bool isSameList = runs.size() == m_runs.size();
    m_runs = std::move(runs);
    m_table->setTable(runsTable(m_runs));
    const auto active = std::ranges::find(m_runs, true, &SavedRun::isActive) - m_runs.begin();
    const auto newest = std::ssize(m_runs) - 1;
    for (QComboBox* box : m_sides) {
        const auto usual = static_cast<int>(box == m_sides[0] ? newest : active % std::max<std::ptrdiff_t>(newest, 1));
        const int index = isSameList ? box->currentIndex() : usual;
        box->clear();
        std::ranges::for_each(m_runs, [&](const SavedRun& run) { box->addItem(qt(run.name())); });
        box->setCurrentIndex(index);
    }
    draw();
}

void RunsTab::draw() {
    const QString hint = m_runs.size() == 1 ? " Train another under Settings to compare them." : "";
    m_note->setText(m_runs.empty() ? "No run is saved yet. Train one under Settings."
                                   : "The active one makes the projections on every page." + hint);
    m_table->setVisible(!m_runs.empty());
    const bool hasChoice = std::ranges::contains(m_runs, false, &SavedRun::isActive);
    m_panels->setVisible(hasChoice);
    if (hasChoice) {
        m_activate->setEnabled(!chosen(0).isActive);
        m_settings->setTable(settingsSideBySide(chosen(0), chosen(1)));
        m_backtest->refresh();
    }
}

} // namespace hashmark
