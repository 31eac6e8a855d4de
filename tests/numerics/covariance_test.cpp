#include "numerics/covariance.h"
#include "numerics/imputer.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

namespace hashmark {

class CovarianceTest : public QObject {
    Q_OBJECT

    /// Unit variances, and a correlation of 0.8 between the first two of three columns.
    static Matrix<float> correlated(Random& random) {
        Matrix<float> data = normalMatrix(3000, 3, random);
        for (std::size_t row = 0; row < data.rows(); ++row) {
            data(row, 1) = 0.8F * data(row, 0) + 0.6F * data(row, 1);
        }
        return data;
    }

    static double squaredLength(const Whitening& whitening, std::array<float, 3> step) {
        Matrix<float> point(1, 3);
        std::ranges::transform(step, whitening.centre, point.values().begin(), std::plus());
        const Matrix<float> white = whitening.apply(point);
        return std::inner_product(white.values().begin(), white.values().end(), white.values().begin(), 0.0);
    }

private slots:
    void ignoresPlantedOutliers() {
        Random random(1);
        Matrix<float> data = correlated(random);
        for (std::size_t row = 0; row < data.rows(); row += 5) {
            data(row, 0) += 8;
            data(row, 1) -= 8;
        }
        const Whitening whitening = robustWhitening(data, 1000, random);
        COMPARE_NEAR(whitening.centre[0], 0, 0.1);
        // The clean data has variances of 1.8 and 0.2 along these two diagonals.
        COMPARE_NEAR(squaredLength(whitening, {1, -1, 0}) / squaredLength(whitening, {1, 1, 0}), 9, 1.3);
    }

    void staysFiniteWhenMostRowsLieOnAPlane() {
        Random random(2);
        Matrix<float> data = normalMatrix(2000, 3, random);
        for (std::size_t row = 100; row < data.rows(); ++row) {
            data(row, 2) = 0;
        }
        const Whitening whitening = robustWhitening(data, 10, random);
        COMPARE_NEAR(squaredLength(whitening, {0, 0, 1}) / squaredLength(whitening, {1, 0, 0}), 9.5, 0.6);
    }

    void imputesTheConditionalMeanAndVariance() {
        Random random(3);
        const Imputer imputer(correlated(random));
        Matrix<float> row(1, 3, 2);
        row(0, 1) = missing;
        const Matrix<float> variances = imputer.fill(row);
        COMPARE_NEAR(row(0, 1), 1.6, 0.08);
        COMPARE_NEAR(variances(0, 1), 0.36, 0.03);
        QCOMPARE(row(0, 0), 2.0F);
        QCOMPARE(variances(0, 0), 0.0F);
    }
};

HASHMARK_TEST(CovarianceTest)

} // namespace hashmark

#include "covariance_test.moc"
