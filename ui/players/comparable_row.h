#pragma once

#include "usecases/player_card.h"

#include <QAbstractButton>

namespace hashmark {

/// A link to one comparable: who and when, how alike and in what, his career in a small line, and what he did next.
class ComparableRow : public QAbstractButton {
public:
    ComparableRow();

    void setEntry(ComparableEntry entry, const QColor& accent);
    [[nodiscard]] const PlayerId& player() const { return m_entry.player; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawCareer(QPainter& painter, const QRectF& box) const;

    ComparableEntry m_entry;
    QColor m_accent;
};

} // namespace hashmark
