#include "ui/charts/lab_plots.h"

#include "football/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <set>

namespace hashmark {
namespace {

QString figure(double value, int decimals) {
    return qt(readableNumber(value, decimals));
}

QColor seriesColour(std::size_t index) {
    return std::array{colours().accent, colours().good, colours().bad, colours().muted}.at(index % 4);
}

/// Lines, each named at its end, on axes that just hold them.
Plot linesPlot(const std::map<QString, QList<QPointF>>& series, const QString& xTitle, const QString& yTitle) {
    Plot plot;
    QPolygonF all;
    for (const auto& [name, points] : series) {
        if (points.isEmpty()) {
            continue;
        }
        const QColor colour = seriesColour(plot.lines.size());
        plot.lines.push_back({points, colour});
        plot.labels.push_back({points.back(), name, colour, Qt::AlignRight, true});
        for (const QPointF& point : points) {
            plot.marks.push_back({point, colour, points.size() < 20 ? 5.0 : 0, false,
                                  (name.isEmpty() ? name : name + "\n") + xTitle + " " + qt(plainNumber(point.x(), 2)) +
                                      ": " + figure(point.y(), 4)});
        }
        all += points;
    }
    const QRectF bounds = all.isEmpty() ? QRectF(0, 0, 1, 1) : all.boundingRect();
    plot.x = valueAxis(bounds.left(), bounds.right());
    plot.y = valueAxis(bounds.top(), bounds.bottom() + 1e-3);
    plot.x.title = xTitle;
    plot.y.title = yTitle;
    plot.x.hasGrid = false;
    plot.labelRoom = 64;
    return plot;
}

template <class PointsOf>
std::map<QString, QList<QPointF>> byWindow(const Tuning& tuning, Group group, int horizon, const PointsOf& pointsOf) {
    std::map<QString, QList<QPointF>> series;
    for (const NeighbourTrial& trial : tuning.neighbours) {
        if (trial.group == group && trial.horizon == horizon) {
            pointsOf(trial, series[QString("Y = %1").arg(trial.window)]);
        }
    }
    return series;
}

} // namespace

Plot sharesPlot(const Shares& shares, const QColor& colour) {
    constexpr std::size_t shown = 10;
    Plot plot;
    QStringList labels;
    for (std::size_t i = std::min(shown, shares.size()); i-- > 0;) {
        const auto& [name, share] = shares[i];
        const auto y = static_cast<double>(labels.size());
        plot.bars.push_back(Plot::Bar::across(0, share, y, 0.62, withAlpha(colour, 0.75)));
        plot.labels.push_back({{share, y}, qt(percent(share)), colours().muted, Qt::AlignRight});
        plot.x.max = std::max(share, 0.01F);
        labels << capitalised(qt(name));
    }
    plot.y = categoryAxis(labels);
    plot.labelRoom = 40;
    return plot;
}

Plot neighboursPlot(const Tuning& tuning, Group group, int horizon) {
    return linesPlot(byWindow(tuning, group, horizon,
                              [](const NeighbourTrial& trial, QList<QPointF>& points) {
                                  for (std::size_t i = 0; i < trial.errors.size(); ++i) {
                                      points
                                          << QPointF(static_cast<double>(neighbourCandidates.at(i)), trial.errors[i]);
                                  }
                              }),
                     "Neighbours (K)", "Error");
}

Plot convergencePlot(const Tuning& tuning, Group group, int horizon) {
    return linesPlot(byWindow(tuning, group, horizon,
                              [](const NeighbourTrial& trial, QList<QPointF>& points) {
                                  for (const float fitness : trial.convergence) {
                                      points << QPointF(static_cast<double>(points.size() + 1),
                                                        fitness / trial.convergence.front());
                                  }
                              }),
                     "Evaluations of CMA-ES", "Fitness, over the first");
}

Plot treesPlot(const Tuning& tuning) {
    std::map<QString, std::map<double, double>> least;
    for (const auto& [options, error] : tuning.trees) {
        double& entry = least[QString("Depth %1").arg(options.depth)]
                            .try_emplace(options.learningRate * static_cast<double>(options.trees), error)
                            .first->second;
        entry = std::min(entry, error);
    }
    std::map<QString, QList<QPointF>> series;
    for (const auto& [name, errors] : least) {
        std::ranges::for_each(
            errors, [&points = series[name]](const auto& entry) { points << QPointF(entry.first, entry.second); });
    }
    return linesPlot(series, "Trees \u00D7 learning rate", "Error at the better sampling");
}

Plot errorsPlot(const Scorecard& own, const Scorecard& rival, const std::array<QString, 2>& names, Group group,
                int horizon) {
    std::vector<Stat> stats = headlineStats(group);
    stats.insert(stats.end(), {"games"_stat, "games_started"_stat, "fantasy"_stat});
    std::erase_if(stats, [&, seen = std::set<Stat>()](Stat stat) mutable {
        const auto score = own.scores().find({group, horizon, stat});
        return score == own.scores().end() || score->second.outcomes.variance() == 0 || !seen.insert(stat).second;
    });
    Plot plot;
    QStringList labels;
    double widest = 1;
    std::ranges::reverse(stats);
    for (const Stat stat : stats) {
        const StatScore& score = own.scores().at({group, horizon, stat});
        const auto other = rival.scores().find({group, horizon, stat});
        const std::array<std::tuple<QString, double, QColor>, 3> entries{
            {{names[0], score.inDeviations(score.errors), colours().accent},
             {names[1], other != rival.scores().end() ? score.inDeviations(other->second.errors) : double{missing},
              colours().bad},
             {"same as last season", score.inDeviations(score.naiveErrors), colours().muted}}};
        auto y = static_cast<double>(labels.size()) + 2 * 0.27;
        for (const auto& [name, error, colour] : entries) {
            y -= 0.27;
            if (!isKnown(error)) {
                continue;
            }
            plot.bars.push_back(
                Plot::Bar::across(0, error, y, 0.22, withAlpha(colour, colour == colours().muted ? 0.35 : 0.85)));
            plot.marks.push_back({{error, y}, colour, 0, false, name + ": " + figure(error, 3)});
            widest = std::max(widest, error);
        }
        labels << capitalised(qt(info(stat).noun));
    }
    plot.x = valueAxis(0, widest);
    plot.x.title = "RMSE in standard deviations of what happened; shorter is better";
    plot.y = categoryAxis(labels);
    return plot;
}

Plot correctionPlot(const CorrectionCurve& curve, Preset preset) {
    Plot::Band outcomes{{}, {}, withAlpha(colours().accent, 0.12)};
    Plot::Band confidence{{}, {}, withAlpha(colours().accent, 0.35)};
    QList<QPointF> means;
    for (const auto& [predicted, forecast] : curve.points) {
        means << QPointF(predicted, forecast.mean);
        outcomes.lower << QPointF(predicted, forecast.total[P10]);
        outcomes.upper << QPointF(predicted, forecast.total[P90]);
        confidence.lower << QPointF(predicted, forecast.mean - forecast.meanMargin);
        confidence.upper << QPointF(predicted, forecast.mean + forecast.meanMargin);
    }
    Plot plot =
        linesPlot({{"average", means}}, preset == Preset::Paper ? "Predicted rank" : "Predicted", "What happened");
    const QRectF bounds =
        QPolygonF(outcomes.lower + outcomes.upper + confidence.lower + confidence.upper).boundingRect();
    plot.y = valueAxis(std::max(bounds.top(), 0.0), bounds.bottom() + 1e-3);
    plot.y.title = "What happened";
    plot.labels.push_back({outcomes.upper.back(), "80% range", colours().muted, Qt::AlignRight});
    plot.bands = {outcomes, confidence};
    return plot;
}

Plot leagueFactorsPlot(const Diagnostics& diagnostics) {
    std::map<QString, QList<QPointF>> series;
    for (const auto& [season, factor] : diagnostics.leagueFactors) {
        series[""] << QPointF(season, factor);
    }
    Plot plot = linesPlot(series, "Season", "Factor");
    if (!series.empty()) {
        plot.x = serialAxis(diagnostics.leagueFactors.front().first, diagnostics.leagueFactors.back().first, 6);
    }
    plot.labelRoom = 12;
    return plot;
}

Plot stadiumFactorsPlot(const Diagnostics& diagnostics) {
    Plot plot;
    double widest = 0.01;
    const Shares& factors = diagnostics.stadiumFactors;
    for (std::size_t i = 0; i < factors.size(); ++i) {
        const QPointF top(static_cast<double>(i), factors[i].second - 1);
        plot.bars.push_back({QRectF(QPointF(top.x() - 0.35, 0), top + QPointF(0.35, 0)).normalized(),
                             withAlpha(top.y() > 0 ? colours().good : colours().bad, 0.75)});
        plot.marks.push_back(
            {top, colours().ink, 0, false, qt(factors[i].first) + ": " + figure(factors[i].second, 3)});
        if ((i == 0 || i + 1 == factors.size()) && std::abs(top.y()) > 1e-4) {
            plot.labels.push_back(
                {top, qt(factors[i].first), colours().muted, top.y() > 0 ? Qt::AlignTop : Qt::AlignBottom});
        }
        widest = std::max(widest, 1.3 * std::abs(top.y()));
    }
    plot.x = {-2, static_cast<double>(factors.size()) + 1, {}, "Teams", false};
    plot.y = valueAxis(-widest, widest, TickStyle::Percent);
    return plot;
}

Plot riskCalibrationPlot(const TurnoverDiagnostics& diagnostics) {
    Plot plot;
    double highest = 0.01;
    for (const auto& [predicted, actual, margin] : diagnostics.calibration) {
        plot.lines.push_back(
            {{{predicted, actual - margin}, {predicted, actual + margin}}, withAlpha(colours().accent, 0.4)});
        plot.marks.push_back(
            {{predicted, actual},
             colours().accent,
             7,
             false,
             "Predicted " + figure(100 * predicted, 2) + "%, happened " + figure(100 * actual, 2) + "%"});
        highest = std::max({highest, predicted, actual + margin});
    }
    plot.x = plot.y = valueAxis(0, highest, TickStyle::Percent);
    plot.x.title = "Predicted risk";
    plot.y.title = "Giveaways";
    plot.lines.insert(plot.lines.begin(), {{{0, 0}, {plot.x.max, plot.x.max}}, colours().muted, 1, Qt::DashLine});
    return plot;
}

} // namespace hashmark
