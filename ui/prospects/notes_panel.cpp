#include "ui/prospects/notes_panel.h"

namespace hashmark {

NotesPanel::NotesPanel(ScoutDesk& desk)
    : m_desk(desk), m_grade(new Steady<QDoubleSpinBox>), m_rank(new Steady<QSpinBox>),
      m_status(makeComboBox("Status", [this] {
          change([status = m_status->currentText().toStdString()](ScoutNote& note) { note.status = status; });
      })) {
    for (const std::string_view status : prospectStatuses) {
        m_status->addItem(qt(status));
    }
    m_grade->setAccessibleName("Grade");
    m_grade->setRange(0, 100);
    m_grade->setSingleStep(0.1);
    m_rank->setAccessibleName("My rank");
    m_rank->setRange(0, 9999);
    for (QAbstractSpinBox* box : std::initializer_list<QAbstractSpinBox*>{m_grade, m_rank}) {
        box->setSpecialValueText("none");
        box->setKeyboardTracking(false);
        box->setFocusPolicy(Qt::StrongFocus);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }
    m_note->setAccessibleName("Note");
    m_note->setPlaceholderText("Your notes. They are saved as you type.");
    m_note->setTabChangesFocus(true);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_grade, &QDoubleSpinBox::valueChanged, this, [this](double grade) {
        change([grade](ScoutNote& note) {
            note.grade = grade > 0 ? std::optional(static_cast<float>(grade)) : std::nullopt;
        });
    });
    connect(m_rank, &QSpinBox::valueChanged, this, &NotesPanel::changeRank);
    connect(m_note, &QPlainTextEdit::textChanged, this, [this] {
        change([text = m_note->toPlainText().toStdString()](ScoutNote& note) { note.note = text; }, m_anchor.id);
    });
    const auto named = [](QWidget* field) {
        return Piece(column({makeLabel("caption", field->accessibleName()), field}, 3), 1);
    };
    setProperty("role", "panel");
    setLayout(column(
        {makeLabel("heading", "Your view"), row({named(m_grade), named(m_rank), named(m_status)}), {m_note, 1}}, 8));
    layout()->setContentsMargins(18, 14, 18, 14);
}

void NotesPanel::showProspect(const Notebook& notebook, const Prospect& prospect) {
    const bool isAnother = m_anchor.id != prospect.id;
    m_anchor = prospect.anchor();
    m_orderKey = listKey(ListKind::Order, std::to_string(prospect.draftClass));
    const ScoutNote* known = notebook.noteOf(prospect);
    const ScoutNote note = known != nullptr ? *known : ScoutNote();
    const auto places = notebook.places(m_orderKey);
    const std::array quiet{QSignalBlocker(m_grade), QSignalBlocker(m_rank), QSignalBlocker(m_note)};
    m_grade->setValue(note.grade.value_or(0));
    m_rank->setValue(places.contains(prospect.id) ? static_cast<int>(places.at(prospect.id)) + 1 : 0);
    m_status->setCurrentText(qt(notebook.statusOf(prospect)));
    // Setting the text also empties the field's own history, which must not reach from one prospect to the next.
    if (isAnother || m_note->toPlainText() != qt(note.note)) {
        m_note->setPlainText(qt(note.note));
    }
}

void NotesPanel::change(const std::function<void(ScoutNote&)>& write, const std::string& typedInto) {
    m_desk.edit(
        [write, anchor = m_anchor](const Notebook& notebook, ScoutWork& work) {
            const Prospect* prospect = notebook.prospectOf(anchor);
            write(notebook.noteIn(work, prospect != nullptr ? *prospect : Prospect{anchor.id, anchor.name}));
        },
        typedInto);
}

void NotesPanel::changeRank() {
    m_desk.edit([anchor = m_anchor, key = m_orderKey,
                 rank = static_cast<std::size_t>(m_rank->value())](const Notebook& notebook, ScoutWork& work) {
        rank > 0 ? notebook.enlist(work, key, anchor, rank - 1) : notebook.strike(work, key, anchor);
    });
}

} // namespace hashmark
