#include "projection/mayfield.h"

#include "projection/comparables.h"
#include "projection/plausibility.h"

namespace hashmark {
namespace {

/// The end of a career's best stretch of `window` seasons in the group: by value where it is known, else by playing
/// time.
std::optional<std::size_t> peakYear(const Careers& careers, std::size_t first, std::size_t last, int window) {
    const auto worth = [&](std::size_t year) {
        const PlayerSeason* line = careers.years[year].line;
        const auto of = [&](Stat stat) { return line != nullptr ? std::fmax(line->stats[stat], 0.0F) : 0; };
        return of("av"_stat) + (of("games_started"_stat) + of("games"_stat)) / 100;
    };
    std::optional<std::size_t> peak;
    float best = -1;
    for (std::size_t year = first; year <= last; ++year) {
        float sum = 0;
        for (int back = 0; back < window && back <= careers.years[year].yearsBefore; ++back) {
            sum += worth(year - static_cast<std::size_t>(back));
        }
        if (careers.isPlayedInGroup(year) && sum >= best) {
            best = sum;
            peak = year;
        }
    }
    return peak;
}

struct Subject {
    /// The row of the careers at which his segment ends.
    std::size_t year = 0;
    bool retired = false;
    Forecast forecast;
};

/// Everyone whose latest season was in the group.
std::vector<Subject> chooseSubjects(const Careers& careers, const World& world, Subjects wanted, int window) {
    std::vector<Subject> subjects;
    for (std::size_t last = 1; last < careers.years.size(); ++last) {
        const CareerYear& year = careers.years[last];
        if (last + 1 < careers.years.size() && careers.years[last + 1].player == year.player) {
            continue;
        }
        const Player& player = world.league.players()[year.player];
        const bool active = year.line != nullptr;
        if (player.seasons.back().position.group != careers.group || (!active && wanted == Subjects::Active)) {
            continue;
        }
        const bool retired = year.season < world.season;
        const std::size_t first = last - static_cast<std::size_t>(year.yearsBefore);
        Subject& subject = subjects.emplace_back();
        subject.year = retired ? peakYear(careers, first, last, window).value_or(last) : last;
        subject.retired = retired;
        subject.forecast.player = player.id();
        subject.forecast.group = careers.group;
    }
    return subjects;
}

class Forecaster {
public:
    Forecaster(const GroupModel& model, const World& world, const Task& task)
        : m_model(model), m_world(world),
          m_translation(world.league, world.teams.stadiums(), model.group, model.through),
          m_careers(gatherCareers(world.league, world.teams, m_translation, model.group, model.stats, world.season)),
          m_ranked(m_careers, model.rankings),
          m_context{m_ranked, model.settings, model.through, Random(model.seed), task} {}

    [[nodiscard]] const Careers& careers() const { return m_careers; }

    /// Gives the cohort's members whatever an earlier cohort has not.
    void serve(const CohortModel& trained, std::vector<Subject>& subjects) const {
        const Segments segments = cutSegments(m_ranked, trained.cohort);
        const SegmentSpace space(m_ranked, segments, trained.whitening);
        for (const HorizonModel& horizon : trained.horizons) {
            std::vector<Subject*> members;
            std::vector<std::size_t> rows;
            for (Subject& subject : subjects) {
                if (trained.cohort.contains(m_careers, subject.year) && stillNeeds(subject, horizon.horizon)) {
                    members.push_back(&subject);
                    rows.push_back(static_cast<std::size_t>(std::ranges::lower_bound(segments.years, subject.year) -
                                                            segments.years.begin()));
                }
            }
            const Prediction prediction =
                NeighbourSearch(m_context, trained.cohort, segments, space, horizon.horizon).predict(horizon, rows);
            const Matrix<float> ranks = horizon.regression.predict(prediction.terms);
            const ComparableFinder finder(m_world.league, m_careers, trained.cohort, segments, trained.whitening);
            for (std::size_t i = 0; i < members.size(); ++i) {
                Forecast& forecast = members[i]->forecast;
                const CareerYear& basis = m_careers.years[trained.cohort.lagged(m_careers, members[i]->year, 0)];
                if (horizon.horizon == 1) {
                    forecast.basisSeason = basis.season;
                    forecast.window = std::min(trained.cohort.window, basis.yearsBefore + 1);
                    forecast.comparables = finder.find(rows[i], prediction.nearest[i]);
                    forecast.hasCloseMatch = forecast.comparables.front().similarity >= horizon.looseMatch;
                }
                if (!members[i]->retired) {
                    const auto chance =
                        static_cast<float>(horizon.playChance.probability(prediction.playInputs.row(i)));
                    const int season = m_world.season + horizon.horizon;
                    forecast.seasons.push_back({season, horizon.horizon, chance,
                                                statLine(ranks.row(i), horizon.horizon, basis.line->team),
                                                !m_world.league.isFinished(m_world.season)});
                }
            }
        }
    }

private:
    static bool stillNeeds(const Subject& subject, int horizon) {
        if (subject.retired) {
            return horizon == 1 && subject.forecast.comparables.empty();
        }
        return std::ranges::count(subject.forecast.seasons, horizon, &SeasonForecast::horizon) == 0;
    }

    /// From predicted ranks to figures in the projected season, as if he stays with his team.
    [[nodiscard]] std::vector<StatForecast> statLine(std::span<const float> ranks, int horizon,
                                                     const TeamCode& team) const {
        const int season = m_world.season + horizon;
        const StatLine factors = m_translation.factors(team, season);
        std::vector<StatForecast> line;
        line.reserve(ranks.size());
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            const Calibration& calibration = m_model.calibrations[static_cast<std::size_t>(horizon - 1)][i];
            if (calibration.empty()) {
                continue;
            }
            StatForecast& forecast = line.emplace_back(calibration.at(ranks[i]));
            const float factor = factors[forecast.stat];
            forecast.mean /= factor;
            forecast.meanMargin /= factor;
            for (std::size_t level = 0; level < quantileLevels.size(); ++level) {
                forecast.total[level] /= factor;
                forecast.perGame[level] *= factors["games"_stat] / factor;
            }
        }
        makePlausible(line, m_world.league.seasonLength(season));
        return line;
    }

    const GroupModel& m_model;
    const World& m_world;
    Translation m_translation;
    Careers m_careers;
    RankedCareers m_ranked;
    SearchContext m_context;
};

} // namespace

std::vector<Forecast> forecastGroup(const GroupModel& model, const World& world, Subjects subjects, const Task& task) {
    if (world.season < model.through) {
        throw std::logic_error("a model must not forecast the seasons that it was trained on");
    }
    if (model.cohorts.empty()) {
        return {};
    }
    const Forecaster forecaster(model, world, task);
    std::vector<Subject> chosen = chooseSubjects(forecaster.careers(), world, subjects, model.settings.window);
    for (const CohortModel& cohort : model.cohorts) {
        forecaster.serve(cohort, chosen);
    }
    std::vector<Forecast> forecasts;
    for (Subject& subject : chosen) {
        if (!subject.forecast.comparables.empty()) {
            std::ranges::sort(subject.forecast.seasons, {}, &SeasonForecast::horizon);
            forecasts.push_back(std::move(subject.forecast));
        }
    }
    return forecasts;
}

} // namespace hashmark
