#include "projection/paper/regression.h"

#include "numerics/kernels.h"
#include "numerics/linear_algebra.h"

#include <numeric>

namespace hashmark {
namespace {

/// Worth about three cases. It decides only where terms are nearly constant or the cases few.
constexpr double ridge = 0.25;
/// Ranks are centred here, so that the ridge pulls toward the middle of the league.
constexpr float middle = 0.5F;

Matrix<float> weightedMeans(const Neighbourhoods& neighbours, const Matrix<float>& values, double beta) {
    Matrix<float> weights = neighbours.logSimilarities;
    scaledExp(weights.values(), static_cast<float>(beta));
    Matrix<float> means(weights.rows(), values.columns());
    for (std::size_t query = 0; query < weights.rows(); ++query) {
        weightedRowSum(values, neighbours.rows.row(query), weights.row(query), means.row(query));
        const float share = 1 / std::reduce(weights.row(query).begin(), weights.row(query).end());
        for (float& mean : means.row(query)) {
            mean *= share;
        }
    }
    return means;
}

float centreOf(std::size_t term) {
    return term == 1 ? 0 : middle; // The second term is a change.
}

/// The sum over rows of the element-wise product, for each column.
std::vector<float> columnProducts(const Matrix<float>& a, const Matrix<float>& b) {
    std::vector<float> sums(a.columns());
    for (std::size_t row = 0; row < a.rows(); ++row) {
        const float* left = a.row(row).data();
        const float* right = b.row(row).data();
#pragma omp simd
        for (std::size_t column = 0; column < sums.size(); ++column) {
            sums[column] += left[column] * right[column];
        }
    }
    return sums;
}

/// `values` less `centre`, and zero wherever the outcome is missing.
Matrix<float> centredWhereKnown(Matrix<float> values, float centre, const Matrix<float>& outcomes) {
    std::ranges::transform(values.values(), outcomes.values(), values.values().begin(),
                           [&](float value, float outcome) {
                               const float centred = value - centre;
                               return std::isnan(outcome) ? 0 : centred;
                           });
    return values;
}

} // namespace

Neighbourhoods::Neighbourhoods(const NeighbourLists& lists, std::size_t k, const Similarity& similarity)
    : rows(lists.size(), k), logSimilarities(lists.size(), k, -std::numeric_limits<float>::infinity()) {
    for (std::size_t query = 0; query < lists.size(); ++query) {
        const std::vector<Neighbour>& list = lists[query];
        for (std::size_t i = 0; i < std::min(k, list.size()); ++i) {
            rows(query, i) = list[i].row;
            logSimilarities(query, i) = std::min(
                similarity.logTail(list[i].squaredDistance) - similarity.logTail(list[0].squaredDistance), 0.0F);
        }
    }
}

std::vector<Matrix<float>> NeighbourRegression::terms(const Neighbourhoods& neighbours, const Futures& futures,
                                                      const std::vector<Matrix<float>>& history) const {
    std::vector<Matrix<float>> result;
    result.push_back(weightedMeans(neighbours, futures.levels, levelBeta));
    result.push_back(weightedMeans(neighbours, futures.changes, changeBeta));
    result.append_range(history);
    return result;
}

void NeighbourRegression::fit(const std::vector<Matrix<float>>& terms, const Matrix<float>& outcomes) {
    const std::size_t size = terms.size() + 1;
    std::vector<Matrix<float>> design{centredWhereKnown({outcomes.rows(), outcomes.columns(), 1}, 0, outcomes)};
    for (std::size_t term = 0; term < terms.size(); ++term) {
        design.push_back(centredWhereKnown(terms[term], centreOf(term), outcomes));
    }
    const Matrix<float> target = centredWhereKnown(outcomes, middle, outcomes);

    std::vector<Matrix<double>> grams(outcomes.columns(), Matrix<double>(size, size));
    Matrix<double> moments(outcomes.columns(), size);
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j <= i; ++j) {
            const std::vector<float> products = columnProducts(design[i], design[j]);
            for (std::size_t stat = 0; stat < grams.size(); ++stat) {
                grams[stat](i, j) = grams[stat](j, i) = products[stat] + (i == j ? ridge : 0);
            }
        }
        const std::vector<float> products = columnProducts(design[i], target);
        for (std::size_t stat = 0; stat < grams.size(); ++stat) {
            moments(stat, i) = products[stat];
        }
    }

    phi = {size, outcomes.columns()};
    for (std::size_t stat = 0; stat < grams.size(); ++stat) {
        const std::vector<double> solution = solveSymmetric(grams[stat], moments.row(stat));
        double constant = middle + solution[0];
        for (std::size_t term = 0; term < terms.size(); ++term) {
            phi(term + 1, stat) = static_cast<float>(solution[term + 1]);
            constant -= solution[term + 1] * centreOf(term);
        }
        phi(0, stat) = static_cast<float>(constant);
    }
}

Matrix<float> NeighbourRegression::predict(const std::vector<Matrix<float>>& terms) const {
    Matrix<float> predictions(terms.front().rows(), phi.columns());
    for (std::size_t row = 0; row < predictions.rows(); ++row) {
        const std::span<float> prediction = predictions.row(row);
        std::ranges::copy(phi.row(0), prediction.begin());
        for (std::size_t term = 0; term < terms.size(); ++term) {
            const float* values = terms[term].row(row).data();
            const float* slopes = phi.row(term + 1).data();
#pragma omp simd
            for (std::size_t stat = 0; stat < prediction.size(); ++stat) {
                prediction[stat] += slopes[stat] * values[stat];
            }
        }
    }
    return predictions;
}

double mahalanobisError(Matrix<float> predictions, const Matrix<float>& outcomes, const Matrix<float>& inverseRoot) {
    std::ranges::transform(predictions.values(), outcomes.values(), predictions.values().begin(), std::minus());
    const Matrix<float> errors = dotProducts(centredWhereKnown(std::move(predictions), 0, outcomes), inverseRoot);
    const std::vector<float> squares = columnProducts(errors, errors);
    return std::sqrt(std::ranges::fold_left(squares, 0.0, std::plus{}) / static_cast<double>(errors.rows()));
}

} // namespace hashmark
