#pragma once

#include "ui/charts/plot.h"

#include <QWidget>

namespace hashmark {

/// Draws a `Plot` with Qt Charts, and says what a mark is when the mouse comes near it.
class PlotView : public QWidget {
public:
    PlotView(const QString& accessibleName, int minimumHeight);

    void setPlot(Plot plot);
    [[nodiscard]] const Plot& plot() const;

private:
    class Canvas;
    Canvas* m_canvas;
};

} // namespace hashmark
