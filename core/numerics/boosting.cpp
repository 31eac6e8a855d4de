#include "numerics/boosting.h"

#include "numerics/logistic.h"
#include "numerics/tree_grower.h"

#include <numeric>
#include <optional>

namespace hashmark {
namespace {

constexpr std::size_t treesBetweenChecks = 10;

std::vector<float> padded(std::span<const float> values, float whenEmpty, const BinnedData& data) {
    std::vector<float> result(data.paddedRows());
    std::fill_n(result.begin(), data.rows(), whenEmpty);
    std::ranges::copy(values, result.begin());
    return result;
}

/// The constant that best corrects the offsets, by Newton's method.
float bestConstant(Loss loss, std::span<const float> offsets, std::span<const float> targets,
                   std::span<const float> weights) {
    constexpr int maxSteps = 12;
    double constant = 0;
    for (int step = 0; step < maxSteps; ++step) {
        double gradient = 0;
        double curvature = 1e-9;
        for (std::size_t row = 0; row < offsets.size(); ++row) {
            const double predicted =
                loss == Loss::Bernoulli ? logistic(offsets[row] + constant) : offsets[row] + constant;
            gradient += weights[row] * (targets[row] - predicted);
            curvature += weights[row] * (loss == Loss::Bernoulli ? predicted * (1 - predicted) : 1);
        }
        const double change =
            loss == Loss::Bernoulli ? std::clamp(gradient / curvature, -2.0, 2.0) : gradient / curvature;
        constant += change;
        if (loss == Loss::Squared || std::abs(change) < 1e-4) {
            break;
        }
    }
    return static_cast<float>(constant);
}

void shift(std::span<float> scores, float constant) {
    std::ranges::for_each(scores, [=](float& score) { score += constant; });
}

/// Follows the loss on held-out examples as trees are added.
class EarlyStopping {
public:
    EarlyStopping(const Examples& examples, const BoostingOptions& options, float base)
        : m_examples(examples), m_options(options), m_scores(padded(examples.offsets, 0, examples.data)) {
        shift(m_scores, base);
        m_bestLoss = meanLoss(options.loss, examples, m_scores);
    }

    bool shouldStop(const Forest& forest) {
        addLeaves(forest, std::exchange(m_treesSeen, forest.size()), m_examples.data, m_scores);
        if (const double loss = meanLoss(m_options.loss, m_examples, m_scores); loss < m_bestLoss) {
            m_bestLoss = loss;
            m_bestTrees = forest.size();
        }
        return forest.size() >= m_bestTrees + m_options.patience;
    }

    [[nodiscard]] std::size_t bestTrees() const { return m_bestTrees; }

private:
    const Examples& m_examples;
    const BoostingOptions& m_options;
    std::vector<float> m_scores;
    double m_bestLoss = 0;
    std::size_t m_bestTrees = 0;
    std::size_t m_treesSeen = 0;
};

} // namespace

Booster::Booster(const Examples& training, const BoostingOptions& options, Random random, const Task& task,
                 const Examples* validation)
    : m_bins(training.data.features()), m_forest{std::max(options.depth, Forest::minDepth)},
      m_influence(m_bins.size()) {
    const BinnedData& data = training.data;
    const std::vector<float> targets = padded(training.targets, 0, data);
    const std::vector<float> weights = padded(training.weights, 1, data);
    std::vector<float> scores = padded(training.offsets, 0, data);
    m_base = bestConstant(options.loss, scores, targets, weights);
    shift(scores, m_base);

    std::optional<EarlyStopping> stopping;
    if (validation != nullptr) {
        stopping.emplace(*validation, options, m_base);
    }
    TreeGrower grower(data, options);
    std::vector<float> scratch(2 * scores.size());
    std::vector<PackedSlopes> slopes(scores.size());
    Matrix<float> gains(options.trees, m_bins.size());
    for (std::size_t tree = 0; tree < options.trees; ++tree) {
        task.throwIfCancelled();
        grower.grow(slopes, packSlopes(options.loss, scores, targets, weights, scratch, slopes), random, m_forest,
                    gains.row(tree));
        addLeaves(m_forest, tree, data, scores);
        const bool isCheck = (tree + 1) % treesBetweenChecks == 0 || tree + 1 == options.trees;
        if (stopping && isCheck && stopping->shouldStop(m_forest)) {
            break;
        }
    }
    m_forest.resize(stopping ? stopping->bestTrees() : options.trees);

    for (std::size_t tree = 0; tree < m_forest.size(); ++tree) {
        std::ranges::transform(m_influence, gains.row(tree), m_influence.begin(), std::plus());
    }
    const float total = std::ranges::fold_left(m_influence, std::numeric_limits<float>::min(), std::plus{});
    std::ranges::for_each(m_influence, [=](float& share) { share /= total; });
}

std::vector<float> Booster::score(const BinnedData& data) const {
    std::vector<float> scores(data.paddedRows(), m_base);
    addLeaves(m_forest, 0, data, scores);
    scores.resize(data.rows());
    return scores;
}

Matrix<float> Booster::contributions(const Matrix<float>& rows) const {
    const BinnedData data(m_bins, rows);
    Matrix<double> result(rows.rows(), m_bins.size() + 1);
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        double& constant = result.row(row).back() = m_base;
        for (std::size_t tree = 0; tree < m_forest.size(); ++tree) {
            const float* values = m_forest.valuesOf(tree);
            for (std::size_t node = m_forest.leafOf(tree, data, row); node > 1; node /= 2) {
                result(row, data.featureOf(m_forest.splitsOf(tree)[node / 2].column)) +=
                    values[node] - values[node / 2];
            }
            constant += values[1];
        }
    }
    return Matrix<float>(result);
}

double meanLoss(Loss loss, const Examples& examples, std::span<const float> scores) {
    double sum = 0;
    double totalWeight = 0;
    for (std::size_t row = 0; row < examples.targets.size(); ++row) {
        const double weight = examples.weights.empty() ? 1 : examples.weights[row];
        const float score = scores[row];
        const float target = examples.targets[row];
        sum += weight * (loss == Loss::Squared
                             ? (score - target) * (score - target)
                             : std::max(score, 0.0F) + std::log1p(std::exp(-std::abs(score))) - target * score);
        totalWeight += weight;
    }
    return sum / totalWeight;
}

} // namespace hashmark
