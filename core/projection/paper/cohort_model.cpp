#include "projection/paper/cohort_model.h"

#include "numerics/cmaes.h"

#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t minPlayersWhoStayed = 15;
/// The nearest segments that inform the chance of playing, and from which comparables are taken.
constexpr std::size_t nearestCount = 30;
/// The segments on which the fitness is measured. The pool that they search is always whole.
constexpr std::size_t tuningQueries = 2000;
constexpr std::size_t recallQueries = 200;

// A new alpha means a new search, so its logarithm moves in steps and each step's neighbours are kept.
constexpr double logAlphaStep = 2;
constexpr int maxAlphaSteps = 8;
constexpr double maxLogBeta = 12;

enum Stream : std::uint8_t { RelevanceStream, DistanceStream, SampleStream, CmaesStream, HashStream };

} // namespace

Whitening outcomeWhitening(const RankedCareers& careers, Random random) {
    // Whitened any further, the fitness is mostly the noise of rare statistics, and cannot tell good weights from bad.
    constexpr double condition = 4;
    std::vector<std::size_t> played;
    for (std::size_t year = 0; year < careers.raw.years.size(); ++year) {
        if (careers.raw.isPlayedInGroup(year)) {
            played.push_back(year);
        }
    }
    return robustWhitening(careers.performances.values.selectRows(played), condition, random);
}

Pool::Pool(const SearchContext& context, Cohort cohort, const Segments& segments, int horizon) {
    const Careers& careers = context.careers.raw;
    std::vector<std::size_t> lastPlayed;
    for (std::size_t row = 0; row < segments.years.size(); ++row) {
        const std::size_t year = segments.years[row];
        const int outcomeSeason = careers.years[year].season + horizon;
        if (outcomeSeason > context.through || !careers.years[year].isFinished ||
            !careers.finishedSeasons.contains(outcomeSeason)) {
            continue;
        }
        if (const std::optional<std::size_t> later = careers.playedAfter(year, horizon)) {
            const bool samePlayer =
                !stayers.empty() && careers.years[outcomeYears.back()].player == careers.years[year].player;
            m_playersWhoStayed += samePlayer ? 0 : 1;
            stayers.push_back(row);
            outcomeYears.push_back(*later);
            lastPlayed.push_back(cohort.lagged(careers, year, 0));
        } else {
            leavers.push_back(row);
        }
    }
    const Matrix<float>& ranks = context.careers.performances.values;
    futures = {ranks.selectRows(outcomeYears), ranks.selectRows(lastPlayed)};
    std::ranges::transform(futures.levels.values(), futures.changes.values(), futures.changes.values().begin(),
                           std::minus());
}

bool Pool::isLargeEnough() const {
    return m_playersWhoStayed >= minPlayersWhoStayed;
}

NeighbourSearch::NeighbourSearch(const SearchContext& context, Cohort cohort, const Segments& segments,
                                 const SegmentSpace& space, int horizon)
    : m_context(context), m_cohort(cohort), m_segments(segments), m_space(space), m_horizon(horizon),
      m_k(context.settings.neighboursFor(context.careers.raw.group, horizon)),
      m_pool(context, cohort, segments, horizon) {}

NeighbourLists NeighbourSearch::search(const Points& pool, const Points& queries, std::size_t k) const {
    return findNeighbours(pool, queries, k, static_cast<std::size_t>(m_context.settings.hashTables),
                          m_context.random.fork(HashStream), m_context.task);
}

std::vector<Matrix<float>> NeighbourSearch::history(std::span<const std::size_t> rows) const {
    std::vector<Matrix<float>> seasons;
    std::vector<std::size_t> years(rows.size());
    for (int lag = 0; lag < m_cohort.window; ++lag) {
        std::ranges::transform(rows, years.begin(), [&](std::size_t row) {
            return m_cohort.lagged(m_context.careers.raw, m_segments.years[row], lag);
        });
        seasons.push_back(m_context.careers.performances.values.selectRows(years));
    }
    return seasons;
}

Matrix<float> NeighbourSearch::playInputs(std::span<const std::size_t> rows,
                                          std::span<const float> stayerShares) const {
    std::vector<Trait> wanted{{Trait::Kind::Age}, {Trait::Kind::DraftSlot}};
    for (const Stat stat :
         {"games"_stat, "games_started"_stat, "av"_stat, headlineStats(m_context.careers.raw.group).front()}) {
        wanted.push_back({Trait::Kind::Statistic, stat});
    }
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < m_segments.traits.size(); ++column) {
        if (std::ranges::contains(wanted, m_segments.traits[column])) {
            columns.push_back(column);
        }
    }
    Matrix<float> inputs(rows.size(), columns.size() + 2);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        inputs(i, 0) = std::log(stayerShares[i] / (1 - stayerShares[i]));
        for (std::size_t j = 0; j < columns.size(); ++j) {
            const float rank = m_segments.features.values(rows[i], columns[j]);
            inputs(i, j + 2) = rank - 0.5F;
            // Ranks squeeze the oldest ages together, just where careers end fastest.
            inputs(i, 1) +=
                m_segments.traits[columns[j]].kind == Trait::Kind::Age ? std::log(1.01F - std::min(rank, 1.0F)) : 0;
        }
    }
    return inputs;
}

Prediction NeighbourSearch::predict(const HorizonModel& model, std::span<const std::size_t> rows) const {
    const Points queries = m_space.points(model.metric, rows);
    const Points stayers = m_space.points(model.metric, m_pool.stayers);
    const std::vector<float> usual = meanDistances(stayers, queries);
    const NeighbourLists stayed = search(stayers, queries, std::max(m_k, nearestCount));
    const NeighbourLists left = search(m_space.points(model.metric, m_pool.leavers), queries, nearestCount);

    std::vector<std::vector<Match>> nearest(rows.size());
    std::vector<float> stayerShares(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        auto stayer = stayed[i].begin();
        auto leaver = left[i].begin();
        nearest[i].reserve(nearestCount);
        while (nearest[i].size() < nearestCount && (stayer != stayed[i].end() || leaver != left[i].end())) {
            const bool takeStayer = leaver == left[i].end() || (stayer != stayed[i].end() && *stayer < *leaver);
            const Neighbour next = takeStayer ? *stayer++ : *leaver++;
            const std::size_t row = (takeStayer ? m_pool.stayers : m_pool.leavers)[next.row];
            nearest[i].push_back({row, 100 * std::max(1 - next.squaredDistance / usual[i], 0.0F)});
        }
        stayerShares[i] =
            static_cast<float>(stayer - stayed[i].begin() + 1) / static_cast<float>(nearest[i].size() + 2);
    }
    const Neighbourhoods neighbourhoods(stayed, m_k, model.metric.similarity());
    return {model.regression.terms(neighbourhoods, m_pool.futures, history(rows)), playInputs(rows, stayerShares),
            std::move(nearest)};
}

Matrix<float> NeighbourSearch::knownOutcomes() const {
    Matrix<float> outcomes = m_pool.futures.levels;
    const Matrix<float> recorded = m_context.careers.raw.performances.selectRows(m_pool.outcomeYears);
    std::ranges::transform(outcomes.values(), recorded.values(), outcomes.values().begin(),
                           [](float rank, float value) { return isKnown(value) ? rank : missing; });
    return outcomes;
}

void NeighbourSearch::tune(HorizonModel& model, const Matrix<float>& outcomes,
                           const Whitening& outcomeWhitening) const {
    const Random random = m_context.random.fork(static_cast<std::uint64_t>(m_horizon));
    model.metric.relevance =
        featureRelevance(m_segments.features.values.selectRows(m_pool.stayers),
                         outcomeWhitening.apply(m_pool.futures.levels), random.fork(RelevanceStream));
    const std::vector<std::size_t> sample = random.fork(SampleStream).sample(m_pool.stayers.size(), tuningQueries);
    const std::vector<Matrix<float>> sampleHistory = history(select(m_pool.stayers, sample));
    const Matrix<float> sampleOutcomes = outcomes.selectRows(sample);

    std::map<double, std::pair<Metric, Neighbourhoods>> searches;
    const auto adopt = [&](std::span<const double> point) -> const Neighbourhoods& {
        const double steps = std::clamp<double>(std::round(point[0]), 0, maxAlphaSteps);
        const double alpha = m_context.settings.alpha > 0 ? m_context.settings.alpha : std::exp(logAlphaStep * steps);
        if (!searches.contains(alpha)) {
            Metric metric{model.metric.relevance, alpha};
            const Points points = m_space.points(metric, m_pool.stayers);
            measureDistances(metric, points, random.fork(DistanceStream));
            const NeighbourLists found = search(points, points.selectRows(sample), m_k);
            searches.emplace(alpha, std::pair(metric, Neighbourhoods(found, m_k, metric.similarity())));
        }
        model.metric = searches.at(alpha).first;
        model.regression.levelBeta = std::exp(std::clamp(2 * point[1], -maxLogBeta, maxLogBeta));
        model.regression.changeBeta = std::exp(std::clamp(2 * point[2], -maxLogBeta, maxLogBeta));
        return searches.at(alpha).second;
    };
    const auto fitness = [&](std::span<const double> point) {
        m_context.task.throwIfCancelled();
        const Neighbourhoods& neighbours = adopt(point);
        const std::vector<Matrix<float>> terms = model.regression.terms(neighbours, m_pool.futures, sampleHistory);
        model.regression.fit(terms, sampleOutcomes);
        const double error =
            mahalanobisError(model.regression.predict(terms), sampleOutcomes, outcomeWhitening.inverseRoot);
        model.convergence.push_back(
            std::fmin(static_cast<float>(error), model.convergence.empty() ? missing : model.convergence.back()));
        return error;
    };
    const CmaesOptions options{
        {maxAlphaSteps / 2.0, 1, 1}, 1.2, static_cast<std::size_t>(m_context.settings.evaluations), 0.1};
    adopt(minimise(fitness, options, random.fork(CmaesStream)).best);
}

std::vector<double> NeighbourSearch::crossValidate(HorizonModel& model, std::span<const std::size_t> neighbourCounts,
                                                   const std::function<bool(const CareerYear&)>& counts,
                                                   const Whitening& outcomeWhitening) const {
    const Matrix<float> outcomes = knownOutcomes();
    tune(model, outcomes, outcomeWhitening);
    std::vector<std::size_t> scored;
    for (std::size_t i = 0; i < m_pool.stayers.size(); ++i) {
        if (counts(m_context.careers.raw.years[m_segments.years[m_pool.stayers[i]]])) {
            scored.push_back(i);
        }
    }
    const Points points = m_space.points(model.metric, m_pool.stayers);
    const NeighbourLists found = search(points, points.selectRows(scored), std::ranges::max(neighbourCounts));
    const std::vector<Matrix<float>> own = history(select(m_pool.stayers, scored));
    const Matrix<float> wanted = outcomes.selectRows(scored);
    std::vector<double> errors;
    for (const std::size_t k : scored.empty() ? std::span<const std::size_t>() : neighbourCounts) {
        m_context.task.throwIfCancelled();
        const std::vector<Matrix<float>> terms =
            model.regression.terms({found, k, model.metric.similarity()}, m_pool.futures, own);
        model.regression.fit(terms, wanted);
        errors.push_back(mahalanobisError(model.regression.predict(terms), wanted, outcomeWhitening.inverseRoot));
    }
    return errors;
}

std::pair<HorizonModel, Matrix<float>> NeighbourSearch::train(const Whitening& outcomeWhitening) const {
    HorizonModel model;
    model.horizon = m_horizon;
    model.cases = m_pool.stayers.size();
    const Matrix<float> outcomes = knownOutcomes();
    tune(model, outcomes, outcomeWhitening);

    std::vector<std::size_t> everyone = m_pool.stayers;
    everyone.append_range(m_pool.leavers);
    Prediction prediction = predict(model, everyone);
    std::vector<float> played(everyone.size());
    std::fill_n(played.begin(), model.cases, 1.0F);
    model.playChance = LogisticModel(prediction.playInputs, played, 1);

    std::vector<std::size_t> stayersOnly(model.cases);
    std::ranges::iota(stayersOnly, 0);
    for (Matrix<float>& term : prediction.terms) {
        term = term.selectRows(stayersOnly);
    }
    model.regression.fit(prediction.terms, outcomes);
    Matrix<float> ranks = model.regression.predict(prediction.terms);
    model.error = mahalanobisError(ranks, outcomes, outcomeWhitening.inverseRoot);

    std::vector<float> bestMatches(everyone.size());
    std::ranges::transform(prediction.nearest, bestMatches.begin(),
                           [](const std::vector<Match>& list) { return list.front().score; });
    std::ranges::sort(bestMatches);
    model.looseMatch = quantile(bestMatches, 0.05);

    if (m_context.settings.hashTables > 0) {
        const Points points = m_space.points(model.metric, m_pool.stayers);
        const Points queries =
            points.selectRows(m_context.random.fork(SampleStream).sample(points.size(), recallQueries));
        model.recall = recall(search(points, queries, m_k), exactNeighbours(points, queries, m_k));
    }
    return {std::move(model), std::move(ranks)};
}

} // namespace hashmark
