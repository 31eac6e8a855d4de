#include "ui/turnovers/study_panel.h"

namespace hashmark {
namespace {

constexpr int papersSeasons = 7;

} // namespace

StudyPanel::StudyPanel(Workspace& workspace, const QString& heading)
    : m_workspace(workspace), m_from(makeComboBox("Study from", [this] { fetch(false); })),
      m_to(makeComboBox("Study to", [this] { fetch(false); })),
      m_run(makeButton("Run the study", "primary", [this] { fetch(true); })),
      m_call(new Segmented({callName(Call::Both), callName(Call::Pass), callName(Call::Run)}, [this] { draw(); })),
      m_results(grouped(column(
          {m_table,
           row({{m_curve, 1},
                {column({row({makeLabel("caption", "Relative influence"), Stretch(), m_call}), {m_influence, 1}}, 2),
                 1}},
               24)},
          14))) {
    m_table->hideColumns({"scope"});
    setLayout(column(
        {framed(column({row({makeLabel("heading", heading), Stretch(), m_from, makeLabel("muted", "to"), m_to, m_run}),
                        m_verdict, m_results}))}));
    m_results->hide();
}

void StudyPanel::showScope(std::optional<TeamNumber> team) {
    const bool isNewData = m_listed.lock() != m_workspace.turnovers();
    if (isNewData) {
        m_listed = m_workspace.turnovers();
        for (QComboBox* box : {m_from, m_to}) {
            box->clear();
            for (const int season : m_workspace.turnovers()->book().seasons()) {
                box->insertItem(0, QString::number(season), season);
            }
        }
        m_to->setCurrentIndex(0);
        m_from->setCurrentIndex(std::min(papersSeasons, m_from->count()) - 1);
    }
    const bool hasNewSettings =
        std::exchange(m_settings, m_workspace.setting(studySetting)) != m_workspace.setting(studySetting);
    std::exchange(m_team, team) != team || isNewData || hasNewSettings ? fetch(false) : draw();
}

StudyRequest StudyPanel::request() const {
    const auto [first, last] = std::minmax({m_from->currentData().toInt(), m_to->currentData().toInt()});
    StudyRequest request{{}, readSettings<StudySettings>(m_workspace.setting(studySetting))};
    for (const Call call : everyCall) {
        request.samples.push_back({first, last, call, m_team});
    }
    return request;
}

void StudyPanel::fetch(bool run) {
    const int number = ++m_requests;
    const QPointer<StudyPanel> self(this);
    const Job* job = m_workspace.jobs().start(
        run ? "Running the study" : "", [=, data = m_workspace.turnovers(), request = request()](Job& work) {
            const auto studies = run ? runStudies(*data->data, data->book(), request, work.task())
                                     : storedStudies(*data->data, data->book(), request);
            work.deliver([=] {
                if (self && number == self->m_requests) {
                    self->m_studies = studies;
                }
            });
        });
    connect(job, &Job::ended, this, [this, number, run] {
        m_isRunning = m_isRunning && !run;
        if (m_listed.lock() == m_workspace.turnovers() && m_workspace.turnovers()) {
            // After a run, look again: the choice may have changed meanwhile, or a cancel may have kept some.
            run && (number != m_requests || m_studies.empty()) ? fetch(false) : draw();
        }
    });
    m_isRunning = m_isRunning || run;
    m_studies.clear();
    draw();
}

void StudyPanel::draw() {
    const double goal = request().settings.goal;
    m_run->setVisible(m_studies.size() < everyCall.size());
    m_run->setEnabled(!m_isRunning);
    m_run->setText(m_isRunning ? "Running\u2026" : "Run the study");
    m_verdict->setText(
        m_studies.empty()
            ? "Can boosted trees raise an alarm before a turnover, and be right 85 times in 100? Bock's paper says so. "
              "This repeats its test on these seasons' runs and passes, and keeps the result."
            : qt(studyVerdict(m_studies, goal)));
    m_results->setVisible(std::ranges::any_of(m_studies, [](const Study& study) { return study.result.wasRun(); }));
    m_table->setTable(studyTable(m_workspace.turnovers()->book(), m_studies, goal));
    m_curve->setPlot(studyCurvePlot(m_studies, goal));
    const auto call = static_cast<Call>(m_call->current());
    const auto shown = std::ranges::find(m_studies, call, [](const Study& study) { return study.sample.call; });
    m_influence->setPlot(influencePlot(shown != m_studies.end() ? shown->result : StudyResult(), callColour(call)));
}

StudyTab::StudyTab(const TurnoverContext& context)
    : TurnoverTab(context), m_panel(new StudyPanel(context.workspace, "The paper's study, of the whole league")) {
    setLayout(column({m_panel, Stretch()}));
}

} // namespace hashmark
