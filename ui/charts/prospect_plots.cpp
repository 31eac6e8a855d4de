#include "ui/charts/prospect_plots.h"

#include "football/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

namespace hashmark {
namespace {

Axis percentileAxis() {
    return {0, 100, {{0, "0"}, {25, "25"}, {50, "50"}, {75, "75"}, {100, "100"}}};
}

int wholePercentile(const ProfileEntry& entry) {
    return std::clamp(qRound(100 * entry.percentile), 1, 99);
}

void addCareer(Plot& plot, const Contender& contender, const QColor& colour, int origin) {
    const auto placeAt = [&](int season, float value) { return QPointF(season - origin, value); };
    const auto describe = [&](const std::string& text) { return qt(contender.name + ", " + text); };
    Plot::Line college{{}, withAlpha(colour, 0.55), 1.6};
    Plot::Line played{{}, colour, 2.4};
    Plot::Line projected{{}, colour, 2, Qt::DotLine};
    Plot::Band band{{}, {}, withAlpha(colour, 0.11)};
    for (const ProjectedPoint& point : contender.nfl.projected) {
        projected.points << placeAt(point.season, point.mean);
        band.lower << placeAt(point.season, point.outcomes[P25]);
        band.upper << placeAt(point.season, point.outcomes[P75]);
        plot.marks.push_back({projected.points.back(), colour, 5, false, describe(point.description)});
    }
    for (const auto& [points, line] : {std::pair{&contender.college, &college}, {&contender.nfl.played, &played}}) {
        for (const CareerPoint& point : *points) {
            line->points << placeAt(point.season, point.value);
            plot.marks.push_back({line->points.back(), colour, 8, line == &college, describe(point.description)});
        }
    }
    if (const QList<QPointF>& before = played.points.isEmpty() ? college.points : played.points;
        !before.isEmpty() && !projected.points.isEmpty() && before.back().x() < projected.points.front().x()) {
        projected.points.prepend(before.back());
    }
    plot.bands.push_back(band);
    plot.lines.insert(plot.lines.end(), {college, played, projected});
    if (const QList<QPointF> all = projected.points + played.points + college.points; !all.isEmpty()) {
        plot.labels.push_back(
            {std::ranges::max(all, {}, &QPointF::x), qt(contender.name), colour, Qt::AlignRight, true});
    }
}

} // namespace

Plot conferencePlot(std::span<const ConferenceStrength> conferences) {
    Plot plot;
    QStringList labels;
    double most = 0;
    for (const ConferenceStrength& one : conferences) {
        const auto y = static_cast<double>(std::ssize(conferences) - 1 - labels.size());
        const double reach = one.isAssumed ? 1 : std::exp(1.96 * one.error);
        labels.prepend(qt(one.name));
        plot.lines.push_back({{{one.delta / reach, y}, {one.delta * reach, y}}, withAlpha(colours().accent, 0.35), 3});
        plot.marks.push_back({{one.delta, y},
                              one.isAssumed ? colours().muted : colours().accent,
                              10,
                              one.isAssumed,
                              qt(one.name + ": " + readableNumber(one.delta, 2))});
        if (one.isAssumed) {
            plot.labels.push_back({{one.delta, y}, "assumed", colours().muted, Qt::AlignRight});
        }
        most = std::max(most, one.delta * reach);
    }
    plot.x = valueAxis(0, most);
    plot.x.title = "NFL production for each unit in college, with its 95% range";
    plot.y = categoryAxis(labels);
    return plot;
}

Plot profilePlot(std::span<const ProfileEntry> profile) {
    Plot plot{.x = percentileAxis(), .labelRoom = 34};
    QStringList labels;
    auto y = static_cast<double>(profile.size());
    for (const ProfileEntry& entry : profile) {
        y -= 1;
        labels.prepend(qt(entry.label));
        if (isKnown(entry.percentile)) {
            const double length = wholePercentile(entry);
            plot.bars.push_back(Plot::Bar::across(0, length, y, 0.5, colours().accent));
            plot.labels.push_back({{length, y}, QString::number(length), colours().ink, Qt::AlignRight, true});
        } else {
            plot.labels.push_back({{0, y},
                                   entry.figure.empty() ? "missing" : "too few to compare with",
                                   colours().muted,
                                   Qt::AlignRight});
        }
    }
    plot.y = categoryAxis(labels);
    return plot;
}

QColor contenderColour(std::size_t index) {
    // From Okabe and Ito's palette, which the colour-blind can tell apart.
    constexpr auto palette = std::to_array<std::uint32_t>({0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7});
    return teamAccent(palette.at(index));
}

Plot careersPlot(std::span<const Contender> contenders, bool byAge) {
    Plot plot;
    for (std::size_t i = 0; i < contenders.size(); ++i) {
        addCareer(plot, contenders[i], contenderColour(i), byAge ? contenders[i].birthYear : 0);
    }
    std::erase_if(plot.lines, [](const Plot::Line& line) { return line.points.size() < 2; });
    std::erase_if(plot.bands, [](const Plot::Band& band) { return band.lower.size() < 2; });
    QPolygonF extent;
    std::ranges::for_each(plot.marks, [&](const Plot::Mark& mark) { extent << mark.at; });
    std::ranges::for_each(plot.bands, [&](const Plot::Band& band) { extent << band.upper; });
    const QRectF box = extent.boundingRect();
    plot.x = serialAxis(qRound(box.left()), qRound(box.right()));
    plot.x.title = byAge ? "Age" : "";
    plot.y = valueAxis(std::min(box.top(), 0.0), box.bottom());
    plot.labelRoom = 110;
    return plot;
}

Plot profilesPlot(std::span<const Contender> contenders) {
    Plot plot{.x = percentileAxis()};
    QStringList labels;
    for (std::size_t measure = measures.size(); measure-- > 0;) {
        const std::size_t marksBefore = plot.marks.size();
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            const ProfileEntry& entry = contenders[i].profile.at(measure);
            if (isKnown(entry.percentile)) {
                const double at = wholePercentile(entry);
                const double y = static_cast<double>(labels.size()) +
                                 0.16 * (static_cast<double>(contenders.size() - 1) / 2 - static_cast<double>(i));
                plot.lines.push_back({{{0, y}, {at, y}}, withAlpha(contenderColour(i), 0.35), 2});
                plot.marks.push_back(
                    {{at, y},
                     contenderColour(i),
                     9,
                     false,
                     qt(contenders[i].name + ": " + entry.figure + ", percentile " + plainNumber(at, 0))});
            }
        }
        if (plot.marks.size() > marksBefore) {
            labels << qt(measures.at(measure).label);
        }
    }
    if (labels.isEmpty()) {
        plot.x.hasGrid = false;
        plot.labels.push_back({{50, 0.5}, "No measurements to compare", colours().muted, Qt::AlignCenter});
    } else {
        plot.y = categoryAxis(labels);
    }
    return plot;
}

} // namespace hashmark
