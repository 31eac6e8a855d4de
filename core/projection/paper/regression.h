#pragma once

#include "numerics/neighbours.h"
#include "numerics/similarity.h"

namespace hashmark {

/// Each query's K nearest players who played again, laid out for fast weighting.
struct Neighbourhoods {
    Neighbourhoods(const NeighbourLists& lists, std::size_t k, const Similarity& similarity);

    Matrix<std::uint32_t> rows;
    /// The logarithm of each one's similarity over that of the nearest; minus infinity in unused places.
    Matrix<float> logSimilarities;
};

/// What became of the pool, in percentile ranks: a row per segment, a column per statistic.
struct Futures {
    Matrix<float> levels;
    /// The level minus that of the segment's last season.
    Matrix<float> changes;
};

/// The paper's autoregressive neighbour regression. For each statistic,
///
///     forecast = phi0 + phi1 * neighbours' level + phi2 * neighbours' change + phi3 * last season + phi4 * ...
///
/// where the two means over neighbours are weighted by similarity to the powers beta1 and beta2.
struct NeighbourRegression {
    double levelBeta = 1;
    double changeBeta = 1;
    /// A row per term, a column per statistic.
    Matrix<float> phi;

    /// The terms after the constant, each with a row per query. `history` holds the queries' own seasons, latest first.
    [[nodiscard]] std::vector<Matrix<float>> terms(const Neighbourhoods& neighbours, const Futures& futures,
                                                   const std::vector<Matrix<float>>& history) const;

    /// Solves for `phi` by least squares, over the cells of `outcomes` that are known.
    void fit(const std::vector<Matrix<float>>& terms, const Matrix<float>& outcomes);

    [[nodiscard]] Matrix<float> predict(const std::vector<Matrix<float>>& terms) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(levelBeta, changeBeta, phi);
    }
};

/// The paper's fitness: the root mean squared Mahalanobis distance of predictions from known outcomes.
double mahalanobisError(Matrix<float> predictions, const Matrix<float>& outcomes, const Matrix<float>& inverseRoot);

} // namespace hashmark
