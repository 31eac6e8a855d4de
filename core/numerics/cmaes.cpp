#include "numerics/cmaes.h"

#include "numerics/linear_algebra.h"

#include <numeric>

namespace hashmark {
namespace {

using Vector = std::vector<double>;

double squaredNorm(const Vector& vector) {
    return std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0);
}

/// Sets `target` to `keep * target + gain * addend`.
void blend(Vector& target, double keep, double gain, const Vector& addend) {
    std::ranges::transform(target, addend, target.begin(), [&](double a, double b) { return keep * a + gain * b; });
}

Vector parentWeights(std::size_t offspring) {
    Vector weights(offspring / 2);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] = std::log(static_cast<double>(offspring + 1) / static_cast<double>(2 * (i + 1)));
    }
    blend(weights, 1 / std::ranges::fold_left(weights, 0.0, std::plus{}), 0, weights);
    return weights;
}

/// The method's standard learning rates for a problem of `n` dimensions.
struct Rates {
    double n;
    std::size_t offspring = 4 + static_cast<std::size_t>(3 * std::log(n));
    Vector weights = parentWeights(offspring);
    double parents = 1 / squaredNorm(weights);
    double stepPath = (parents + 2) / (n + parents + 5);
    double damping = 1 + 2 * std::max(0.0, std::sqrt((parents - 1) / (n + 1)) - 1) + stepPath;
    double shapePath = (4 + parents / n) / (n + 4 + 2 * parents / n);
    double rankOne = 2 / ((n + 1.3) * (n + 1.3) + parents);
    double rankMany = std::min(1 - rankOne, 2 * (parents - 2 + 1 / parents) / ((n + 2) * (n + 2) + parents));
    double expectedNorm = std::sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n));
};

struct Offspring {
    /// A standard normal draw, and the same draw in the shape of the search distribution.
    Vector draw;
    Vector step;
    double fitness = 0;
};

/// The normal distribution that offspring are drawn from, and how it learns from the fittest.
class Distribution {
public:
    Distribution(const CmaesOptions& options, const Rates& rates)
        : m_rates(rates), m_size(options.start.size()), m_mean(options.start), m_stepSize(options.stepSize),
          m_shape(m_size, m_size), m_stepPath(m_size), m_shapePath(m_size) {
        for (std::size_t i = 0; i < m_size; ++i) {
            m_shape(i, i) = 1;
        }
        m_root = m_shape;
    }

    Offspring draw(Random& random) const {
        Offspring child{Vector(m_size), Vector(m_size)};
        std::ranges::generate(child.draw, [&] { return random.normal(); });
        for (std::size_t i = 0; i < m_size; ++i) {
            child.step[i] = std::inner_product(child.draw.begin(), child.draw.end(), m_root.row(i).begin(), 0.0);
        }
        return child;
    }

    [[nodiscard]] Vector position(const Offspring& child) const {
        Vector point = m_mean;
        blend(point, 1, m_stepSize, child.step);
        return point;
    }

    [[nodiscard]] double widestAxis() const { return m_stepSize * m_widestShapeAxis; }

    void adapt(const std::vector<Offspring>& fittestFirst) {
        const Rates& r = m_rates;
        Vector draw(m_size);
        Vector step(m_size);
        for (std::size_t k = 0; k < r.weights.size(); ++k) {
            blend(draw, 1, r.weights[k], fittestFirst[k].draw);
            blend(step, 1, r.weights[k], fittestFirst[k].step);
        }
        blend(m_mean, 1, m_stepSize, step);
        blend(m_stepPath, 1 - r.stepPath, std::sqrt(r.stepPath * (2 - r.stepPath) * r.parents), draw);
        const double pathLength = std::sqrt(squaredNorm(m_stepPath)) / r.expectedNorm;

        // While the step size is far too small, the shape must not stretch to make up for it.
        ++m_generation;
        const double warmUp = std::sqrt(1 - std::pow(1 - r.stepPath, 2 * m_generation));
        const bool stalled = pathLength / warmUp >= 1.4 + 2 / (r.n + 1);
        const double pathVariance = r.shapePath * (2 - r.shapePath);
        blend(m_shapePath, 1 - r.shapePath, stalled ? 0 : std::sqrt(pathVariance * r.parents), step);

        const double keep = 1 - r.rankOne - r.rankMany + (stalled ? r.rankOne * pathVariance : 0);
        for (std::size_t i = 0; i < m_size; ++i) {
            for (std::size_t j = 0; j < m_size; ++j) {
                double value = keep * m_shape(i, j) + r.rankOne * m_shapePath[i] * m_shapePath[j];
                for (std::size_t k = 0; k < r.weights.size(); ++k) {
                    value += r.rankMany * r.weights[k] * fittestFirst[k].step[i] * fittestFirst[k].step[j];
                }
                m_shape(i, j) = value;
            }
        }
        m_stepSize *= std::exp(r.stepPath / r.damping * (pathLength - 1));

        Eigensystem axes = eigensystem(m_shape);
        for (double& value : axes.values) {
            value = std::max(value, 1e-16 * axes.values.back());
        }
        m_root = axes.power(0.5);
        m_widestShapeAxis = std::sqrt(axes.values.back());
    }

private:
    const Rates& m_rates;
    std::size_t m_size;
    Vector m_mean;
    double m_stepSize;
    Matrix<double> m_shape;
    Matrix<double> m_root;
    double m_widestShapeAxis = 1;
    Vector m_stepPath;
    Vector m_shapePath;
    int m_generation = 0;
};

} // namespace

CmaesResult minimise(const std::function<double(std::span<const double>)>& fitness, const CmaesOptions& options,
                     Random random) {
    const Rates rates{static_cast<double>(options.start.size())};
    Distribution distribution(options, rates);
    CmaesResult result{options.start, fitness(options.start), 1};
    while (!result.converged && result.evaluations + rates.offspring <= options.maxEvaluations) {
        std::vector<Offspring> generation(rates.offspring);
        for (Offspring& child : generation) {
            child = distribution.draw(random);
            Vector point = distribution.position(child);
            child.fitness = fitness(point);
            if (child.fitness < result.fitness) {
                result.best = std::move(point);
                result.fitness = child.fitness;
            }
        }
        result.evaluations += rates.offspring;
        std::ranges::stable_sort(generation, {}, &Offspring::fitness);
        distribution.adapt(generation);
        result.converged = distribution.widestAxis() < options.tolerance;
    }
    return result;
}

} // namespace hashmark
