#include "numerics/kernels.h"
#include "numerics/logistic.h"
#include "numerics/similarity.h"
#include "numerics/statistics.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void tiesShareTheirMiddleRank() {
        const PercentileScale scale({0, 0, 0, 5, missing, 9});
        QCOMPARE(scale(0), 0.3F);
        QCOMPARE(scale(5), 0.7F);
        QCOMPARE(scale(7), 0.8F);
        QCOMPARE(scale(100), 0.9F);
        QVERIFY(!isKnown(scale(missing)));
    }

    void quantilesAreThoseOfR() { QCOMPARE(quantile(std::vector<float>{1, 2, 4, 8}, 0.9), 6.8F); }

    void similarityIsTheChiSquaredTail() {
        // Three times a chi-squared variable with 4 degrees of freedom, whose tail is (1 + x/2) exp(-x/2).
        const Similarity similarity(12, 72);
        for (const double x : {0.3, 2.0, 9.0}) {
            COMPARE_NEAR(similarity.logTail(static_cast<float>(3 * x)), std::log1p(x / 2) - x / 2, 1e-4);
        }
        QVERIFY(similarity.logTail(1000) < similarity.logTail(900));
    }

    void logisticRegressionRecoversPlantedOdds() {
        Random random(1);
        const Matrix<float> inputs = normalMatrix(20'000, 2, random);
        const auto truth = [](std::span<const float> x) { return 1 / (1 + std::exp(1 - 2 * x[0] + 0.5 * x[1])); };
        std::vector<float> outcomes(inputs.rows());
        for (std::size_t row = 0; row < inputs.rows(); ++row) {
            outcomes[row] = random.chance(truth(inputs.row(row))) ? 1 : 0;
        }
        const LogisticModel model(inputs, outcomes, 1);
        for (std::size_t row = 0; row < 20; ++row) {
            COMPARE_NEAR(model.probability(inputs.row(row)), truth(inputs.row(row)), 0.02);
        }
    }

    void kernelsEqualPlainLoopsOnEveryInstructionSet() {
        forEachInstructionSet([] {
            Random random(2);
            const Matrix<float> a = normalMatrix(13, 19, random);
            const Matrix<float> b = normalMatrix(37, 19, random);
            COMPARE_NEAR(dotProducts(a, b)(12, 36),
                         std::inner_product(a.row(12).begin(), a.row(12).end(), b.row(36).begin(), 0.0), 1e-4);
            std::vector<float> sum(19);
            weightedRowSum(b, std::vector<std::uint32_t>{3, 30}, std::vector<float>{2, -1}, sum);
            COMPARE_NEAR(sum[18], 2 * b(3, 18) - b(30, 18), 1e-5);
            std::vector<float> exponents(21, -1.5F);
            scaledExp(exponents, 2);
            COMPARE_NEAR(exponents.back(), std::exp(-3), 1e-7);
        });
    }
};

HASHMARK_TEST(StatisticsTest)

} // namespace hashmark

#include "statistics_test.moc"
