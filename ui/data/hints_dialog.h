#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QLineEdit>

#include <deque>

namespace hashmark {

/// Asks, file by file, for the season, team, player or school that an imported table left unsaid, and imports it again.
class HintsDialog : public QDialog {
public:
    HintsDialog(Workspace& workspace, QWidget* parent);

private:
    void collect();
    void askNext();
    [[nodiscard]] std::optional<ImportHints> answers() const;

    Workspace& m_workspace;
    std::deque<FileReport> m_waiting;
    QLabel* m_question = makeParagraph();
    QLineEdit* m_season = new QLineEdit;
    QLineEdit* m_team = new QLineEdit;
    QLineEdit* m_player = new QLineEdit;
    QLineEdit* m_school = new QLineEdit;
    QPushButton* m_import;
};

} // namespace hashmark
