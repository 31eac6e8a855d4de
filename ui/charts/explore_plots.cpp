#include "ui/charts/explore_plots.h"

#include "football/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "usecases/phrases.h"

namespace hashmark {

Plot leadersPlot(std::span<const Leader> leaders, const League& league,
                 const std::function<void(const PlayerId&)>& open) {
    Plot plot;
    QStringList names;
    double highest = 0;
    for (const auto& [player, team, line, playChance] : leaders) {
        const auto y = static_cast<double>(std::ssize(leaders) - 1 - names.size());
        const QColor colour = teamAccent(league.colourOf(team));
        const QString name = qt(player->bio.name).left(30) + (team.empty() ? "" : ", " + qt(team));
        names.prepend(name);
        plot.bars.push_back(Plot::Bar::across(line.total[P10], line.total[P90], y, 0.36, withAlpha(colour, 0.18)));
        plot.bars.push_back(Plot::Bar::across(line.total[P25], line.total[P75], y, 0.36, withAlpha(colour, 0.28)));
        plot.marks.push_back(
            {{line.mean, y},
             colour,
             11,
             false,
             name + qt("\n" + roundedFigure(line.mean) + " " + std::string(info(line.stat).noun) + ", range " +
                       recordedFigure(line.total[P10]) + "\u2013" + recordedFigure(line.total[P90]) + "\n" +
                       chanceOf(playChance) + " chance of playing\nClick for his card"),
             [open, id = player->id()] { open(id); }});
        highest = std::max({highest, double{line.total[P90]}, double{line.mean}});
    }
    plot.x = valueAxis(0, highest);
    plot.y = categoryAxis(names);
    for (std::size_t i = 0; i < leaders.size(); ++i) {
        plot.labels.push_back({{plot.x.max, plot.marks[i].at.y()},
                               qt(roundedFigure(leaders[i].line.mean)),
                               colours().ink,
                               Qt::AlignRight,
                               true});
    }
    plot.labelRoom = 48;
    return plot;
}

Plot ageingPlot(const std::map<Group, std::vector<AgeingPoint>>& curves, Group chosen) {
    Plot plot;
    QPolygonF extent;
    const auto add = [&](Group group, const QColor& colour, double width, double markSize) {
        Plot::Line line{{}, colour, width};
        for (const AgeingPoint& point : curves.at(group)) {
            line.points << QPointF(point.age, point.share);
            plot.marks.push_back(
                {line.points.back(), colour, markSize, false,
                 capitalised(qt(info(group).plural)) +
                     qt(" at " + std::to_string(point.age) + ": " + percent(point.share) + " of their peak" +
                        (point.players > 0 ? "\nFrom " + counted(point.players, "player") : ""))});
        }
        if (!line.points.empty()) {
            extent << line.points;
            plot.lines.push_back(line);
        }
    };
    for (const auto& [group, curve] : curves) {
        if (group != chosen) {
            add(group, withAlpha(colours().muted, 0.3), 1, 0);
        }
    }
    add(chosen, colours().accent, 2.6, 7);
    if (!curves.at(chosen).empty()) {
        plot.labels.push_back({plot.marks.back().at, qt(info(chosen).code), colours().accent, Qt::AlignRight, true});
    }
    plot.x = serialAxis(qRound(extent.boundingRect().left()), qRound(extent.boundingRect().right()));
    plot.x.title = "Age";
    plot.y = valueAxis(0, 1, TickStyle::Percent, 4);
    plot.y.title = "Approximate Value, against the peak";
    plot.labelRoom = 36;
    return plot;
}

} // namespace hashmark
