#pragma once

#include "ui/shell/scout_desk.h"
#include "ui/widgets/controls.h"

#include <QPlainTextEdit>
#include <QSpinBox>

namespace hashmark {

/// The scout's grade, status, rank and note for one prospect. Each change is saved as it is made.
class NotesPanel : public QFrame {
public:
    explicit NotesPanel(ScoutDesk& desk);

    void showProspect(const Notebook& notebook, const Prospect& prospect);

private:
    void change(const std::function<void(ScoutNote&)>& write, const std::string& typedInto = {});
    void changeRank();

    ScoutDesk& m_desk;
    Anchor m_anchor;
    std::string m_orderKey;
    QDoubleSpinBox* m_grade;
    QSpinBox* m_rank;
    QComboBox* m_status;
    QPlainTextEdit* m_note = new QPlainTextEdit;
};

} // namespace hashmark
