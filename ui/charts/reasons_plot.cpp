#include "ui/charts/reasons_plot.h"

#include "football/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <numeric>

namespace hashmark {

Plot reasonsPlot(const Reasons& reasons, int lastSeason, int nextSeason, const QColor& accent) {
    const double projected = std::ranges::fold_left(reasons.amounts, double{reasons.before}, std::plus{});
    const int decimals = std::max(projected, double{reasons.before}) < 40 ? 1 : 0;
    // Each level is rounded, not each step, so that the figures shown add up too.
    const auto rounded = [unit = std::pow(10, decimals)](double value) { return std::round(value * unit) / unit; };
    Plot plot;
    QStringList labels;
    std::pair range{0.0, 1e-3};
    const auto addBar = [&](const QString& name, double from, double to, const QColor& colour, bool isStep) {
        const auto y = static_cast<double>(reasons.amounts.size() + 1 - static_cast<std::size_t>(labels.size()));
        const double amount = rounded(to) - rounded(from);
        const QString sign = amount < 0 ? "\u2212" : QString(isStep && amount > 0 ? 1 : 0, u'+');
        plot.bars.push_back(Plot::Bar::across(std::min(from, to), std::max(from, to), y, 0.62, colour));
        plot.labels.push_back({{std::max(from, to), y},
                               sign + qt(readableNumber(std::abs(amount), decimals)),
                               colours().ink,
                               Qt::AlignRight,
                               !isStep});
        range = {std::min(range.first, to), std::max(range.second, to)};
        labels.prepend(name);
    };
    addBar(QString::number(lastSeason), 0, reasons.before, withAlpha(colours().muted, 0.45), false);
    double level = reasons.before;
    for (std::size_t i = 0; i < reasons.amounts.size(); level += reasons.amounts.at(i++)) {
        addBar(qt(reasonNames.at(i)), level, level + reasons.amounts.at(i),
               reasons.amounts.at(i) > 0 ? colours().good : colours().bad, true);
    }
    addBar(QString("%1, if he plays").arg(nextSeason), 0, projected, accent, false);
    plot.x = {range.first, range.second, {}, {}, false};
    plot.y = categoryAxis(labels);
    plot.labelRoom = 56;
    return plot;
}

} // namespace hashmark
