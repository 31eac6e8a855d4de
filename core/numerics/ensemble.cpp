#include "numerics/ensemble.h"

#include "numerics/parallel.h"

#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t binsPerInput = 32;

Booster growTrees(const Lessons& lessons, const BinnedData& data, const Matrix<float>& outcomes, std::size_t target,
                  BoostingOptions options, Random random, const Task& task) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < outcomes.rows(); ++row) {
        if (isKnown(outcomes(row, target)) && lessons.weights[row] > 0) {
            rows.push_back(row);
        }
    }
    if (static_cast<double>(rows.size()) < 4 * options.minLeafWeight) {
        return {};
    }
    if (lessons.targets[target].kind == OutcomeKind::Chance) {
        options.loss = Loss::Bernoulli;
        options.minLeafWeight /= 6;
        options.ridge /= 6;
    }
    return {{data.selectRows(rows), select(outcomes.column(target), rows), select(lessons.weights, rows)},
            options,
            random,
            task};
}

} // namespace

void Lessons::append(const Lessons& more) {
    if (!more.weights.empty()) {
        inputs.appendRows(more.inputs);
        outcomes.appendRows(more.outcomes);
        targets = more.targets;
        weights.append_range(more.weights);
        owners.append_range(more.owners);
    }
}

Ensemble::Ensemble(const Lessons& lessons, const EnsembleOptions& options, Random random, const Task& task)
    : m_targets(lessons.targets), m_outcomes(lessons.outcomes), m_networks(options.networks),
      m_trees(m_targets.size()) {
    Matrix<float> inputs;
    std::optional<BinnedData> data;
    parallelFor(2, [&](std::size_t half) {
        if (half == 0) {
            m_bins = chooseBins(lessons.inputs, binsPerInput);
            data.emplace(m_bins, lessons.inputs);
        } else {
            m_inputs = Standardiser(lessons.inputs);
            inputs = m_inputs.complete(lessons.inputs);
        }
    });
    Matrix<float> outcomes = lessons.outcomes;
    std::vector<float> importance;
    std::vector<OutcomeKind> kinds;
    for (std::size_t target = 0; target < m_targets.size(); ++target) {
        importance.push_back(m_targets[target].importance);
        kinds.push_back(m_targets[target].kind);
        for (std::size_t row = 0; row < outcomes.rows(); ++row) {
            outcomes(row, target) /= unitOf(target) > 0 ? unitOf(target) : missing;
        }
    }
    NetworkOptions network = options.network;
    const double examples = std::ranges::fold_left(lessons.weights, 0.0, std::plus{});
    network.steps = std::max(static_cast<std::size_t>(options.epochs * examples / 64), options.fewestSteps);

    const std::size_t fits = m_networks.size() + m_targets.size();
    SharedProgress progress(task, fits);
    parallelFor(fits, [&](std::size_t fit) {
        if (fit < m_networks.size()) {
            std::vector<float> weights = lessons.weights;
            for (std::size_t row = 0; row < weights.size(); ++row) {
                weights[row] *= lessons.owners[row] % m_networks.size() == fit ? 0.0F : 1.0F;
            }
            const bool isAnyLeft = std::ranges::max(weights) > 0;
            m_networks[fit] = {{inputs, outcomes, importance, kinds, isAnyLeft ? weights : lessons.weights},
                               network,
                               random.fork(fit),
                               task};
        } else if (const std::size_t target = fit - m_networks.size(); m_targets[target].treeShare > 0) {
            m_trees[target] = growTrees(lessons, *data, outcomes, target, options.trees, random.fork(fit), task);
        }
        progress.taskFor(fit).report(1, "Learning");
    });
}

float Ensemble::unitOf(std::size_t target) const {
    return m_targets[target].kind == OutcomeKind::Chance ? 1 : m_outcomes.deviation(target);
}

Matrix<float> Ensemble::inOwnUnits(Matrix<float> outputs) const {
    for (std::size_t row = 0; row < outputs.rows(); ++row) {
        for (std::size_t target = 0; target < m_targets.size(); ++target) {
            float& value = outputs(row, target);
            value = unitOf(target) > 0 ? predictionOf(m_targets[target].kind, value) * unitOf(target)
                                       : m_outcomes.mean(target);
        }
    }
    return outputs;
}

Matrix<float> Ensemble::predict(const Matrix<float>& inputs) const {
    const Matrix<float> complete = m_inputs.complete(inputs);
    Matrix<float> blend(inputs.rows(), m_targets.size());
    for (const Network& network : m_networks) {
        std::ranges::transform(
            blend.values(), network.predict(complete).values(), blend.values().begin(),
            [&](float sum, float value) { return sum + value / static_cast<float>(m_networks.size()); });
    }
    blend = inOwnUnits(std::move(blend));
    const BinnedData data(m_bins, inputs);
    for (std::size_t target = 0; target < m_targets.size(); ++target) {
        if (m_trees[target].treeCount() > 0) {
            const std::vector<float> scores = m_trees[target].score(data);
            for (std::size_t row = 0; row < scores.size(); ++row) {
                const bool isChance = m_targets[target].kind == OutcomeKind::Chance;
                const float own =
                    isChance ? predictionOf(OutcomeKind::Chance, scores[row]) : scores[row] * unitOf(target);
                blend(row, target) = std::lerp(blend(row, target), own, m_targets[target].treeShare);
            }
        }
    }
    return blend;
}

Matrix<float> Ensemble::predictHeldOut(const Matrix<float>& inputs, std::span<const std::uint32_t> owners) const {
    Matrix<float> outputs(inputs.rows(), m_targets.size());
    for (std::size_t part = 0; part < m_networks.size(); ++part) {
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < owners.size(); ++row) {
            if (owners[row] % m_networks.size() == part) {
                rows.push_back(row);
            }
        }
        const Matrix<float> own = m_networks[part].predict(m_inputs.complete(inputs.selectRows(rows)));
        for (std::size_t i = 0; i < rows.size(); ++i) {
            std::ranges::copy(own.row(i), outputs.row(rows[i]).begin());
        }
    }
    return inOwnUnits(std::move(outputs));
}

std::vector<float> Ensemble::influence() const {
    std::vector<float> shares(m_bins.size());
    for (const Booster& trees : m_trees) {
        std::ranges::transform(trees.influence(), shares, shares.begin(), std::plus());
    }
    const float total = std::ranges::fold_left(shares, std::numeric_limits<float>::min(), std::plus{});
    std::ranges::for_each(shares, [=](float& share) { share /= total; });
    return shares;
}

} // namespace hashmark
