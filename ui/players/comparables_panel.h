#pragma once

#include "ui/players/comparable_row.h"
#include "ui/widgets/controls.h"

namespace hashmark {

/// The past players that someone resembles: the first few, and the rest on request.
class ComparablesPanel : public QWidget {
public:
    explicit ComparablesPanel(std::function<void(const PlayerId&)> open);

    void setComparables(const QString& note, std::vector<ComparableEntry> entries, const QColor& accent);

private:
    void showRows();

    std::function<void(const PlayerId&)> m_open;
    QLabel* m_note = makeParagraph("caption");
    QBoxLayout* m_rowsLayout = column({}, 0);
    QPushButton* m_more;
    std::vector<ComparableRow*> m_rows;
    std::size_t m_count = 0;
    bool m_showsAll = false;
};

} // namespace hashmark
