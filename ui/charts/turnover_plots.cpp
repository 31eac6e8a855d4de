#include "ui/charts/turnover_plots.h"

#include "football/text.h"
#include "ui/charts/lab_plots.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "usecases/turnovers/play_lists.h"

namespace hashmark {
namespace {

double highestPoint(const Plot& plot) {
    double highest = 0;
    for (const Plot::Line& line : plot.lines) {
        highest = std::max(highest, QPolygonF(line.points).boundingRect().bottom());
    }
    for (const Plot::Mark& mark : plot.marks) {
        highest = std::max(highest, mark.at.y());
    }
    return highest;
}

Plot::Line dash(double x, double y, double reach = 0.26) {
    return {{{x - reach, y}, {x + reach, y}}, colours().muted, 1.3};
}

QString share(double value, int decimals = 1) {
    return qt(percent(value, decimals));
}

} // namespace

QColor callColour(Call call) {
    return std::array{colours().ink, colours().bad, colours().good}.at(static_cast<std::size_t>(call));
}

QString callName(Call call) {
    return std::array{"Both", "Passes", "Runs"}.at(static_cast<std::size_t>(call));
}

Plot leaguePlot(const TurnoverData& data, std::span<const Standing> standings,
                const std::function<void(TeamNumber)>& open) {
    Plot plot;
    QPolygonF extent{{-1, -1}, {1, 1}};
    for (const auto& [team, offence, defence] : standings) {
        const QPointF at(offence.expected - static_cast<double>(offence.giveaways),
                         static_cast<double>(defence.giveaways) - defence.expected);
        const TeamCode& code = data.book().teams[team];
        const std::string description = data.teamName(team) + "\n" + describeTally(offence, Side::Offence) + "\n" +
                                        describeTally(defence, Side::Defence);
        plot.marks.push_back({at, teamAccent(data.data->league.colourOf(code)), 11, false, qt(description),
                              [open, team = team] { open(team); }});
        plot.labels.push_back({at, qt(code), colours().ink, Qt::AlignTop, true});
        extent << at * 1.08;
    }
    const QRectF box = extent.boundingRect();
    plot.x = valueAxis(box.left(), box.right(), TickStyle::Signed, 7);
    plot.y = valueAxis(box.top(), box.bottom(), TickStyle::Signed, 7);
    plot.x.title = "Giveaways avoided, against an average offence \u2192";
    plot.y.title = "\u2191 Takeaways gained, against an average defence";
    plot.labels.push_back(
        {{plot.x.max, plot.y.max}, "Keeps it and takes it", colours().good, Qt::AlignLeft | Qt::AlignBottom});
    plot.labels.push_back(
        {{plot.x.min, plot.y.min}, "Loses it and rarely takes it", colours().bad, Qt::AlignRight | Qt::AlignTop});
    return plot;
}

Plot situationPlot(std::span<const SituationSlice> slices, Side side, const QColor& accent, const OpenPlays& open) {
    Plot plot;
    QStringList labels;
    for (const SituationSlice& slice : slices) {
        const auto x = static_cast<double>(labels.size());
        const Tally& tally = slice.tally;
        labels << qt(slice.kind->label) + QString("\n%1 of ").arg(tally.giveaways) +
                      qt(readableNumber(static_cast<double>(tally.plays)));
        if (tally.plays == 0) {
            continue;
        }
        const double usual = tally.expected / static_cast<double>(tally.plays);
        const RateRatio ratio = tally.ratio();
        const QString title = capitalised(qt(slice.kind->phrase));
        plot.lines.push_back({{{x, usual * ratio.low}, {x, usual * ratio.high}}, withAlpha(accent, 0.3), 7});
        plot.lines.push_back(dash(x, usual));
        plot.marks.push_back({{x, usual * ratio.estimate},
                              accent,
                              10,
                              false,
                              QString("%1\n%2\nLikely true rate %3 (%4 to %5), league %6\nClick for the plays")
                                  .arg(title, qt(describeTally(tally, side)), share(usual * ratio.estimate),
                                       share(usual * ratio.low), share(usual * ratio.high), share(usual)),
                              [open, title, snaps = slice.snaps] { open(title, snaps); }});
        if (slice.standsOut) {
            plot.labels.push_back({{x, usual * ratio.high}, "stands out", accent, Qt::AlignTop, true});
        }
    }
    if (plot.lines.size() >= 2) {
        plot.labels.push_back({plot.lines.back().points.back(), "league", colours().muted, Qt::AlignRight});
    }
    plot.x = categoryAxis(labels);
    plot.y = valueAxis(0, highestPoint(plot), TickStyle::Percent, 3);
    plot.labelRoom = 34;
    return plot;
}

Plot periodPlot(std::span<const Period> periods, Side side, const QColor& accent, const OpenPlays& open) {
    constexpr std::size_t mostTicks = 12;
    Plot plot;
    Plot::Line expected{{}, colours().muted, 1.3};
    QStringList ticks;
    for (const auto& [tick, name, slice] : periods) {
        const QPointF real(static_cast<double>(ticks.size()), static_cast<double>(slice->tally.giveaways));
        ticks << ((periods.size() - 1 - static_cast<std::size_t>(ticks.size())) %
                              ((periods.size() - 1) / mostTicks + 1) ==
                          0
                      ? tick
                      : "");
        expected.points << QPointF(real.x(), slice->tally.expected);
        plot.lines.push_back({{expected.points.back(), real}, withAlpha(accent, 0.35), 1.3});
        plot.marks.push_back({real, accent, 9, false, name + "\n" + qt(describeTally(slice->tally, side)),
                              [open, name = name, snaps = slice->snaps] { open(name, snaps); }});
    }
    if (periods.size() == 1) {
        expected = dash(0, expected.points.front().y());
    }
    if (!periods.empty()) {
        plot.labels.push_back({expected.points.back(), "expected", colours().muted, Qt::AlignRight});
    }
    plot.lines.push_back(expected);
    plot.x = categoryAxis(ticks);
    plot.y = valueAxis(0, std::max(highestPoint(plot), 3.0), TickStyle::Number, 4);
    plot.labelRoom = 56;
    return plot;
}

Plot matchupPlot(const MatchupRisk& risk, const QColor& accent, const std::function<void(std::size_t, bool)>& open) {
    Plot plot;
    QStringList labels;
    for (std::size_t kind = 0; kind < risk.byDown.size(); ++kind) {
        const Breakdown::Kind& about = breakdowns().front().kinds[kind];
        labels << qt(about.label);
        for (const bool isPass : {true, false}) {
            const QPointF at(static_cast<double>(kind), risk.byDown[kind].ifCalled[isPass ? 1 : 0]);
            const double usual = risk.byDown[kind].baseline[isPass ? 1 : 0];
            plot.lines.push_back(dash(at.x(), usual));
            plot.marks.push_back(
                {at, accent, isPass ? 10.0 : 8.0, !isPass,
                 QString("A %1 %2\n%3, against %4 for the league\nClick for this offence's latest such plays")
                     .arg(isPass ? "pass" : "run", qt(about.phrase), share(at.y()), share(usual)),
                 [open, kind, isPass] { open(kind, isPass); }});
            if (kind + 1 == risk.byDown.size()) {
                plot.labels.push_back({at + QPointF(0.2, 0), isPass ? "pass" : "run", accent, Qt::AlignRight, true});
            }
        }
    }
    plot.labels.push_back(
        {plot.lines.front().points.front() + QPointF(0.26, 0), "league", colours().muted,
         plot.marks.front().at.y() > plot.lines.front().points.front().y() ? Qt::AlignBottom : Qt::AlignTop});
    plot.x = categoryAxis(labels);
    plot.y = valueAxis(0, highestPoint(plot), TickStyle::Percent, 4);
    plot.y.title = "Chance of a giveaway on the play";
    plot.labelRoom = 30;
    return plot;
}

Plot gamePlot(const TurnoverData& data, const BookedGame& game, const OpenPlays& open) {
    const PlayBook& book = data.book();
    Plot plot;
    plot.x = {-1, static_cast<double>(game.endSnap - game.firstSnap), {}};
    int quarter = 0;
    for (SnapNumber number = game.firstSnap; number < game.endSnap; ++number) {
        const Snap& snap = book.snaps[number];
        const Situation& situation = snap.situation;
        const QPointF at(number - game.firstSnap, data.plays.risks[number].overall());
        const QString when = qt(describeClock(situation));
        if (situation.quarter > quarter) {
            quarter = int{situation.quarter};
            plot.x.ticks.push_back({at.x() - 0.5, when.section(u' ', 0, 0)});
        }
        const QColor colour = situation.isHome != 0 ? colours().good : colours().bad;
        const QString team = qt(book.teams[book.offenceOf(snap)]);
        const QString result = qt(describeResult(book.playOf(snap)));
        plot.bars.push_back({{at.x() - 0.36, 0, 0.72, at.y()}, withAlpha(colour, snap.isGiveaway ? 1 : 0.5)});
        plot.marks.push_back(
            {at, colour, snap.isGiveaway ? 11.0 : 0.0, false,
             QString("%1 %2, %3\nRisk %4\n%5").arg(team, qt(describeDown(situation)), when, share(at.y()), result),
             [open, title = team + ", " + when, number] { open(title, {number}); }});
        if (snap.isGiveaway) {
            plot.labels.push_back({at, team + " " + result.toLower(), colour, Qt::AlignTop, true});
        }
    }
    plot.y = valueAxis(0, 1.08 * highestPoint(plot), TickStyle::Percent);
    plot.y.title = "Chance of a giveaway, before each snap";
    plot.labels.push_back({{0, plot.y.max},
                           "\u25A0 " + qt(game.log.away) + " has the ball",
                           colours().bad,
                           Qt::AlignRight | Qt::AlignBottom,
                           true});
    plot.labels.push_back({{0.14 * plot.x.max, plot.y.max},
                           "\u25A0 " + qt(game.log.home) + " has the ball",
                           colours().good,
                           Qt::AlignRight | Qt::AlignBottom,
                           true});
    return plot;
}

Plot causesPlot(const std::array<CallOutlook, 2>& outlooks) {
    Plot plot;
    QStringList labels;
    double low = -0.1;
    double high = 0.1;
    for (std::size_t cause = causeNames.size(); cause-- > 0;) {
        for (const Call call : {Call::Pass, Call::Run}) {
            const double change = outlooks[call == Call::Pass ? 1 : 0].factors[cause] - 1;
            const QPointF end(change, static_cast<double>(labels.size()) + (call == Call::Pass ? 0.17 : -0.17));
            plot.bars.push_back(Plot::Bar::across(0, change, end.y(), 0.28, callColour(call)));
            const QString amount = (change >= 0.005 ? "+" : "") + share(change, 0).replace(u'-', u'\u2212');
            plot.labels.push_back({end, (cause == 0 ? callName(call) + " " : "") + amount, callColour(call),
                                   change < 0 ? Qt::AlignLeft : Qt::AlignRight, cause == 0});
            low = std::min(low, change);
            high = std::max(high, change);
        }
        labels << qt(causeNames[cause]);
    }
    plot.y = categoryAxis(labels);
    plot.x = {low - 0.25 * (high - low), high + 0.25 * (high - low), {{0, "the usual risk of that call"}}};
    return plot;
}

Plot studyCurvePlot(std::span<const Study> studies, double goal) {
    Plot plot{valueAxis(0, 1, TickStyle::Percent), valueAxis(0, 1, TickStyle::Percent)};
    plot.x.title = "Turnovers caught (TPR)";
    plot.y.title = "Alarms that are false (FDR)";
    plot.bands.push_back({{{0, 0}, {1, 0}}, {{0, goal}, {1, goal}}, withAlpha(colours().accent, 0.12)});
    plot.labels.push_back({{0.5, goal / 2}, "The paper's goal", colours().accent, Qt::AlignCenter, true});
    for (const auto& [sample, result] : studies) {
        const QColor colour = callColour(sample.call);
        Plot::Band band{{}, {}, withAlpha(colour, 0.1)};
        Plot::Line line{{}, colour, 1.6};
        for (const CurvePoint& point : result.curve) {
            band.lower << QPointF(point.tpr, point.low);
            band.upper << QPointF(point.tpr, point.high);
            line.points << QPointF(point.tpr, point.fdr);
            plot.marks.push_back({line.points.back(), colour, 0, false,
                                  QString("%1: to catch %2, %3 of alarms are false")
                                      .arg(callName(sample.call), share(point.tpr), share(point.fdr))});
        }
        plot.bands.push_back(band);
        plot.lines.push_back(line);
        if (isKnown(result.fdr.mean)) {
            plot.marks.push_back({{result.tpr.mean, result.fdr.mean},
                                  colour,
                                  9,
                                  false,
                                  QString("%1, at the chosen threshold\nFDR %2, TPR %3")
                                      .arg(callName(sample.call), share(result.fdr.mean), share(result.tpr.mean))});
            plot.labels.push_back({{0.4 + 0.16 * static_cast<double>(sample.call), 0.9},
                                   callName(sample.call),
                                   colour,
                                   Qt::AlignBottom,
                                   true});
        }
    }
    return plot;
}

Plot influencePlot(const StudyResult& result, const QColor& colour) {
    return sharesPlot(influenceByFeature(result.influence), colour);
}

} // namespace hashmark
