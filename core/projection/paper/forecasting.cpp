#include "projection/mayfield.h"

#include "projection/comparables.h"

namespace hashmark {
namespace {

class Forecaster {
public:
    Forecaster(const GroupModel& model, const GroupView& view, const Task& task)
        : m_model(model), m_view(view), m_world(view.world), m_careers(view.careers),
          m_ranked(m_careers, model.rankings),
          m_context{m_ranked, model.settings, model.through, Random(model.seed), task} {}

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
            const ComparableFinder finder(m_world.league, m_careers, segments, trained.whitening.centre);
            for (std::size_t i = 0; i < members.size(); ++i) {
                Forecast& forecast = members[i]->forecast;
                const CareerYear& basis = m_careers.lastPlayed(members[i]->year);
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
        return !std::ranges::contains(subject.forecast.seasons, horizon, &SeasonForecast::horizon);
    }

    /// From predicted ranks to figures in the projected season, as if he stays with his team.
    [[nodiscard]] std::vector<StatForecast> statLine(std::span<const float> ranks, int horizon,
                                                     const TeamCode& team) const {
        std::vector<StatForecast> line;
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            if (const Calibration& calibration = m_model.calibrations[static_cast<std::size_t>(horizon - 1)][i];
                !calibration.empty()) {
                line.push_back(calibration.at(ranks[i]));
            }
        }
        return m_view.inSeason(std::move(line), team, m_world.season + horizon);
    }

    const GroupModel& m_model;
    const GroupView& m_view;
    const World& m_world;
    const Careers& m_careers;
    RankedCareers m_ranked;
    SearchContext m_context;
};

} // namespace

void forecastPaper(const GroupModel& model, const GroupView& view, std::vector<Subject>& subjects, const Task& task) {
    const Forecaster forecaster(model, view, task);
    for (const CohortModel& cohort : model.cohorts) {
        task.throwIfCancelled();
        forecaster.serve(cohort, subjects);
    }
}

} // namespace hashmark
