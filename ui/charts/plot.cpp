#include "ui/charts/plot.h"

#include "football/text.h"
#include "ui/widgets/controls.h"

#include <cmath>

namespace hashmark {
namespace {

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= rough * (1 - 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

QString tickLabel(double value, double step, TickStyle style) {
    const double scale = style == TickStyle::Percent ? 100 : 1;
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step * scale) - 1e-9)));
    const QString sign = style == TickStyle::Signed && value > step / 2 ? "+" : "";
    return sign + qt(style == TickStyle::Percent ? percent(value, decimals) : readableNumber(value, decimals))
                      .replace(u'-', u'\u2212');
}

} // namespace

Axis valueAxis(double low, double high, TickStyle style, int tickCount) {
    high = high > low ? high : low + 1;
    const double step = roundStep((high - low) / (tickCount + 1));
    const auto first = static_cast<int>(std::floor(low / step + 1e-9));
    const auto last = static_cast<int>(std::ceil(high / step - 1e-9));
    Axis axis{first * step, last * step, {}};
    for (int i = first; i <= last; ++i) {
        axis.ticks.push_back({i * step, tickLabel(i * step, step, style)});
    }
    return axis;
}

Axis serialAxis(int first, int last, int tickCount) {
    const int step = (last - first) / tickCount + 1;
    Axis axis{first - 0.5, last + 0.5, {}, {}, false};
    for (int value = first + (last - first) % step; value <= last; value += step) {
        axis.ticks.push_back({static_cast<double>(value), QString::number(value)});
    }
    return axis;
}

Axis categoryAxis(const QStringList& labels) {
    Axis axis{-0.5, static_cast<double>(labels.size()) - 0.5, {}, {}, false};
    for (const QString& label : labels) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), label});
    }
    return axis;
}

} // namespace hashmark
