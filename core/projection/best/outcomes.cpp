#include "projection/best/outcomes.h"

namespace hashmark {
namespace {

using enum OutcomeColumns::Event;

float valueIn(const Careers& careers, std::optional<std::size_t> year) {
    const PlayerSeason* line = year ? careers.years[*year].line : nullptr;
    return line != nullptr ? line->stats["av"_stat] : 0;
}

void addEvents(const Careers& careers, std::size_t year, OutcomeColumns columns, std::span<float> row) {
    const float next = valueIn(careers, careers.playedAfter(year, 1));
    const float last = valueIn(careers, year);
    float best = last;
    for (int back = 1; back <= std::min(careers.years[year].yearsBefore, 2); ++back) {
        best = std::fmax(best, valueIn(careers, year - static_cast<std::size_t>(back)));
    }
    if (isKnown(next + last)) {
        row[columns.event(Breakout)] = next >= best + 3 ? 1 : 0;
        row[columns.event(Decline)] = next <= last - 2 && 3 * next <= 2 * last ? 1 : 0;
    }
}

} // namespace

Matrix<float> outcomesOf(const Careers& careers, const Casebook& book, OutcomeColumns columns, int through) {
    Matrix<float> outcomes(book.years.size(), columns.count(), missing);
    for (std::size_t row = 0; row < book.years.size(); ++row) {
        const std::size_t year = book.years[row];
        const auto isSettled = [&](int ahead) {
            const int season = careers.years[year].season + ahead;
            return season <= through && careers.years[year].isFinished && careers.finishedSeasons.contains(season);
        };
        for (int horizon = 1; horizon <= columns.horizons && isSettled(horizon); ++horizon) {
            const std::optional<std::size_t> later = careers.playedAfter(year, horizon);
            outcomes(row, columns.plays(horizon)) = later ? 1 : 0;
            if (later) {
                std::ranges::copy(careers.performances.row(*later), &outcomes(row, columns.stat(horizon, 0)));
            }
        }
        if (isSettled(1)) {
            addEvents(careers, year, columns, outcomes.row(row));
        }
        if (isSettled(1) && isSettled(2)) {
            outcomes(row, columns.event(Leaves)) = careers.playedAfter(year, 1) || careers.playedAfter(year, 2) ? 0 : 1;
        }
    }
    return outcomes;
}

std::vector<Target> targetsOf(const Careers& careers, OutcomeColumns columns) {
    std::vector<Target> targets(columns.count(), {1, OutcomeKind::Chance});
    for (int horizon = 1; horizon <= columns.horizons; ++horizon) {
        const Target central{horizon == 1 ? 1 : 0.5F, OutcomeKind::Amount, horizon == 1 ? 0.4F : 0};
        for (std::size_t i = 0; i < columns.stats; ++i) {
            targets[columns.stat(horizon, i)] =
                isCentral(careers.stats[i], careers.group) ? central : Target{0.1F * central.importance};
        }
        targets[columns.plays(horizon)] = {3 * central.importance, OutcomeKind::Chance, central.treeShare};
    }
    return targets;
}

CalibrationCases calibrationCases(const Careers& careers, OutcomeColumns columns, const Matrix<float>& expected,
                                  const Matrix<float>& outcomes) {
    const std::size_t games = *careers.columnOf("games"_stat);
    CalibrationCases cases(static_cast<std::size_t>(columns.horizons),
                           std::vector<std::vector<CalibrationCase>>(columns.stats));
    for (std::size_t row = 0; row < outcomes.rows(); ++row) {
        for (int horizon = 1; horizon <= columns.horizons; ++horizon) {
            for (std::size_t i = 0; i < columns.stats; ++i) {
                if (const float outcome = outcomes(row, columns.stat(horizon, i)); isKnown(outcome)) {
                    cases[static_cast<std::size_t>(horizon - 1)][i].push_back(
                        {expected(row, columns.stat(horizon, i)), outcome,
                         outcomes(row, columns.stat(horizon, games))});
                }
            }
        }
    }
    return cases;
}

std::vector<SeasonForecast> seasonsOf(const GroupView& view, OutcomeColumns columns, std::span<const float> prediction,
                                      const std::vector<std::vector<Calibration>>& calibrations, const TeamCode& team) {
    std::vector<SeasonForecast> seasons;
    for (int horizon = 1; horizon <= columns.horizons; ++horizon) {
        std::vector<StatForecast> line;
        for (std::size_t i = 0; i < columns.stats; ++i) {
            if (const Calibration& bands = calibrations[static_cast<std::size_t>(horizon - 1)][i]; !bands.empty()) {
                line.push_back(bands.around(prediction[columns.stat(horizon, i)]));
            }
        }
        if (const int season = view.world.season + horizon; !line.empty()) {
            seasons.push_back({season, horizon, std::clamp(prediction[columns.plays(horizon)], 0.001F, 0.999F),
                               view.inSeason(std::move(line), team, season),
                               !view.world.league.isFinished(view.world.season)});
        }
    }
    return seasons;
}

} // namespace hashmark
