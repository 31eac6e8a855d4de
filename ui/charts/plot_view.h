#pragma once

#include "ui/charts/plot.h"

#include <QWidget>

namespace hashmark {

/// Draws a `Plot` with Qt Charts, and says what a mark is when the mouse or the arrow keys come to it.
class PlotView : public QWidget {
public:
    PlotView(const QString& accessibleName, int minimumHeight);

    void setPlot(Plot plot);
    [[nodiscard]] const Plot& plot() const;

    /// Draws a plot without a window, in shapes and text that stay sharp at any size.
    static void paint(QPainter& painter, const Plot& plot, const QRectF& box, double scale = 1);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    class Canvas;
    Canvas* m_canvas;
};

} // namespace hashmark
