#include "ui/players/comparable_row.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace hashmark {

ComparableRow::ComparableRow() {
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(62);
}

void ComparableRow::setEntry(ComparableEntry entry, const QColor& accent) {
    m_entry = std::move(entry);
    m_accent = accent;
    setAccessibleName(qt(m_entry.name + ", " + m_entry.when));
    setToolTip(plainToolTip(QString("%1\nSimilarity %2: 100 is a twin, 0 any player at the position\nNext: %3%4")
                                .arg(accessibleName(), QString::number(qRound(m_entry.similarity)), qt(m_entry.next),
                                     m_entry.alikeIn.empty() ? QString() : "\nAlike in " + qt(m_entry.alikeIn))));
    update();
}

void ComparableRow::drawCareer(QPainter& painter, const QRectF& box) const {
    float peak = 1e-6F;
    for (const float value : m_entry.career) {
        peak = std::fmax(peak, value);
    }
    const double step = box.width() / static_cast<double>(std::max<std::size_t>(m_entry.career.size(), 2) - 1);
    QPolygonF line;
    std::optional<QPointF> match;
    for (std::size_t year = 0; year < m_entry.career.size(); ++year) {
        if (const float value = m_entry.career[year]; isKnown(value)) {
            line << QPointF(box.left() + step * static_cast<double>(year),
                            box.bottom() - box.height() * std::max(value, 0.0F) / peak);
            match = year == m_entry.matchingYear ? line.back() : match;
        }
    }
    painter.setPen(QPen(colours().muted, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    if (match) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_accent);
        painter.drawEllipse(*match, 3, 3);
    }
}

void ComparableRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), underMouse() || hasFocus() ? colours().hover : colours().panel);
    painter.fillRect(0, 0, width(), 1, colours().line);
    painter.setRenderHint(QPainter::Antialiasing);

    const QRectF dial(3, 13, 36, 36);
    painter.setPen(QPen(colours().line, 3));
    painter.drawEllipse(dial);
    painter.setPen(QPen(m_accent, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(dial, 90 * 16, -qRound(m_entry.similarity * 3.6 * 16));
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.setPen(colours().ink);
    painter.drawText(dial, Qt::AlignCenter, QString::number(qRound(m_entry.similarity)));

    const auto write = [&](int x, int baseline, int right, const std::string& text, const QFont& font,
                           const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(qt(text), Qt::ElideRight, right - x);
        painter.drawText(x, baseline, shown);
        return x + painter.fontMetrics().horizontalAdvance(shown);
    };
    constexpr int left = 52;
    constexpr int careerWidth = 58;
    const int beforeCareer = width() - careerWidth - 12;
    const int nameEnd = write(left, 20, beforeCareer, m_entry.name, uiFont(13, QFont::DemiBold), colours().accent);
    write(nameEnd + 7, 20, beforeCareer, m_entry.when, uiFont(12), colours().muted);
    write(left, 37, beforeCareer, "Next: " + m_entry.next, uiFont(12), colours().ink);
    write(left, 53, width(), m_entry.alikeIn.empty() ? "" : "Alike in " + m_entry.alikeIn, uiFont(11), colours().muted);
    drawCareer(painter, QRectF(width() - careerWidth - 4, 11, careerWidth, 25));
}

} // namespace hashmark
