#pragma once

#include "ui/shell/navigator.h"
#include "ui/shell/scout_desk.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

namespace hashmark {

/// A page or tab that shows what is on the scout's desk. It draws only while it can be seen, and until what it needs
/// is ready it says so in place of its content.
class DeskView : public QWidget {
public:
    DeskView(Workspace& workspace, Navigator& navigator);

    void refresh();

protected:
    /// Once, from the constructor. `always` stays above the content while that waits.
    void setContent(QWidget* content, QWidget* always = nullptr);
    /// Returns false if it is waiting for a board.
    virtual bool draw(const Notebook& notebook) = 0;
    void showEvent(QShowEvent* event) override;

    /// Sets the desk's stage. `offerStages` fills it with those that a class has reached.
    QComboBox* makeStageBox();
    void offerStages(QComboBox& box, const DraftBoard& board) const;

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] ScoutDesk& desk() const { return m_workspace.desk(); }
    [[nodiscard]] Navigator& navigator() const { return m_navigator; }

private:
    Workspace& m_workspace;
    Navigator& m_navigator;
    QLabel* m_wait = makeLabel("muted");
    QPushButton* m_resume;
    QWidget* m_waiting;
    QWidget* m_content = nullptr;
};

/// Keeps the choice if it is still there. Each item's data is its text, but the first's is empty.
void offerChoices(QComboBox& box, const QString& none, const std::vector<std::string>& names);

} // namespace hashmark
