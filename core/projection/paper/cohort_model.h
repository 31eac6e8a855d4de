#pragma once

#include "numerics/logistic.h"
#include "projection/comparables.h"
#include "projection/paper/metric.h"
#include "projection/paper/regression.h"
#include "projection/settings.h"

namespace hashmark {

/// What is learned for one cohort and one horizon.
struct HorizonModel {
    int horizon = 1;
    Metric metric;
    NeighbourRegression regression;
    LogisticModel playChance;
    /// The similarity that nineteen in twenty players' best match reaches.
    float looseMatch = 0;
    /// The segments learned from that played again, and the fitness on them.
    std::size_t cases = 0;
    double error = 0;
    /// The share of the true neighbours that the search finds: 1 unless it hashes.
    double recall = 1;
    /// The best fitness after each evaluation of CMA-ES.
    std::vector<float> convergence;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(horizon, metric, regression, playChance, looseMatch, cases, error, recall, convergence);
    }
};

struct CohortModel {
    Cohort cohort;
    Whitening whitening;
    /// Only those with enough history.
    std::vector<HorizonModel> horizons;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(cohort, whitening, horizons);
    }
};

/// What stays the same for every search in one group.
struct SearchContext {
    const RankedCareers& careers;
    const ProjectionSettings& settings;
    /// The last season whose outcomes may be used.
    int through = 0;
    Random random;
    const Task& task;
};

/// A cohort's segments whose fate `horizon` seasons on is known: the players that others are compared with.
class Pool {
public:
    /// The arguments must outlive this object.
    Pool(const SearchContext& context, Cohort cohort, const Segments& segments, int horizon);

    /// Whether enough different players played again to learn from.
    [[nodiscard]] bool isLargeEnough() const;

    /// Rows of the segments: those who played in the projected season, and those who did not.
    std::vector<std::size_t> stayers;
    std::vector<std::size_t> leavers;
    /// For each stayer, his row of the careers in the projected season, and his ranks there.
    std::vector<std::size_t> outcomeYears;
    Futures futures;

private:
    std::size_t m_playersWhoStayed = 0;
};

/// The neighbour model's answer for some segments.
struct Prediction {
    /// The regression's terms and the play chance's inputs, which training fits and forecasting applies.
    std::vector<Matrix<float>> terms;
    Matrix<float> playInputs;
    /// The nearest segments, whether or not they played again.
    std::vector<std::vector<Match>> nearest;
};

/// What makes the fitness a Mahalanobis distance.
Whitening outcomeWhitening(const RankedCareers& careers, Random random);

/// Searches one pool under a metric, and prepares everything that depends on who was found.
class NeighbourSearch {
public:
    /// The arguments must outlive this object.
    NeighbourSearch(const SearchContext& context, Cohort cohort, const Segments& segments, const SegmentSpace& space,
                    int horizon);

    [[nodiscard]] const Pool& pool() const { return m_pool; }
    [[nodiscard]] Prediction predict(const HorizonModel& model, std::span<const std::size_t> rows) const;

    /// Learns the metric, the regression and the chance of playing. Also returns each stayer's predicted ranks, made
    /// without his own career among the neighbours. `outcomeWhitening` defines the fitness.
    [[nodiscard]] std::pair<HorizonModel, Matrix<float>> train(const Whitening& outcomeWhitening) const;

    /// Learns the model's metric, and gives the fitness with each number of neighbours. It is measured on the stayers
    /// whom `counts` accepts, each predicted without his own career.
    [[nodiscard]] std::vector<double> crossValidate(HorizonModel& model, std::span<const std::size_t> neighbourCounts,
                                                    const std::function<bool(const CareerYear&)>& counts,
                                                    const Whitening& outcomeWhitening) const;

private:
    [[nodiscard]] NeighbourLists search(const Points& pool, const Points& queries, std::size_t k) const;
    [[nodiscard]] std::vector<Matrix<float>> history(std::span<const std::size_t> rows) const;
    [[nodiscard]] Matrix<float> playInputs(std::span<const std::size_t> rows,
                                           std::span<const float> stayerShares) const;
    [[nodiscard]] Matrix<float> knownOutcomes() const;
    void tune(HorizonModel& model, const Matrix<float>& outcomes, const Whitening& outcomeWhitening) const;

    const SearchContext& m_context;
    Cohort m_cohort;
    const Segments& m_segments;
    const SegmentSpace& m_space;
    int m_horizon;
    std::size_t m_k;
    Pool m_pool;
};

} // namespace hashmark
