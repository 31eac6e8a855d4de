#include "numerics/cmaes.h"
#include "tests/support/testing.h"

namespace hashmark {

class CmaesTest : public QObject {
    Q_OBJECT

    using Point = std::span<const double>;

    static double rosenbrock(Point x) {
        double sum = 0;
        for (std::size_t i = 0; i + 1 < x.size(); ++i) {
            sum += 100 * std::pow(x[i + 1] - x[i] * x[i], 2) + std::pow(1 - x[i], 2);
        }
        return sum;
    }

private slots:
    void followsRosenbrocksValley() {
        const CmaesResult result = minimise(rosenbrock, {std::vector<double>(6, -1), 0.5, 20'000}, Random(1));
        QVERIFY(result.converged);
        for (const double x : result.best) {
            COMPARE_NEAR(x, 1, 1e-6);
        }
    }

    void learnsTheShapeOfAnIllConditionedEllipsoid() {
        // Without an adapted covariance this takes millions of evaluations.
        const auto ellipsoid = [](Point x) {
            double sum = 0;
            double rotated = 0;
            for (std::size_t i = 0; i < x.size(); ++i) {
                rotated += x[i];
                sum += std::pow(1e6, static_cast<double>(i) / 7) * rotated * rotated;
            }
            return sum;
        };
        QVERIFY(minimise(ellipsoid, {std::vector<double>(8, 3), 1, 8000}, Random(2)).fitness < 1e-10);
    }

    void findsAckleysMinimumAmongLocalOnes() {
        const auto ackley = [](Point x) {
            const double waves = std::cos(2 * M_PI * x[0]) + std::cos(2 * M_PI * x[1]);
            return 20 + M_E - 20 * std::exp(-0.2 * std::hypot(x[0], x[1]) / M_SQRT2) - std::exp(waves / 2);
        };
        QVERIFY(minimise(ackley, {{9, -7}, 6, 5000}, Random(3)).fitness < 1e-6);
    }

    void keepsToItsBudgetAndNeverEndsWorseThanItsStart() {
        std::size_t calls = 0;
        const auto counted = [&](Point x) { return ++calls, rosenbrock(x); };
        const CmaesResult result = minimise(counted, {{1, 1, 1}, 2, 30}, Random(4));
        QVERIFY(calls <= 30 && !result.converged);
        QCOMPARE(result.evaluations, calls);
        QCOMPARE(result.best, (std::vector<double>{1, 1, 1}));
    }
};

HASHMARK_TEST(CmaesTest)

} // namespace hashmark

#include "cmaes_test.moc"
