#pragma once

#include "numerics/random.h"
#include "numerics/task.h"
#include "numerics/tree_kernels.h"

/// Gradient-boosted trees, built for many small fits on one binned table.
///
///     const BinnedData data(chooseBins(inputs, 64), inputs);
///     const Booster model({data, outcomes}, {.loss = Loss::Bernoulli}, Random(1));
///     const std::vector<float> logOdds = model.score(laterInputs);
///
/// One fit uses one thread; run several side by side. The same seed gives the same trees.
namespace hashmark {

struct BoostingOptions {
    Loss loss = Loss::Squared;
    std::size_t trees = 1500;
    /// From 1 to `Forest::maxDepth`.
    std::size_t depth = 4;
    double learningRate = 0.01;
    /// The shares of rows and of features that each tree sees.
    double rowShare = 0.5;
    double columnShare = 1;
    /// Both in units of curvature: a row's weight, times p(1 - p) under the Bernoulli loss.
    double ridge = 1;
    double minLeafWeight = 1;
    /// With validation examples: stop after this many trees without a better loss, and keep the best.
    std::size_t patience = 100;
};

/// At least one row. `weights` and `offsets` may be empty, for ones and zeros.
struct Examples {
    const BinnedData& data;
    std::span<const float> targets;
    std::span<const float> weights = {};
    /// Scores known beforehand, which the trees only correct. They are not part of the model's own scores.
    std::span<const float> offsets = {};
};

class Booster {
public:
    Booster() = default;
    /// `validation` must share the training data's bins.
    Booster(const Examples& training, const BoostingOptions& options, Random random, const Task& task = {},
            const Examples* validation = nullptr);

    /// Log-odds under the Bernoulli loss. `data` must have the bins that the model was fitted with.
    [[nodiscard]] std::vector<float> score(const BinnedData& data) const;
    [[nodiscard]] std::vector<float> score(const Matrix<float>& rows) const { return score(BinnedData(m_bins, rows)); }

    /// For each row, what each feature adds along its paths through the trees, then the constant. They sum to its
    /// score.
    [[nodiscard]] Matrix<float> contributions(const Matrix<float>& rows) const;

    /// Friedman's relative influence: each feature's share of the loss that all splits removed.
    [[nodiscard]] const std::vector<float>& influence() const { return m_influence; }
    [[nodiscard]] std::size_t treeCount() const { return m_forest.size(); }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_bins, m_base, m_forest, m_influence);
    }

private:
    std::vector<FeatureBins> m_bins;
    float m_base = 0;
    Forest m_forest;
    std::vector<float> m_influence;
};

/// The weighted mean of the squared error, or of the log loss. `scores` include any offsets.
double meanLoss(Loss loss, const Examples& examples, std::span<const float> scores);

} // namespace hashmark
