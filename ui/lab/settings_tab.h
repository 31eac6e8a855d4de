#pragma once

#include "ui/lab/lab_tab.h"
#include "ui/lab/settings_form.h"
#include "ui/widgets/segmented.h"
#include "ui/widgets/table_view.h"

namespace hashmark {

/// The settings that the rest of the Model Lab works with, for both models.
class SettingsTab : public LabTab {
public:
    explicit SettingsTab(Workspace& workspace);

    void refresh() override;

    /// Through the last finished season. There must be one.
    [[nodiscard]] ModelChoice choice() const;
    [[nodiscard]] const StudySettings& study() const { return m_study; }
    void setSettings(const ProjectionSettings& settings);
    void setSettings(const StudySettings& settings);

private:
    void train();
    void showState();

    Workspace& m_workspace;
    ProjectionSettings m_settings;
    StudySettings m_study;
    LatestJob m_training;

    Segmented* m_preset;
    QLabel* m_about = makeParagraph("muted");
    SettingsForm* m_form;
    QPushButton* m_train;
    QLabel* m_state = makeParagraph();
    TableView* m_trained = new TableView("Trained model", TableView::Height::FitsRows);
    SettingsForm* m_studyForm;
};

} // namespace hashmark
