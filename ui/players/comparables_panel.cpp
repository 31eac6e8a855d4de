#include "ui/players/comparables_panel.h"

namespace hashmark {
namespace {

constexpr std::size_t firstFew = 5;

} // namespace

ComparablesPanel::ComparablesPanel(std::function<void(const PlayerId&)> open)
    : m_open(std::move(open)), m_more(makeButton({}, "link", [this] {
          m_showsAll = !m_showsAll;
          showRows();
      })) {
    setLayout(column({framed(
        column({row({makeLabel("heading", "Comparables"), Stretch(), m_more}), m_note, m_rowsLayout, Stretch()}, 5),
        "panel", {18, 14, 18, 4})}));
    setMinimumWidth(370);
}

void ComparablesPanel::setComparables(const QString& note, std::vector<ComparableEntry> entries, const QColor& accent) {
    m_note->setText(note);
    m_count = entries.size();
    while (m_rows.size() < m_count) {
        auto* row = m_rows.emplace_back(new ComparableRow);
        connect(row, &QAbstractButton::clicked, this, [this, row] { m_open(PlayerId(row->player())); });
        m_rowsLayout->addWidget(row);
    }
    for (std::size_t i = 0; i < m_count; ++i) {
        m_rows[i]->setEntry(std::move(entries[i]), accent);
    }
    showRows();
}

void ComparablesPanel::showRows() {
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        m_rows[i]->setVisible(i < m_count && (m_showsAll || i < firstFew));
    }
    m_more->setText(m_showsAll ? "Show fewer" : QString("Show all %1").arg(m_count));
    m_more->setVisible(m_count > firstFew);
}

} // namespace hashmark
