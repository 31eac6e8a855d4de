#include "numerics/network.h"

#include "numerics/cache.h"
#include "numerics/logistic.h"
#include "numerics/network_kernels.h"

#include <numbers>
#include <numeric>

namespace hashmark {
namespace {

constexpr std::size_t batchRows = 64;

Strided viewOf(const Matrix<float>& matrix) {
    return {matrix.values().data(), matrix.rows(), matrix.columns(), matrix.columns(), 1};
}

} // namespace

/// Adam's memory of one matrix of parameters.
struct Optimiser {
    explicit Optimiser(const Matrix<float>& shape)
        : gradient(shape.rows(), shape.columns()), first(gradient), second(gradient) {}

    void apply(AdamStep step, Matrix<float>& weights) {
        adamUpdate(step, gradient.values(), first.values(), second.values(), weights.values());
    }

    Matrix<float> gradient, first, second;
};

float predictionOf(OutcomeKind kind, float output) {
    if (kind == OutcomeKind::Amount) {
        return (output + std::sqrt(output * output + 0.5F)) / 2;
    }
    return kind == OutcomeKind::Chance ? 1 / (1 + std::exp(-output)) : output;
}

class NetworkTrainer {
public:
    NetworkTrainer(Network& network, const NetworkExamples& examples, const NetworkOptions& options, Random& random)
        : m_network(network), m_examples(examples), m_options(options), m_random(random), m_units(network.emptyBatch()),
          m_errors(m_units), m_weights(network.m_layers.begin(), network.m_layers.end()),
          m_biases(network.m_biases.begin(), network.m_biases.end()), m_masks(maskCount + examples.inputs.columns()) {
        const double examplesInAll = std::ranges::fold_left(examples.weights, 0.0, std::plus{});
        m_penalty = static_cast<float>(options.ridge * batchRows / examplesInAll);
        const auto kept = static_cast<float>(1 - options.inputDropout);
        std::ranges::generate(m_masks, [&] { return random.chance(kept) ? 1 / kept : 0; });
    }

    void step(std::size_t index) {
        for (std::size_t i = 0; i < batchRows; ++i) {
            m_rows[i] = nextRow();
            const std::span<const float> inputs = m_examples.inputs.row(m_rows[i]);
            std::ranges::transform(inputs, std::span(m_masks).subspan(m_random.below(maskCount)),
                                   m_units.front().row(i).begin(), std::multiplies());
        }
        m_network.forward(m_units);
        measureErrors();

        const auto steps = static_cast<double>(index + 1);
        const double progress = static_cast<double>(index) / static_cast<double>(m_options.steps);
        const auto rate = static_cast<float>(m_options.learningRate * std::min(steps / 30, 1.0) *
                                             (1 + std::cos(std::numbers::pi * progress)) / 2);
        const auto correction = static_cast<float>(1 / (1 - std::pow(0.99, steps)));
        for (std::size_t layer = m_weights.size(); layer-- > 0;) {
            propagateBack(layer);
            m_weights[layer].apply({rate, m_penalty, correction}, m_network.m_layers[layer]);
            m_biases[layer].apply({rate, 0, correction}, m_network.m_biases[layer]);
        }
    }

private:
    static constexpr std::size_t maskCount = 4096;

    /// Goes through the rows in shuffled rounds, each as often as its weight says, which is steadier than drawing.
    std::size_t nextRow() {
        while (m_round.empty()) {
            for (std::size_t row = 0; row < m_examples.weights.size(); ++row) {
                m_round.insert(m_round.end(), static_cast<std::size_t>(m_examples.weights[row] + m_random.uniform()),
                               row);
            }
            std::ranges::shuffle(m_round, m_random.engine());
        }
        const std::size_t row = m_round.back();
        m_round.pop_back();
        // The table is far larger than the cache, and waiting for each row would take a third of the time.
        constexpr std::size_t rowsAhead = 8;
        if (m_round.size() >= rowsAhead) {
            const std::size_t coming = m_round[m_round.size() - rowsAhead];
            prefetch(m_examples.inputs.row(coming));
            prefetch(m_examples.targets.row(coming));
        }
        return row;
    }

    void measureErrors() {
        for (std::size_t i = 0; i < batchRows; ++i) {
            const std::span<const float> targets = m_examples.targets.row(m_rows[i]);
            const std::span<const float> outputs = m_units.back().row(i);
            const std::span<float> errors = m_errors.back().row(i);
            for (std::size_t j = 0; j < targets.size(); ++j) {
                const float error =
                    (predictionOf(m_examples.kinds[j], outputs[j]) - targets[j]) * m_examples.importance[j];
                errors[j] = std::isnan(error) ? 0 : error;
            }
        }
    }

    void propagateBack(std::size_t layer) {
        const Matrix<float>& errors = m_errors[layer + 1];
        multiply(viewOf(m_units[layer]).transposed(), errors.values().data(), errors.columns(),
                 m_weights[layer].gradient.values().data());
        const std::span<float> bias = m_biases[layer].gradient.values();
        std::ranges::fill(bias, 0.0F);
        for (std::size_t i = 0; i < batchRows; ++i) {
            std::ranges::transform(bias, errors.row(i), bias.begin(), std::plus());
        }
        if (layer == 0) {
            return;
        }
        const Matrix<float>& weights = m_network.m_layers[layer];
        m_transposed.resize(weights.values().size());
        for (std::size_t row = 0; row < weights.rows(); ++row) {
            for (std::size_t column = 0; column < weights.columns(); ++column) {
                m_transposed[column * weights.rows() + row] = weights(row, column);
            }
        }
        multiply(viewOf(errors), m_transposed.data(), weights.rows(), m_errors[layer].values().data());
        deactivate(m_units[layer].values(), m_errors[layer].values());
    }

    Network& m_network;
    const NetworkExamples& m_examples;
    const NetworkOptions& m_options;
    Random& m_random;
    std::vector<Matrix<float>> m_units, m_errors;
    std::vector<Optimiser> m_weights, m_biases;
    /// Any stretch of these is one example's dropout.
    std::vector<float> m_masks;
    float m_penalty = 0;
    std::vector<float> m_transposed;
    std::vector<std::size_t> m_round;
    std::array<std::size_t, batchRows> m_rows{};
};

Network::Network(const NetworkExamples& examples, const NetworkOptions& options, Random random, const Task& task)
    : m_outputs(examples.targets.columns()) {
    Matrix<float>& first =
        m_layers.emplace_back(roundUp(examples.inputs.columns(), 4), roundUp(options.hiddenUnits, layerMultiple));
    const double spread = 1 / std::sqrt(static_cast<double>(first.rows()));
    std::ranges::generate(first.values(), [&] { return static_cast<float>(random.normal(0, spread)); });
    const std::size_t hidden = m_biases.emplace_back(1, first.columns()).columns();
    m_biases.emplace_back(1, m_layers.emplace_back(hidden, roundUp(m_outputs, layerMultiple)).columns());
    for (std::size_t target = 0; target < m_outputs; ++target) {
        // A rare event would otherwise take most of training to reach its own level.
        double sum = 0.5;
        double count = 1;
        for (std::size_t row = 0; row < examples.targets.rows() && examples.kinds[target] == OutcomeKind::Chance;
             ++row) {
            if (const float outcome = examples.targets(row, target); isKnown(outcome)) {
                sum += examples.weights[row] * outcome;
                count += examples.weights[row];
            }
        }
        m_biases.back()(0, target) = static_cast<float>(logit(sum / count));
    }
    NetworkTrainer trainer(*this, examples, options, random);
    for (std::size_t step = 0; step < options.steps; ++step) {
        task.throwIfCancelled();
        trainer.step(step);
    }
}

std::vector<Matrix<float>> Network::emptyBatch() const {
    std::vector<Matrix<float>> units{{batchRows, m_layers.front().rows()}};
    for (const Matrix<float>& layer : m_layers) {
        units.emplace_back(batchRows, layer.columns());
    }
    return units;
}

void Network::forward(std::vector<Matrix<float>>& units) const {
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        Matrix<float>& next = units[layer + 1];
        multiply(viewOf(units[layer]), m_layers[layer].values().data(), next.columns(), next.values().data());
        for (std::size_t i = 0; i < batchRows; ++i) {
            std::ranges::transform(next.row(i), m_biases[layer].values(), next.row(i).begin(), std::plus());
        }
        if (layer + 1 < m_layers.size()) {
            activate(next.values());
        }
    }
}

Matrix<float> Network::predict(const Matrix<float>& inputs) const {
    Matrix<float> outputs(inputs.rows(), m_outputs);
    std::vector<Matrix<float>> units = emptyBatch();
    for (std::size_t first = 0; first < inputs.rows(); first += batchRows) {
        const std::size_t count = std::min(batchRows, inputs.rows() - first);
        for (std::size_t i = 0; i < count; ++i) {
            std::ranges::copy(inputs.row(first + i), units.front().row(i).begin());
        }
        forward(units);
        for (std::size_t i = 0; i < count; ++i) {
            std::ranges::copy(units.back().row(i).first(m_outputs), outputs.row(first + i).begin());
        }
    }
    return outputs;
}

} // namespace hashmark
