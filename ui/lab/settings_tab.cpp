#include "ui/lab/settings_tab.h"

namespace hashmark {

SettingsTab::SettingsTab(Workspace& workspace)
    : m_workspace(workspace), m_training(workspace.jobs(), [this] { showState(); }),
      m_preset(new Segmented({"Best", "Paper"},
                             [this] {
                                 m_settings.preset = static_cast<Preset>(m_preset->current());
                                 showState();
                             })),
      m_form(new SettingsForm(ProjectionSettings::parameters(), "",
                              [this] {
                                  m_form->readInto(m_settings);
                                  showState();
                              })),
      m_train(makeButton("Train", "primary", [this] { m_training.isRunning() ? m_training.cancel() : train(); })),
      m_studyForm(new SettingsForm(StudySettings::parameters(), "Study: ", [this] {
          m_studyForm->readInto(m_study);
          m_workspace.saveSetting(studySetting, m_study.text());
      })) {
    QPushButton* reset = makeButton("Reset", "", [this] { setSettings(ProjectionSettings{m_settings.preset}); });
    QPushButton* resetStudy = makeButton("Reset", "", [this] { setSettings(StudySettings()); });
    resetStudy->setAccessibleName("Reset the study");
    m_trained->fitRowsUpTo(7);
    m_trained->hideColumns({"through"});
    m_trained->hide();
    setLayout(
        column({framed(column({row({makeLabel("heading", "Projections"), m_preset, Stretch(), reset, m_train}), m_about,
                               m_form, m_state, m_trained})),
                framed(column(
                    {row({makeLabel("heading", "The turnover study"), Stretch(), resetStudy}),
                     makeParagraph("muted", "The Turnovers page runs Bock's study with these, and keeps each result."),
                     m_studyForm})),
                Stretch()},
               12));
    setSettings(m_settings);
    connect(&workspace, &Workspace::dataChanged, this, [this] { m_training.abandon(); });
}

void SettingsTab::refresh() {
    m_studyForm->write(m_study = readSettings<StudySettings>(m_workspace.setting(studySetting)));
    showState();
}

ModelChoice SettingsTab::choice() const {
    return {m_settings, defaultSeed, m_workspace.data()->league.lastFinishedSeason().value_or(0)};
}

void SettingsTab::setSettings(const ProjectionSettings& settings) {
    m_form->write(m_settings = settings);
    m_preset->setCurrent(static_cast<int>(settings.preset));
    showState();
}

void SettingsTab::setSettings(const StudySettings& settings) {
    m_studyForm->write(m_study = settings);
    m_workspace.saveSetting(studySetting, m_study.text());
}

void SettingsTab::train() {
    m_state->setText("Training was stopped. The positions that were finished are kept, so Train continues from there.");
    m_trained->hide();
    m_training.start(
        "Training", [this, data = m_workspace.data(), wanted = choice()](const auto& deliver, const Task& task) {
            deliver([this, table = std::make_shared<Table>(hashmark::train(*data, wanted, task))] {
                m_state->setText(
                    "Trained and saved. Under Runs you can compare it with another, and make it the active model.");
                m_trained->setTable(std::move(*table));
                m_trained->show();
            });
        });
}

void SettingsTab::showState() {
    const bool isTuned = m_settings.text().contains(".Y=");
    m_about->setText(m_settings.preset == Preset::Best
                         ? "Networks and boosted trees, pooled across positions, and corrected by neighbours in the "
                           "space that they learn."
                         : QString("MAYFIELD as published, with its errors repaired.") +
                               (isTuned ? " K and Y are the tuned ones of each position." : ""));
    m_form->showOnly([&](const HyperparameterInfo& about) { return m_settings.reads(about); });
    m_train->setText(m_training.isRunning() ? "Stop" : "Train");
    m_train->setEnabled(m_training.isRunning() || (m_form->isValid() && m_workspace.canProject()));
    m_state->setVisible(!m_training.isRunning() && !m_state->text().isEmpty());
}

} // namespace hashmark
