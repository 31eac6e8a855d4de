#include "ui/charts/career_plot.h"

#include "football/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

namespace hashmark {
namespace {

QPointF placeOf(const CareerPoint& point) {
    return {static_cast<double>(point.season), point.value};
}

QString figureLabel(double value) {
    return qt(readableNumber(value, std::abs(value) < 100 && value != std::round(value) ? 1 : 0));
}

/// Joins neighbouring seasons, and leaves a gap where one was missed.
void addRuns(Plot& plot, std::span<const CareerPoint> points, const Plot::Line& look) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i == 0 || points[i].season > points[i - 1].season + 1) {
            plot.lines.push_back(look);
        }
        plot.lines.back().points.append(placeOf(points[i]));
    }
}

void addComparables(Plot& plot, const CareerSeries& series) {
    for (const ComparablePath& path : series.comparables) {
        addRuns(plot, path.points, {{}, withAlpha(colours().muted, 0.55), 1.2});
        for (const CareerPoint& point : path.points) {
            plot.marks.push_back({placeOf(point), colours().muted, 0, false, qt(point.description)});
        }
        plot.labels.push_back({placeOf(path.points.back()),
                               qt(path.name).section(u' ', 1, 1, QString::SectionSkipEmpty), colours().muted,
                               Qt::AlignRight});
    }
}

void addPlayed(Plot& plot, std::span<const CareerPoint> points, const QColor& colour) {
    for (const CareerPoint& point : points) {
        plot.marks.push_back({placeOf(point), colour, point.isShort ? 7.0 : 9.0, point.isShort, qt(point.description)});
        if (point.isShort && !point.isInProgress) {
            plot.labels.push_back({placeOf(point), QString("%1 g").arg(point.games), colours().muted, Qt::AlignBottom});
        }
    }
}

void addProjected(Plot& plot, std::span<const ProjectedPoint> points, const CareerPoint* latest, const QColor& accent,
                  bool labelsBands) {
    // Each band reaches a little past its first and last season, so that even one season has width.
    constexpr double overhang = 0.35;
    const auto trace = [&](const std::function<float(const ProjectedPoint&)>& height) {
        QList<QPointF> line{{points.front().season - overhang, height(points.front())}};
        for (const ProjectedPoint& point : points) {
            line.append({static_cast<double>(point.season), height(point)});
        }
        return line << QPointF(points.back().season + overhang, height(points.back()));
    };
    const auto outcome = [&](QuantileIndex level) {
        return trace([=](const ProjectedPoint& p) { return p.outcomes[level]; });
    };
    const auto mean = [&](float margins) {
        return trace([=](const ProjectedPoint& p) { return std::max(p.mean + margins * p.meanMargin, 0.0F); });
    };
    plot.bands.push_back({outcome(P10), outcome(P90), withAlpha(accent, 0.11)});
    plot.bands.push_back({outcome(P25), outcome(P75), withAlpha(accent, 0.17)});
    plot.bands.push_back({mean(-1), mean(1), withAlpha(accent, 0.34)});

    Plot::Line line{mean(0).sliced(1, std::ssize(points)), accent, 2, Qt::DotLine};
    if (latest != nullptr && latest->season + 1 == points.front().season) {
        line.points.prepend(placeOf(*latest));
    }
    plot.lines.push_back(line);
    for (const ProjectedPoint& point : points) {
        plot.marks.push_back(
            {{static_cast<double>(point.season), point.mean}, accent, 7, false, qt(point.description)});
    }
    if (labelsBands) {
        plot.labels.push_back({mean(0).back(), "average", accent, Qt::AlignRight, true});
        plot.labels.push_back({outcome(P10).back(), "80% range", colours().muted, Qt::AlignRight});
        plot.labels.push_back({outcome(P75).back(), "50% range", colours().muted, Qt::AlignRight});
    }
}

void fitAxes(Plot& plot) {
    QPolygonF extent;
    for (const Plot::Mark& mark : plot.marks) {
        extent << mark.at;
    }
    const QRectF seasons = extent.boundingRect();
    for (const Plot::Band& band : plot.bands) {
        extent << band.lower << band.upper;
    }
    const QRectF values = extent.boundingRect();
    plot.x = serialAxis(qRound(seasons.left()), qRound(seasons.right()));
    plot.y = valueAxis(std::min(values.top(), 0.0), values.bottom());
    if (values.top() < 0) {
        // A few lost yards do not deserve a whole step of the axis.
        plot.y.min = values.top();
        std::erase_if(plot.y.ticks, [&](const Axis::Tick& tick) { return tick.value < plot.y.min; });
    }
}

} // namespace

Plot careerPlot(const CareerSeries& series, const QColor& accent, bool withComparables) {
    const auto firstLater = std::ranges::find(series.played, true, &CareerPoint::isLater);
    const std::span known(series.played.begin(), firstLater);
    const std::span later(firstLater, series.played.end());
    const bool endsWithProjection =
        !series.projected.empty() && (later.empty() || later.back().season <= series.projected.back().season);

    Plot plot;
    if (!known.empty()) {
        plot.labels.push_back({placeOf(known.back()), figureLabel(known.back().value), accent, Qt::AlignTop, true});
    }
    if (withComparables) {
        addComparables(plot, series);
    }
    if (!series.projected.empty()) {
        addProjected(plot, series.projected, known.empty() ? nullptr : &known.back(), accent,
                     endsWithProjection && !withComparables);
    }
    addRuns(plot, known, {{}, accent, 2.4});
    addPlayed(plot, known, accent);
    addRuns(plot, later, {{}, colours().ink, 1.4});
    addPlayed(plot, later, colours().ink);
    if (!later.empty() && !known.empty()) {
        plot.labels.insert(plot.labels.begin(), {placeOf(later.back()),
                                                 later.back().isInProgress && later.size() == 1 ? "so far" : "happened",
                                                 colours().ink, Qt::AlignRight, true});
    }
    plot.labelRoom = series.projected.empty() && later.empty() && !withComparables ? 0 : 66;
    fitAxes(plot);
    return plot;
}

} // namespace hashmark
