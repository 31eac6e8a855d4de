#pragma once

#include <QColor>
#include <QList>
#include <QRectF>

#include <functional>
#include <vector>

namespace hashmark {

struct Axis {
    struct Tick {
        double value = 0;
        QString label;
    };

    double min = 0;
    double max = 1;
    std::vector<Tick> ticks;
    QString title = {};
    bool hasGrid = true;
};

enum class TickStyle : std::uint8_t { Number, Percent, Signed };

/// Covers `low` to `high`, widened to about `tickCount` round ticks.
Axis valueAxis(double low, double high, TickStyle style = TickStyle::Number, int tickCount = 5);

/// Covers whole numbers such as seasons, with at most `tickCount` ticks that end on the last.
Axis serialAxis(int first, int last, int tickCount = 10);

/// Places at 0, 1, 2 and so on.
Axis categoryAxis(const QStringList& labels);

/// A chart as a plain value, in the units of its axes. Later things are drawn over earlier ones.
struct Plot {
    /// The area between two lines.
    struct Band {
        QList<QPointF> lower, upper;
        QColor colour;
    };
    struct Bar {
        QRectF area;
        QColor colour;

        static Bar across(double from, double to, double y, double thickness, const QColor& colour) {
            return {{from, y - thickness / 2, to - from, thickness}, colour};
        }
    };
    struct Line {
        QList<QPointF> points;
        QColor colour;
        double width = 2;
        Qt::PenStyle style = Qt::SolidLine;
    };
    /// A point that can be hovered over, and perhaps clicked. One of no size is not drawn.
    struct Mark {
        QPointF at;
        QColor colour;
        double size = 8;
        bool isHollow = false;
        QString description = {};
        std::function<void()> open = {};
    };
    /// Text beside a point. It moves to keep clear of earlier labels, and is left out if it cannot.
    struct Label {
        QPointF at;
        QString text;
        QColor colour;
        /// Where it would rather be: above, below, left or right of the point.
        Qt::Alignment side = Qt::AlignTop;
        bool isBold = false;
    };

    Axis x, y;
    std::vector<Band> bands;
    std::vector<Bar> bars;
    std::vector<Line> lines;
    std::vector<Mark> marks;
    std::vector<Label> labels;
    /// Pixels kept free on the right, for labels at the ends of lines.
    int labelRoom = 0;
};

} // namespace hashmark
