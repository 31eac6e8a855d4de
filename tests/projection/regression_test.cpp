#include "projection/calibration.h"
#include "projection/paper/metric.h"
#include "projection/paper/regression.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class RegressionTest : public QObject {
    Q_OBJECT

private slots:
    void recoversPlantedCoefficientsPastMissingOutcomes() {
        Random random(1);
        const std::vector terms{normalMatrix(3000, 2, random), normalMatrix(3000, 2, random)};
        Matrix<float> outcomes(3000, 2);
        for (std::size_t row = 0; row < outcomes.rows(); ++row) {
            outcomes(row, 0) = 0.2F + 0.7F * terms[0](row, 0) - 0.3F * terms[1](row, 0);
            outcomes(row, 1) = row % 2 == 0 ? missing : terms[1](row, 1);
        }
        NeighbourRegression regression;
        regression.fit(terms, outcomes);
        const std::array expected{0.2, 0.0, 0.7, 0.0, -0.3, 1.0};
        for (std::size_t i = 0; i < expected.size(); ++i) {
            COMPARE_NEAR(regression.phi.values()[i], expected[i], 2e-3);
        }
    }

    void weighsTheFeatureThatPredicts() {
        Random random(2);
        const Matrix<float> features = normalMatrix(2000, 3, random);
        Matrix<float> futures(2000, 1);
        std::ranges::copy(features.column(1), futures.values().begin());
        const Metric metric{featureRelevance(features, futures, random), 8};
        COMPARE_NEAR(metric.relevance[1], 1, 1e-3);
        COMPARE_NEAR(metric.relevance[0], 0, 0.05);
        COMPARE_NEAR(metric.weights()[1], 4, 0.2);
        COMPARE_NEAR(metric.weights()[0] * metric.weights()[1] * metric.weights()[2], 1, 1e-5);
    }

    void calibrationGivesTheMeanOfSkewedOutcomesNotTheirMedian() {
        Random random(3);
        std::vector<CalibrationCase> cases(20'000);
        for (CalibrationCase& entry : cases) {
            const double rank = random.uniform();
            entry = {static_cast<float>(rank), static_cast<float>(-1000 * rank * std::log(random.uniform())), 10};
        }
        // Exponential with a mean of 500.
        const StatForecast forecast = Calibration("rec_yds"_stat, cases, 0).at(0.5);
        COMPARE_NEAR(forecast.mean, 500, 1.5 * forecast.meanMargin);
        QVERIFY(forecast.meanMargin < 30);
        COMPARE_NEAR(forecast.total[P50], 500 * std::log(2), 70);
        COMPARE_NEAR(forecast.total[P90], 500 * std::log(10), 200);
        COMPARE_NEAR(forecast.perGame[P50], forecast.total[P50] / 10, 1e-3);
    }
};

HASHMARK_TEST(RegressionTest)

} // namespace hashmark

#include "regression_test.moc"
