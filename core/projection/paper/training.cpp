#include "projection/mayfield.h"

#include "numerics/parallel.h"

namespace hashmark {
namespace {

class Trainer {
public:
    Trainer(GroupModel& model, const RankedCareers& careers, const Task& task)
        : m_model(model), m_careers(careers), m_task(task),
          m_random(Random(model.seed).fork(static_cast<std::uint64_t>(model.group))),
          m_served(static_cast<std::size_t>(model.settings.horizons), careers.raw.years.size()),
          m_cases(m_served.rows(), std::vector<std::vector<CalibrationCase>>(model.stats.size())) {
        m_outcomeWhitening = outcomeWhitening(careers, m_random);
    }

    /// Trains the cohort for the horizons at which it has enough history and someone still needs it.
    void trainCohort(Cohort cohort, std::size_t stream) {
        const SearchContext context{m_careers, m_model.settings, m_model.through, m_random.fork(stream), m_task};
        const Segments segments = cutSegments(m_careers, cohort);
        std::vector<int> horizons;
        for (int horizon = 1; horizon <= m_model.settings.horizons; ++horizon) {
            const auto isServed = [&](std::size_t year) { return served(horizon, year) != 0; };
            if (!std::ranges::all_of(segments.years, isServed) &&
                Pool(context, cohort, segments, horizon).isLargeEnough()) {
                horizons.push_back(horizon);
            }
        }
        if (horizons.empty()) {
            return;
        }
        CohortModel trained{
            cohort, robustWhitening(segments.features.values, m_model.settings.condition, context.random), {}};
        trained.horizons.resize(horizons.size());
        const SegmentSpace space(m_careers, segments, trained.whitening);
        parallelFor(horizons.size(), [&](std::size_t i) {
            const NeighbourSearch search(context, cohort, segments, space, horizons[i]);
            auto [model, ranks] = search.train(m_outcomeWhitening);
            trained.horizons[i] = std::move(model);
            addCases(horizons[i], segments, search.pool(), ranks);
        });
        m_model.cohorts.push_back(std::move(trained));
    }

    void calibrate() {
        if (!m_model.cohorts.empty()) {
            m_model.calibrations = calibrateAll(std::move(m_cases), m_model.stats, m_model.settings.span, m_task);
        }
    }

private:
    std::uint8_t& served(int horizon, std::size_t year) {
        return m_served(static_cast<std::size_t>(horizon - 1), year);
    }

    /// Each segment's forecast counts once, from the cohort that would really have made it.
    void addCases(int horizon, const Segments& segments, const Pool& pool, const Matrix<float>& ranks) {
        const Matrix<float>& outcomes = m_careers.raw.performances;
        const std::size_t games = *m_careers.raw.columnOf("games"_stat);
        for (std::size_t i = 0; i < pool.stayers.size(); ++i) {
            const std::span<const float> outcome = outcomes.row(pool.outcomeYears[i]);
            for (std::size_t stat = 0; stat < outcome.size() && served(horizon, segments.years[pool.stayers[i]]) == 0;
                 ++stat) {
                if (isKnown(outcome[stat])) {
                    m_cases[static_cast<std::size_t>(horizon - 1)][stat].push_back(
                        {ranks(i, stat), outcome[stat], outcome[games]});
                }
            }
        }
        for (const std::size_t year : segments.years) {
            served(horizon, year) = 1;
        }
    }

    GroupModel& m_model;
    const RankedCareers& m_careers;
    const Task& m_task;
    Random m_random;
    Whitening m_outcomeWhitening;
    /// By horizon and career year: whether a cohort already forecasts the segment that ends there.
    Matrix<std::uint8_t> m_served;
    CalibrationCases m_cases;
};

} // namespace

void trainPaper(GroupModel& model, const Careers& careers, const Task& task) {
    model.rankings = Rankings::learn(careers);
    const RankedCareers ranked(careers, model.rankings);

    Trainer trainer(model, ranked, task);
    const std::vector<Cohort> cohorts = cohortsFor(model.settings.window);
    const std::string step = "Learning from " + std::string(info(model.group).plural);
    for (std::size_t i = 0; i < cohorts.size(); ++i) {
        // The first cohort is the largest by far.
        task.report(i == 0 ? 0 : 0.5 + 0.4 * static_cast<double>(i) / static_cast<double>(cohorts.size()), step);
        trainer.trainCohort(cohorts[i], i);
    }
    trainer.calibrate();
}

} // namespace hashmark
