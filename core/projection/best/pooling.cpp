#include "projection/best/pooling.h"

namespace hashmark {
namespace {

constexpr int seasonsRemembered = 35;
constexpr double halfLife = 20;
/// The pooled model's share of playing time, value and the chance of playing, and of the main statistic.
constexpr float pooledShare = 0.6F;
constexpr float pooledMainShare = 0.4F;

constexpr auto commonInputs = std::to_array<std::string_view>({"age",
                                                               "years past 29",
                                                               "experience",
                                                               "newness",
                                                               "fourth season",
                                                               "team's offence",
                                                               "team's defence",
                                                               "share of his position's work",
                                                               "teammates ahead of him",
                                                               "strongest rival's games",
                                                               "strongest rival's age",
                                                               "rookie rival's draft slot",
                                                               "several teams",
                                                               "usual share of games at his position",
                                                               "players used at his position",
                                                               "few games",
                                                               "new to the team",
                                                               "years with the team",
                                                               "new coach",
                                                               "peak value",
                                                               "career starts",
                                                               "missed the season",
                                                               "seasons known",
                                                               "snaps beyond his starts",
                                                               "snaps a game beyond his starts",
                                                               "late-season snaps",
                                                               "late games",
                                                               "special-teams snaps",
                                                               "draft slot",
                                                               "draft slot, if recent"});

constexpr auto pooledStats = std::to_array({PooledGames, PooledStarts, PooledValue, PooledMain});

float unitOf(PooledStat stat, Group group) {
    return stat == PooledMain ? starterSeason(group) : 1;
}

} // namespace

Stat mainStatOf(Group group) {
    return group == Group::OL ? "av"_stat : headlineStats(group).front();
}

float starterSeason(Group group) {
    constexpr std::array<float, projectedGroups.size()> usual{3600, 1000, 1000, 600, 10, 35, 10, 80, 14, 70, 26, 3300};
    return usual.at(static_cast<std::size_t>(group));
}

Stat statOf(PooledStat stat, Group group) {
    return std::array{"games"_stat, "games_started"_stat, "av"_stat, mainStatOf(group)}.at(stat);
}

Matrix<float> pooledInputs(const Casebook& book, Group group, const Matrix<float>& inputs) {
    std::vector<std::pair<std::size_t, float>> sources;
    const auto take = [&](std::string_view name, float unit) {
        sources.emplace_back(std::ranges::find(book.names, name) - book.names.begin(), unit);
    };
    std::ranges::for_each(commonInputs, [&](std::string_view name) { take(name, 1); });
    for (const PooledStat stat : pooledStats) {
        const std::string noun(info(statOf(stat, group)).noun);
        for (const char* when : {", recent seasons", ", last season", ", the season before", ", two before"}) {
            take(noun + when, unitOf(stat, group));
        }
        if (stat >= PooledValue) {
            take(noun + " a game, recent seasons", unitOf(stat, group));
            take(noun + " a game, last season", std::sqrt(unitOf(stat, group)));
        }
    }
    Matrix<float> result(inputs.rows(), sources.size() + projectedGroups.size());
    for (std::size_t row = 0; row < inputs.rows(); ++row) {
        std::ranges::transform(sources, result.row(row).begin(), [&](const auto& source) {
            return source.first < inputs.columns() ? inputs(row, source.first) / source.second : missing;
        });
        result(row, sources.size() + static_cast<std::size_t>(group)) = 1;
    }
    return result;
}

Matrix<float> pooledOutcomes(const Careers& careers, OutcomeColumns columns, const Matrix<float>& outcomes) {
    Matrix<float> result(outcomes.rows(), pooledColumns.count(), missing);
    const auto copy = [&](std::size_t from, std::size_t to, float unit) {
        for (std::size_t row = 0; row < outcomes.rows(); ++row) {
            result(row, to) = outcomes(row, from) / unit;
        }
    };
    for (int horizon = 1; horizon <= columns.horizons; ++horizon) {
        for (const PooledStat stat : pooledStats) {
            if (const std::optional<std::size_t> index = careers.columnOf(statOf(stat, careers.group))) {
                copy(columns.stat(horizon, *index), pooledColumns.stat(horizon, stat), unitOf(stat, careers.group));
            }
        }
        copy(columns.plays(horizon), pooledColumns.plays(horizon), 1);
    }
    for (const OutcomeColumns::Event event : OutcomeColumns::events) {
        copy(columns.event(event), pooledColumns.event(event), 1);
    }
    return result;
}

Syllabus::Syllabus(const Careers& careers, const Casebook& book, int through) {
    for (std::size_t row = 0; row < book.years.size(); ++row) {
        const CareerYear& year = careers.years[book.years[row]];
        const int age = through - 1 - year.season;
        if (age >= 0 && age < seasonsRemembered && year.isFinished &&
            careers.finishedSeasons.contains(year.season + 1)) {
            rows.push_back(row);
            weights.push_back(static_cast<float>(std::pow(0.5, age / halfLife) * (year.line != nullptr ? 1 : 0.5)));
        }
    }
}

EnsembleOptions ensembleOptions(const ProjectionSettings& settings) {
    return {.trees = {.trees = static_cast<std::size_t>(settings.trees),
                      .depth = static_cast<std::size_t>(settings.depth),
                      .learningRate = settings.learningRate,
                      .rowShare = settings.subsample,
                      .columnShare = 0.3,
                      .ridge = 20,
                      .minLeafWeight = 15}};
}

void blendWithPooled(const Careers& careers, OutcomeColumns columns, std::span<const float> slopes,
                     const Matrix<float>& pooled, Matrix<float>& own) {
    const std::optional<std::size_t> main = careers.columnOf(mainStatOf(careers.group));
    const auto blendColumn = [&](std::size_t to, std::size_t from) {
        for (std::size_t row = 0; row < own.rows(); ++row) {
            own(row, to) = std::lerp(own(row, to), pooled(row, from), pooledShare);
        }
    };
    for (int horizon = 1; horizon <= columns.horizons; ++horizon) {
        for (std::size_t row = 0; row < own.rows() && main; ++row) {
            const float gap = pooled(row, pooledColumns.stat(horizon, PooledMain)) * starterSeason(careers.group) -
                              own(row, columns.stat(horizon, *main));
            for (std::size_t i = 0; i < slopes.size(); ++i) {
                own(row, columns.stat(horizon, i)) += pooledMainShare * slopes[i] * gap;
            }
        }
        for (const PooledStat stat : {PooledGames, PooledStarts, PooledValue}) {
            if (const std::optional<std::size_t> index = careers.columnOf(statOf(stat, careers.group))) {
                blendColumn(columns.stat(horizon, *index), pooledColumns.stat(horizon, stat));
            }
        }
        blendColumn(columns.plays(horizon), pooledColumns.plays(horizon));
    }
    for (const OutcomeColumns::Event event : OutcomeColumns::events) {
        blendColumn(columns.event(event), pooledColumns.event(event));
    }
}

Matrix<float> Blend::predict(const Matrix<float>& inputs) const {
    Matrix<float> result = own.careers.predict(inputs);
    blendWithPooled(careers, columns, own.slopes, pooled.careers.predict(pooledInputs(book, careers.group, inputs)),
                    result);
    return result;
}

Matrix<float> Blend::pooledHeldOut() const {
    return pooled.careers.predictHeldOut(pooledInputs(book, careers.group, book.inputs), book.owners);
}

Matrix<float> Blend::heldOut(const Matrix<float>& pooledPart) const {
    Matrix<float> result = own.careers.predictHeldOut(book.inputs, book.owners);
    blendWithPooled(careers, columns, own.slopes, pooledPart, result);
    return result;
}

} // namespace hashmark
