#include "ui/charts/plot_view.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QAreaSeries>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QToolTip>
#include <QValueAxis>

namespace hashmark {
namespace {

constexpr double hoverReach = 18;
constexpr int tickPixels = 11;

QRectF besidePoint(QPointF point, QSizeF size, Qt::Alignment side) {
    constexpr double gap = 7;
    QRectF box(point - QPointF(size.width(), size.height()) / 2, size);
    const auto direction = [&](Qt::AlignmentFlag positive, Qt::AlignmentFlag negative) {
        return static_cast<int>(side.testFlag(positive)) - static_cast<int>(side.testFlag(negative));
    };
    return box.translated(direction(Qt::AlignRight, Qt::AlignLeft) * (size.width() / 2 + gap),
                          direction(Qt::AlignBottom, Qt::AlignTop) * (size.height() / 2 + gap - 2));
}

/// One straight piece, such as an error bar.
bool isStroke(const Plot::Line& line) {
    return line.points.size() == 2;
}

QPen penOf(const Plot::Line& line) {
    return {line.colour, line.width, line.style, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

/// Qt Charts draws the bands and curves. Its axes crop their labels, it has no direct labels, and a series for each bar
/// or stroke is slow, so the ticks go behind it and the rest in front.
class PlotView::Canvas : public QChartView {
public:
    Canvas() {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setMouseTracking(true);
        setFocusPolicy(Qt::NoFocus);
        setViewportUpdateMode(FullViewportUpdate);
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->addAxis(m_x, Qt::AlignBottom);
        chart()->addAxis(m_y, Qt::AlignLeft);
        m_x->hide();
        m_y->hide();
    }

    [[nodiscard]] const Plot& plot() const { return m_plot; }

    void setPlot(Plot plot) {
        hover(nullptr, {});
        m_plot = std::move(plot);
        chart()->removeAllSeries();
        for (const Plot::Band& band : m_plot.bands) {
            auto* area = new QAreaSeries;
            area->setLowerSeries(lineThrough(band.lower, area));
            area->setUpperSeries(lineThrough(band.upper, area));
            area->setPen(QPen(Qt::transparent));
            area->setBrush(band.colour);
            add(area);
        }
        for (const Plot::Line& line : m_plot.lines) {
            if (isStroke(line)) {
                continue;
            }
            QLineSeries* series = lineThrough(line.points, nullptr);
            series->setPen(penOf(line));
            add(series);
        }
        m_x->setRange(m_plot.x.min, m_plot.x.max);
        m_y->setRange(m_plot.y.min, m_plot.y.max);
        placePlotArea();
        viewport()->update();
    }

    /// To the next mark from left to right, or with -1 to the one before.
    void stepThroughMarks(int direction) {
        std::vector<const Plot::Mark*> marks;
        for (const Plot::Mark& mark : m_plot.marks) {
            if (!mark.description.isEmpty()) {
                marks.push_back(&mark);
            }
        }
        std::ranges::stable_sort(marks, {}, [&](const Plot::Mark* mark) { return direction * mark->at.x(); });
        if (!marks.empty()) {
            const auto current = std::ranges::find(marks, m_hovered);
            const Plot::Mark* next = marks.end() - current > 1 ? current[1] : marks.front();
            hover(next, mapToGlobal(toPixels(next->at).toPoint()));
        }
    }

    bool openHovered() {
        // A copy, since it may replace the plot.
        const std::function<void()> open = m_hovered != nullptr ? m_hovered->open : nullptr;
        if (open) {
            open();
        }
        return open != nullptr;
    }

protected:
    /// QChartView's own crashes in Qt 6.4 where no item lies under the pointer, and only serves its rubber band.
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    void mousePressEvent(QMouseEvent* event) override { QGraphicsView::mousePressEvent(event); }

    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        placePlotArea();
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void drawBackground(QPainter* painter, const QRectF& exposed) override {
        painter->fillRect(exposed, colours().panel);
        painter->setFont(uiFont(tickPixels));
        const auto drawTick = [&](const Axis::Tick& tick, bool hasGrid, QPointF from, QPointF to, Qt::Alignment side) {
            if (hasGrid) {
                painter->fillRect(QRectF(from, to + QPointF(1, 1)).normalized().toRect(),
                                  tick.value == 0 ? colours().edge : colours().line);
            }
            painter->setPen(colours().muted);
            const QSizeF size = painter->fontMetrics().size(0, tick.label);
            painter->drawText(besidePoint(side == Qt::AlignLeft ? from : to, size, side),
                              Qt::AlignCenter | Qt::TextDontClip, tick.label);
        };
        for (const Axis::Tick& tick : m_plot.y.ticks) {
            const double y = std::round(toPixels({0, tick.value}).y());
            drawTick(tick, m_plot.y.hasGrid, {m_area.left(), y}, {m_area.right(), y}, Qt::AlignLeft);
        }
        const std::size_t stride = tickStride(painter->fontMetrics());
        for (std::size_t i = 0; i < m_plot.x.ticks.size(); i += stride) {
            const Axis::Tick& tick = m_plot.x.ticks[i];
            const double x = std::round(toPixels({tick.value, 0}).x());
            drawTick(tick, m_plot.x.hasGrid, {x, m_area.top()}, {x, m_area.bottom()}, Qt::AlignBottom);
        }
        painter->setPen(colours().muted);
        painter->drawText(QRectF(m_area.left(), 0, m_area.width(), height()), Qt::AlignHCenter | Qt::AlignBottom,
                          m_plot.x.title);
        painter->drawText(QRectF(rect()), Qt::AlignLeft | Qt::AlignTop, m_plot.y.title);
    }

    void drawForeground(QPainter* painter, const QRectF&) override {
        for (const Plot::Bar& bar : m_plot.bars) {
            painter->fillRect(QRectF(toPixels(bar.area.topLeft()), toPixels(bar.area.bottomRight())).normalized(),
                              bar.colour);
        }
        for (const Plot::Line& line : m_plot.lines) {
            if (isStroke(line)) {
                painter->setPen(penOf(line));
                painter->drawLine(toPixels(line.points[0]), toPixels(line.points[1]));
            }
        }
        std::vector<QRectF> taken;
        for (const Plot::Mark& mark : m_plot.marks) {
            const double radius = mark.size / 2 + (&mark == m_hovered ? 2 : 0);
            if (radius > 0) {
                painter->setPen(mark.isHollow ? QPen(mark.colour, 1.8) : QPen(colours().panel, 1));
                painter->setBrush(mark.isHollow ? colours().panel : mark.colour);
                painter->drawEllipse(toPixels(mark.at), radius, radius);
            }
            if (mark.size > 0) {
                taken.push_back(besidePoint(toPixels(mark.at), {mark.size - 1, mark.size - 1}, {}));
            }
        }
        for (const Plot::Label& label : m_plot.labels) {
            drawLabel(*painter, label, taken);
        }
        if (parentWidget() != nullptr && parentWidget()->hasFocus()) {
            painter->setPen(colours().accent);
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const Plot::Mark* nearest = nullptr;
        double reach = hoverReach;
        for (const Plot::Mark& mark : m_plot.marks) {
            const double distance = QLineF(toPixels(mark.at), event->position()).length();
            if (distance < reach && !mark.description.isEmpty()) {
                nearest = &mark;
                reach = distance;
            }
        }
        hover(nearest, event->globalPosition().toPoint());
    }

    void leaveEvent(QEvent*) override { hover(nullptr, {}); }

    void mouseReleaseEvent(QMouseEvent* event) override {
        mouseMoveEvent(event);
        event->setAccepted(event->button() == Qt::LeftButton && openHovered());
    }

private:
    static QLineSeries* lineThrough(const QList<QPointF>& points, QObject* parent) {
        auto* series = new QLineSeries(parent);
        series->replace(points);
        return series;
    }

    void add(QAbstractSeries* series) {
        chart()->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
    }

    /// Every so many of the x axis's ticks have room for their labels.
    [[nodiscard]] std::size_t tickStride(const QFontMetrics& metrics) const {
        const std::vector<Axis::Tick>& ticks = m_plot.x.ticks;
        const auto isCrowded = [&](std::size_t stride) {
            for (std::size_t i = stride; i < ticks.size(); i += stride) {
                const auto& [before, after] = std::tie(ticks[i - stride], ticks[i]);
                const double room = toPixels({after.value, 0}).x() - toPixels({before.value, 0}).x();
                if (!before.label.isEmpty() && !after.label.isEmpty() &&
                    2 * room < metrics.size(0, before.label).width() + metrics.size(0, after.label).width() + 4) {
                    return true;
                }
            }
            return false;
        };
        std::size_t stride = 1;
        while (isCrowded(stride)) {
            ++stride;
        }
        return stride;
    }

    void placePlotArea() {
        const QFontMetrics metrics(uiFont(tickPixels));
        int left = 0;
        for (const Axis::Tick& tick : m_plot.y.ticks) {
            left = std::max(left, metrics.horizontalAdvance(tick.label));
        }
        int bottom = 24;
        for (const Axis::Tick& tick : m_plot.x.ticks) {
            bottom = std::max(bottom, 10 + metrics.size(0, tick.label).height());
        }
        bottom += m_plot.x.title.isEmpty() ? 0 : 18;
        m_area = QRectF(rect()).adjusted(left + 10, m_plot.y.title.isEmpty() ? 12 : 28, -std::max(m_plot.labelRoom, 18),
                                         -bottom);
        chart()->setPlotArea(m_area);
    }

    [[nodiscard]] QPointF toPixels(QPointF value) const {
        const auto share = [](double v, const Axis& axis) { return (v - axis.min) / (axis.max - axis.min); };
        return {m_area.left() + m_area.width() * share(value.x(), m_plot.x),
                m_area.bottom() - m_area.height() * share(value.y(), m_plot.y)};
    }

    void drawLabel(QPainter& painter, const Plot::Label& label, std::vector<QRectF>& taken) const {
        painter.setFont(uiFont(tickPixels, label.isBold ? QFont::DemiBold : QFont::Normal));
        const QSizeF size = painter.fontMetrics().size(0, label.text) + QSize(4, -2);
        const QPointF point = toPixels(label.at);
        const QRectF preferred = besidePoint(point, size, label.side);
        std::vector<QRectF> places{preferred};
        if (label.side == Qt::AlignRight) {
            for (const double nudge : {4, -4, 8, -8, 12, -12, 16, -16, 20, -20, 25, -25}) {
                places.push_back(preferred.translated(0, nudge));
            }
        }
        for (const Qt::AlignmentFlag side : {Qt::AlignTop, Qt::AlignBottom, Qt::AlignRight, Qt::AlignLeft}) {
            places.push_back(besidePoint(point, size, side));
        }
        const QRectF allowed(m_area.left(), 0, width() - m_area.left(), m_area.bottom() + 3);
        std::erase_if(places, [&](const QRectF& place) {
            return !allowed.contains(place) ||
                   std::ranges::any_of(taken, [&](const QRectF& box) { return box.intersects(place); });
        });
        if (!places.empty()) {
            const auto clear =
                std::ranges::find_if(places, [&](const QRectF& place) { return !crossesBoldLine(place); });
            taken.push_back(clear != places.end() ? *clear : places.front());
            if (!m_plot.bars.empty()) {
                painter.fillRect(taken.back(), withAlpha(colours().panel, 0.85));
            }
            painter.setPen(label.colour);
            painter.drawText(taken.back(), Qt::AlignCenter | Qt::TextDontClip, label.text);
        }
    }

    [[nodiscard]] bool crossesBoldLine(const QRectF& box) const {
        const std::array diagonals{QLineF(box.topLeft(), box.bottomRight()), QLineF(box.bottomLeft(), box.topRight())};
        for (const Plot::Line& line : m_plot.lines) {
            for (qsizetype i = 1; i < line.points.size() && line.width > 1.3; ++i) {
                const QLineF piece(toPixels(line.points[i - 1]), toPixels(line.points[i]));
                if (std::ranges::any_of(diagonals, [&](const QLineF& diagonal) {
                        return piece.intersects(diagonal) == QLineF::BoundedIntersection;
                    })) {
                    return true;
                }
            }
        }
        return false;
    }

    void hover(const Plot::Mark* mark, QPoint position) {
        if (std::exchange(m_hovered, mark) != mark) {
            QToolTip::showText(position, mark != nullptr ? plainToolTip(mark->description) : QString(), this);
            viewport()->setCursor(mark != nullptr && mark->open ? Qt::PointingHandCursor : Qt::ArrowCursor);
            viewport()->update();
        }
    }

    Plot m_plot;
    QRectF m_area;
    QValueAxis* m_x = new QValueAxis;
    QValueAxis* m_y = new QValueAxis;
    const Plot::Mark* m_hovered = nullptr;
};

PlotView::PlotView(const QString& accessibleName, int minimumHeight) : m_canvas(new Canvas) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setLayout(column({m_canvas}));
    m_canvas->setMinimumSize(280, minimumHeight);
    m_canvas->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void PlotView::setPlot(Plot plot) {
    m_canvas->setPlot(std::move(plot));
}

const Plot& PlotView::plot() const {
    return m_canvas->plot();
}

void PlotView::paint(QPainter& painter, const Plot& plot, const QRectF& box, double scale) {
    Canvas canvas;
    canvas.resize((box.size() / scale).toSize());
    canvas.grab({0, 0, 1, 1}); // A hidden widget lays itself out only when it is drawn.
    canvas.setPlot(plot);
    canvas.chart()->layout()->activate();
    canvas.render(&painter, box, canvas.rect(), Qt::IgnoreAspectRatio);
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_canvas->stepThroughMarks(event->key() == Qt::Key_Left ? -1 : 1);
    } else {
        event->setAccepted((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                           m_canvas->openHovered());
    }
}

void PlotView::focusInEvent(QFocusEvent*) {
    m_canvas->viewport()->update();
}

void PlotView::focusOutEvent(QFocusEvent*) {
    m_canvas->viewport()->update();
}

} // namespace hashmark
