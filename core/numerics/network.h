#pragma once

#include "numerics/matrix.h"
#include "numerics/random.h"
#include "numerics/task.h"

/// A small neural network that learns many noisy outcomes at once, so that each borrows strength from the others.
namespace hashmark {

enum class OutcomeKind : std::uint8_t {
    /// Never much below zero. Its prediction bends toward zero, so that small amounts scale instead of adding.
    Amount,
    Signed,
    /// 0 or 1.
    Chance,
};

/// The prediction that an output stands for.
float predictionOf(OutcomeKind kind, float output);

struct NetworkOptions {
    std::size_t hiddenUnits = 64;
    std::size_t steps = 1000;
    double learningRate = 0.004;
    /// The penalty on squared weights, against the loss summed over all examples.
    double ridge = 100;
    /// The chance that an input is hidden from one example in one step.
    double inputDropout = 0.04;
};

/// Inputs should have about mean 0, and both they and targets other than chances about variance 1.
struct NetworkExamples {
    const Matrix<float>& inputs;
    /// A missing target teaches nothing.
    const Matrix<float>& targets;
    /// By target: what its loss counts for.
    std::span<const float> importance;
    std::span<const OutcomeKind> kinds;
    /// By row: how often it is drawn. Zero leaves it out, and some row must have more.
    std::span<const float> weights;
};

class Network {
public:
    Network() = default;
    Network(const NetworkExamples& examples, const NetworkOptions& options, Random random, const Task& task = {});

    /// The outputs, from which `predictionOf` gives the predictions.
    [[nodiscard]] Matrix<float> predict(const Matrix<float>& inputs) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(m_outputs, m_layers, m_biases);
    }

private:
    friend class NetworkTrainer;

    /// Fills each batch of units from the one before it. The first holds the inputs.
    void forward(std::vector<Matrix<float>>& units) const;
    [[nodiscard]] std::vector<Matrix<float>> emptyBatch() const;

    std::size_t m_outputs = 0;
    /// A row of weights for each unit of the layer before, and one row of biases.
    std::vector<Matrix<float>> m_layers, m_biases;
};

} // namespace hashmark
