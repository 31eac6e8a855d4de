#pragma once

#include "numerics/boosting.h"
#include "numerics/network.h"
#include "numerics/standardiser.h"

/// A blend of neural networks and boosted trees that predicts many outcomes from one table, and also predicts each of
/// its own examples as if it had never seen that example's owner.
namespace hashmark {

struct Target {
    /// What it counts for in the networks' loss.
    float importance = 1;
    OutcomeKind kind = OutcomeKind::Amount;
    /// The trees' share of the blend. They cost a fit for each target, so most targets have none.
    float treeShare = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(importance, kind, treeShare);
    }
};

struct Lessons {
    /// Both may hold missing values.
    Matrix<float> inputs = {}, outcomes = {};
    std::vector<Target> targets = {};
    /// By row. Rows of one owner are held out together.
    std::vector<float> weights = {};
    std::vector<std::uint32_t> owners = {};

    /// Takes over the targets of `more`, whose columns must be the same unless either has no rows.
    void append(const Lessons& more);
};

struct EnsembleOptions {
    /// One is trained without each of this many parts of the examples.
    std::size_t networks = 5;
    /// Passes over the examples, within the limits on steps.
    double epochs = 20;
    std::size_t fewestSteps = 800;
    NetworkOptions network = {};
    BoostingOptions trees = {};
};

class Ensemble {
public:
    Ensemble() = default;
    /// There must be at least one example.
    Ensemble(const Lessons& lessons, const EnsembleOptions& options, Random random, const Task& task = {});

    [[nodiscard]] bool empty() const { return m_networks.empty(); }
    [[nodiscard]] Matrix<float> predict(const Matrix<float>& inputs) const;
    /// From the one network that never saw each row's owner, so its errors are honest and slightly larger.
    [[nodiscard]] Matrix<float> predictHeldOut(const Matrix<float>& inputs,
                                               std::span<const std::uint32_t> owners) const;

    /// Each input's share of what the trees explain.
    [[nodiscard]] std::vector<float> influence() const;
    [[nodiscard]] const Standardiser& inputScale() const { return m_inputs; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_targets, m_inputs, m_outcomes, m_networks, m_bins, m_trees);
    }

private:
    /// Divides an outcome to give it about variance 1. Zero for one that was never seen to vary.
    [[nodiscard]] float unitOf(std::size_t target) const;
    [[nodiscard]] Matrix<float> inOwnUnits(Matrix<float> outputs) const;

    std::vector<Target> m_targets;
    Standardiser m_inputs, m_outcomes;
    std::vector<Network> m_networks;
    std::vector<FeatureBins> m_bins;
    /// By target.
    std::vector<Booster> m_trees;
};

} // namespace hashmark
