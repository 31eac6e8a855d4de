#include "numerics/ensemble.h"
#include "numerics/network_kernels.h"
#include "numerics/parallel.h"
#include "numerics/statistics.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class EnsembleTest : public QObject {
    Q_OBJECT

    static float plantedAmount(std::span<const float> x) { return 40 * std::max(x[0] + 0.5F * x[1], 0.0F); }
    static float plantedChance(std::span<const float> x) { return 1 / (1 + std::exp(1 - 2 * x[2])); }

    /// An amount, a chance, and pure noise, with a fifth of the amounts missing.
    static Lessons plant(std::size_t rows, Random random) {
        Lessons lessons{normalMatrix(rows, 6, random),
                        {rows, 3},
                        {{1, OutcomeKind::Amount, 0.4F}, {3, OutcomeKind::Chance, 0.4F}, {1, OutcomeKind::Signed}}};
        for (std::size_t row = 0; row < rows; ++row) {
            const std::span<const float> x = lessons.inputs.row(row);
            lessons.outcomes(row, 0) =
                random.chance(0.2) ? missing : static_cast<float>(random.normal(plantedAmount(x), 10));
            lessons.outcomes(row, 1) = random.chance(plantedChance(x)) ? 1 : 0;
            lessons.outcomes(row, 2) = static_cast<float>(random.normal());
            lessons.weights.push_back(1);
            lessons.owners.push_back(static_cast<std::uint32_t>(row));
        }
        return lessons;
    }

    static EnsembleOptions options(double ridge) {
        return {.network = {.ridge = ridge, .inputDropout = 0},
                .trees = {.trees = 200, .depth = 3, .learningRate = 0.04}};
    }

private slots:
    void multipliesAsTheDefinitionSaysOnEveryInstructionSet() {
        Random random(1);
        const Matrix<float> left = normalMatrix(7, 12, random);
        const Matrix<float> right = normalMatrix(7, 64, random);
        forEachInstructionSet([&] {
            Matrix<float> product(12, 64);
            multiply(Strided{left.values().data(), 7, 12, 12, 1}.transposed(), right.values().data(), 64,
                     product.values().data());
            for (std::size_t cell = 0; cell < product.values().size(); ++cell) {
                double sum = 0;
                for (std::size_t k = 0; k < 7; ++k) {
                    sum += left(k, cell / 64) * right(k, cell % 64);
                }
                COMPARE_NEAR(product.values()[cell], sum, 1e-4);
            }
        });
    }

    void theActivationsSlopeIsItsFiniteDifference() {
        forEachInstructionSet([] {
            std::array<std::vector<float>, 3> around;
            for (int i = 0; i < 3 * 32; ++i) {
                around.at(static_cast<std::size_t>(i % 3))
                    .push_back(static_cast<float>(i - i % 3 - 48) / 12 + static_cast<float>(i % 3) / 100);
            }
            std::ranges::for_each(around, [](std::vector<float>& values) { activate(values); });
            std::vector<float> slopes(32, 1);
            deactivate(around[1], slopes);
            for (std::size_t i = 0; i < slopes.size(); ++i) {
                COMPARE_NEAR(slopes[i], (around[2][i] - around[0][i]) / 0.02, 1e-3);
            }
        });
    }

    void findsAPlantedAmountAndChance() {
        const Ensemble model(plant(4000, Random(2)), options(3), Random(3));
        const Matrix<float> inputs = plant(1000, Random(4)).inputs;
        const Matrix<float> predicted = model.predict(inputs);
        std::array<Moments, 3> errors;
        for (std::size_t row = 0; row < inputs.rows(); ++row) {
            errors[0].add(predicted(row, 0) - plantedAmount(inputs.row(row)));
            errors[1].add(predicted(row, 1) - plantedChance(inputs.row(row)));
            errors[2].add(predicted(row, 2));
        }
        COMPARE_NEAR(errors[0].rootMeanSquare(), 0, 4);    // The noise is 10, and the signal 26.
        COMPARE_NEAR(errors[1].rootMeanSquare(), 0, 0.05); // The chance itself varies by 0.3.
        COMPARE_NEAR(errors[2].rootMeanSquare(), 0, 0.1);
    }

    void heldOutPredictionsKnowNothingOfTheirOwnOutcomes() {
        Lessons lessons = plant(100, Random(5));
        Random random(6);
        lessons.inputs = normalMatrix(100, 60, random);
        const Ensemble model(lessons, options(0.01), Random(7));
        const std::vector<float> noise = lessons.outcomes.column(2);
        QVERIFY(correlation(model.predict(lessons.inputs).column(2), noise) > 0.8);
        COMPARE_NEAR(correlation(model.predictHeldOut(lessons.inputs, lessons.owners).column(2), noise), 0, 0.3);
    }

    void anInputThatWasNeverSeenMovesNothing() {
        Lessons lessons = plant(300, Random(8));
        const Matrix<float> later = lessons.inputs;
        for (std::size_t row = 0; row < later.rows(); ++row) {
            lessons.inputs(row, 5) = missing;
        }
        const Ensemble model(lessons, options(3), Random(9));
        QVERIFY(model.predict(later) == model.predict(lessons.inputs));
    }
};

HASHMARK_TEST(EnsembleTest)

} // namespace hashmark

#include "ensemble_test.moc"
