#include "projection/calibration.h"

#include "numerics/loess.h"
#include "numerics/parallel.h"
#include "numerics/statistics.h"

#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t knotCount = 32;
constexpr std::array candidateSpans{0.05, 0.1, 0.2, 0.4, 0.8};
/// Fewer cases than this in a local fit follow noise, whatever cross-validation finds by luck.
constexpr double minCasesPerFit = 120;
constexpr std::size_t casesPerBand = 240;
constexpr double normal975 = 1.96;

bool scalesWithMean(Stat stat) {
    return info(stat).hasPerGame() || stat == "games_started"_stat;
}

double chooseSpan(const Loess& loess, std::span<const float> knots, std::size_t cases) {
    std::pair best{std::numeric_limits<double>::infinity(), 1.0};
    for (const double span : candidateSpans) {
        if (span * static_cast<double>(cases) >= minCasesPerFit) {
            best = std::min(best, {loess.crossValidatedError(knots, span), span});
        }
    }
    return best.second;
}

/// Where many seasons tie at zero, no bound leaves exactly its share below it. Of zero and `step`, a lower bound is the
/// one that comes nearer.
Quantiles quantilesOf(std::vector<float>& values, float step) {
    std::ranges::sort(values);
    const auto [firstZero, firstPositive] = std::ranges::equal_range(values, 0.0F);
    const double midZero = static_cast<double>((firstZero - values.begin()) + (firstPositive - values.begin())) / 2;
    Quantiles result{};
    std::ranges::transform(quantileLevels, result.begin(), [&](double level) {
        const float value = quantile(values, level);
        return value == 0 && level < 0.5 && level * static_cast<double>(values.size()) > midZero ? step : value;
    });
    return result;
}

} // namespace

Calibration::Calibration(Stat stat, std::vector<CalibrationCase> cases, double span) {
    std::ranges::stable_sort(cases, {}, &CalibrationCase::predicted);
    std::vector<float> x(cases.size());
    std::vector<float> y(cases.size());
    std::ranges::transform(cases, x.begin(), &CalibrationCase::predicted);
    std::ranges::transform(cases, y.begin(), &CalibrationCase::outcome);
    const Loess loess(x, y);
    m_knots = loess.knots(knotCount);
    m_span = span > 0 ? span : chooseSpan(loess, m_knots, cases.size());

    std::vector<Loess::Point> curve;
    for (const float knot : m_knots) {
        curve.push_back(loess.at(knot, m_span));
    }
    std::vector<float> fitted(cases.size());
    std::ranges::transform(x, fitted.begin(), [&](float predicted) {
        return Interpolation(m_knots, predicted)([&](std::size_t knot) { return curve[knot].value; });
    });

    const std::size_t bandSize =
        std::clamp(cases.size() / 8, std::min(casesPerBand / 3, (cases.size() + 1) / 2), casesPerBand);
    std::vector<float> totals(bandSize);
    std::vector<float> rates(bandSize);
    for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
        const auto mean = static_cast<float>(curve[knot].value);
        const std::size_t first = loess.windowStart(m_knots[knot], bandSize);
        Moments residuals;
        for (std::size_t i = 0; i < bandSize; ++i) {
            // At either end the nearest cases all lie to one side, so each is rescaled to this knot's level.
            const float expected = fitted[first + i];
            const float scale =
                scalesWithMean(stat) && mean > 0 && expected > 0 ? std::clamp(mean / expected, 0.5F, 2.0F) : 1;
            totals[i] = y[first + i] * scale;
            rates[i] = totals[i] / std::fmax(cases[first + i].games, 1.0F);
            residuals.add((y[first + i] - expected) * scale);
        }
        const auto margin = static_cast<float>(normal975 * residuals.rootMeanSquare() * curve[knot].errorFactor);
        m_forecasts.push_back({stat, mean, margin, quantilesOf(totals, 1), quantilesOf(rates, 0)});
    }
}

StatForecast Calibration::at(float predicted) const {
    const Interpolation between(m_knots, predicted);
    StatForecast forecast{m_forecasts.front().stat};
    forecast.mean = between([&](std::size_t knot) { return m_forecasts[knot].mean; });
    forecast.meanMargin = between([&](std::size_t knot) { return m_forecasts[knot].meanMargin; });
    for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
        forecast.total[level] = between([&](std::size_t knot) { return m_forecasts[knot].total[level]; });
        forecast.perGame[level] = between([&](std::size_t knot) { return m_forecasts[knot].perGame[level]; });
    }
    return forecast;
}

StatForecast Calibration::around(float mean) const {
    StatForecast forecast = at(mean);
    // Beyond the cases, the bands of the most extreme ones grow with the mean.
    const float scale = scalesWithMean(forecast.stat) && m_knots.back() > 0 ? std::max(mean / m_knots.back(), 1.0F) : 1;
    forecast.mean = mean;
    for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
        forecast.total[level] *= scale;
        forecast.perGame[level] *= scale;
    }
    return forecast;
}

std::vector<std::vector<Calibration>> calibrateAll(CalibrationCases cases, std::span<const Stat> stats, double span,
                                                   const Task& task) {
    constexpr std::size_t fewestCases = 10;
    std::vector calibrations(cases.size(), std::vector<Calibration>(stats.size()));
    parallelFor(cases.size() * stats.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        const std::size_t horizon = index / stats.size();
        const std::size_t stat = index % stats.size();
        if (cases[horizon][stat].size() >= fewestCases) {
            calibrations[horizon][stat] = {stats[stat], std::move(cases[horizon][stat]), span};
        }
    });
    return calibrations;
}

} // namespace hashmark
