#include "ui/lab/diagnostics_tab.h"

#include "ui/charts/lab_plots.h"
#include "ui/charts/turnover_plots.h"
#include "ui/theme/theme.h"

namespace hashmark {
namespace {

Piece titled(const QString& heading, const QString& caption, QWidget* content, Piece beside = Stretch()) {
    return {
        framed(column(
            {row({makeLabel("heading", heading), Stretch(), beside}), makeParagraph("caption", caption), {content, 1}},
            4)),
        1};
}

} // namespace

DiagnosticsTab::DiagnosticsTab(Workspace& workspace, const SettingsTab& settings)
    : m_workspace(workspace), m_settings(settings), m_job(workspace.jobs(), [this] { drawProjections(); }),
      m_turnoverJob(workspace.jobs(), [this] { drawTurnovers(); }),
      m_model(new Segmented({"Projections", "Turnover risk"}, [this] { refresh(); })),
      m_group(makeGroupBox("Examined position", [this] { refresh(); })),
      m_stat(makeComboBox("Examined statistic", [this] { drawProjections(); })),
      m_regressionPanel(
          grouped(row({titled("The neighbour regression", "\u03C6, on percentile ranks.", m_regression)}))),
      m_projectionPanels(grouped(column(
          {row({titled("LOESS curve",
                       "What held-out predictions led to. The dark band is the 95% confidence band of the average.",
                       m_curve, m_stat),
                titled("Feature weights", "Each one's share of what the trees explain, or for Paper of the distance.",
                       m_weights)},
               12),
           row({titled("League factors",
                       "What the main statistic of each season is multiplied by, to compare with the last.", m_league),
                titled("Stadium factors",
                       "What each stadium adds to it. Effects that could be chance are taken to be none.", m_stadiums)},
               12),
           m_regressionPanel},
          12))),
      m_turnoverPanels(grouped(
          column({row({titled("Calibration",
                              "Out-of-sample risks in twentieths, with 95% ranges. On the dashed line they are right.",
                              m_calibration)}),
                  row({titled("Influence on runs", "Each feature's share of what the trees explain.", m_influence[0]),
                       titled("Influence on passes", "Sacks and scrambles count as passes.", m_influence[1])},
                      12)},
                 12))) {
    setLayout(
        column({row({m_model, Stretch(), m_group}), m_summary, m_projectionPanels, m_turnoverPanels, Stretch()}, 12));
    connect(&workspace, &Workspace::dataChanged, this, [this] {
        m_job.abandon();
        m_turnoverJob.abandon();
        m_asked.clear();
        m_projections.reset();
        m_turnovers.reset();
    });
    connect(&workspace, &Workspace::turnoversChanged, this, [this] {
        if (isVisible() && m_workspace.turnovers()) {
            refresh();
        }
    });
}

void DiagnosticsTab::refresh() {
    m_group->setVisible(m_model->current() == 0);
    if (m_model->current() == 0 && m_workspace.canProject()) {
        fetch();
    } else if (m_model->current() == 1 && !m_turnovers && !m_turnoverJob.isRunning()) {
        m_workspace.requestTurnovers();
        if (const auto data = m_workspace.turnovers()) {
            m_turnoverJob.start({}, [this, data](const auto& deliver, const Task&) {
                deliver([this, ready = diagnose(*data)] { m_turnovers = ready; });
            });
        }
    }
    drawProjections();
    drawTurnovers();
}

void DiagnosticsTab::fetch() {
    ModelChoice choice = m_settings.choice();
    choice.groups = {static_cast<Group>(m_group->currentIndex())};
    const std::string asked = choice.settings.text() + std::string(info(choice.groups.front()).code);
    if (std::exchange(m_asked, asked) == asked && (m_projections || m_job.isRunning())) {
        return;
    }
    m_projections.reset();
    m_job.start("Examining the model",
                [this, data = m_workspace.data(), choice](const auto& deliver, const Task& task) {
                    deliver([this, main = headlineStats(choice.groups.front()).front(),
                             ready = std::make_shared<const Diagnostics>(diagnose(*data, choice, task))] {
                        m_projections = ready;
                        m_stat->clear();
                        for (const CorrectionCurve& curve : ready->curves) {
                            m_stat->addItem(capitalised(qt(info(curve.stat).noun)), static_cast<int>(curve.stat));
                        }
                        m_stat->setCurrentIndex(std::max(m_stat->findData(static_cast<int>(main)), 0));
                    });
                });
}

void DiagnosticsTab::drawProjections() {
    m_projectionPanels->setVisible(m_model->current() == 0 && m_projections && !m_projections->curves.empty());
    if (m_model->current() != 0) {
        return;
    }
    if (!m_projections || m_projections->curves.empty()) {
        m_summary->setText(m_job.isRunning() ? "Opening the model, or training it if these settings are new\u2026"
                                             : "There is no model to show. It needs at least two finished seasons.");
        return;
    }
    const Diagnostics& shown = *m_projections;
    m_summary->setText("With the settings \u201C" + qt(m_settings.choice().settings.presetName()) +
                       "\u201D, one season ahead. " + qt(shown.summary));
    m_curve->setPlot(correctionPlot(shown.curves.at(static_cast<std::size_t>(m_stat->currentIndex())), shown.preset));
    m_weights->setPlot(sharesPlot(shown.weights, colours().accent));
    m_league->setPlot(leagueFactorsPlot(shown));
    m_stadiums->setPlot(stadiumFactorsPlot(shown));
    m_regressionPanel->setVisible(shown.regression.rows() > 0);
    m_regression->setTable(shown.regression);
}

void DiagnosticsTab::drawTurnovers() {
    m_turnoverPanels->setVisible(m_model->current() == 1 && m_turnovers);
    if (m_model->current() != 1) {
        return;
    }
    if (!m_turnovers) {
        m_summary->setText(m_workspace.data()->hasPlays()
                               ? "Learning from the plays\u2026"
                               : "This needs plays. Download or import them on the Data page.");
        return;
    }
    m_summary->setText("The model that the Turnovers page shows.");
    m_calibration->setPlot(riskCalibrationPlot(*m_turnovers));
    m_influence[0]->setPlot(sharesPlot(m_turnovers->influence[0], callColour(Call::Run)));
    m_influence[1]->setPlot(sharesPlot(m_turnovers->influence[1], callColour(Call::Pass)));
}

} // namespace hashmark
