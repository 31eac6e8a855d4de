#include "numerics/boosting.h"
#include "numerics/detection.h"
#include "numerics/rates.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace hashmark {

class BoostingTest : public QObject {
    Q_OBJECT

    static std::vector<float> targetsOf(const Matrix<float>& rows,
                                        const std::function<double(std::span<const float>)>& of) {
        std::vector<float> targets(rows.rows());
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            targets[row] = static_cast<float>(of(rows.row(row)));
        }
        return targets;
    }

    static Booster fit(const Matrix<float>& rows, std::span<const float> targets, const BoostingOptions& options,
                       std::span<const float> weights = {}) {
        return {{BinnedData(chooseBins(rows, 64), rows), targets, weights}, options, Random(1)};
    }

    /// The least squared error that any one split can reach, with missing values sent either way.
    static double bestStumpError(const Matrix<float>& rows, std::span<const float> targets) {
        double best = std::numeric_limits<double>::infinity();
        for (std::size_t candidate = 0; candidate < 2 * rows.values().size(); ++candidate) {
            const std::size_t column = candidate / 2 % rows.columns();
            std::array<std::array<double, 3>, 2> sums{};
            for (std::size_t row = 0; row < rows.rows(); ++row) {
                const float value = rows(row, column);
                const bool right = isKnown(value) ? value > rows.values()[candidate / 2] : candidate % 2 == 1;
                auto& [count, sum, squares] = sums[right ? 1 : 0];
                count += 1, sum += targets[row], squares += targets[row] * targets[row];
            }
            const auto error = [](const std::array<double, 3>& s) { return s[0] > 0 ? s[2] - s[1] * s[1] / s[0] : 0; };
            best = std::min(best, error(sums[0]) + error(sums[1]));
        }
        return best / static_cast<double>(rows.rows());
    }

    static void checkStump(std::uint32_t seed) {
        Random random(seed);
        Matrix<float> rows = normalMatrix(5 + random.below(50), 1 + random.below(11), random);
        for (float& value : rows.values()) {
            value = random.chance(0.2) ? missing : std::round(3 * value);
        }
        const std::vector<float> targets = targetsOf(rows, [&](auto) { return random.normal(); });
        const Booster stump =
            fit(rows, targets,
                {.trees = 1, .depth = 1, .learningRate = 1, .rowShare = 1, .ridge = 0, .minLeafWeight = 0.5});
        const double error =
            meanLoss(Loss::Squared, {BinnedData(chooseBins(rows, 64), rows), targets}, stump.score(rows));
        RC_ASSERT(isNear(error, bestStumpError(rows, targets), 1e-4));
    }

private slots:
    void aStumpIsTheBestOfAllSplitsOnEveryInstructionSet() {
        forEachInstructionSet([] { QVERIFY(rc::check(checkStump)); });
    }

    void contributionsSumToScoresAtEveryDepthOnEveryInstructionSet() {
        Random random(2);
        Matrix<float> rows = normalMatrix(1300, 10, random);
        const std::vector<float> targets = targetsOf(rows, [](auto x) { return x[0] * x[1] + std::abs(x[9]); });
        std::ranges::replace_if(rows.values(), [&](float) { return random.chance(0.05); }, missing);
        forEachInstructionSet([&] {
            for (const std::size_t depth : {2U, 4U, 7U}) {
                const Booster model =
                    fit(rows, targets, {.trees = 15, .depth = depth, .learningRate = 0.3, .columnShare = 0.7});
                const std::vector<float> scores = model.score(rows);
                const Matrix<float> parts = model.contributions(rows);
                for (std::size_t row = 0; row < rows.rows(); ++row) {
                    COMPARE_NEAR(std::reduce(parts.row(row).begin(), parts.row(row).end()), scores[row], 1e-4);
                }
            }
        });
    }

    void recoversPlantedOddsAndWhichFeaturesMatter() {
        Random random(3);
        const Matrix<float> rows = normalMatrix(30'000, 5, random);
        const auto truth = [](std::span<const float> x) { return x[1] > 0 && x[3] > 0.5F ? 0.4 : 0.05; };
        const Booster model = fit(rows, targetsOf(rows, [&](auto x) { return random.chance(truth(x)) ? 1 : 0; }),
                                  {.loss = Loss::Bernoulli, .trees = 100, .depth = 2, .learningRate = 0.1});
        const Matrix<float> fresh = normalMatrix(2000, 5, random);
        const std::vector<float> scores = model.score(fresh);
        double error = 0;
        for (std::size_t row = 0; row < fresh.rows(); ++row) {
            error += std::abs(1 / (1 + std::exp(-scores[row])) - truth(fresh.row(row))) / 2000;
        }
        QVERIFY(error < 0.012);
        QVERIFY(model.influence()[1] + model.influence()[3] > 0.9);
        COMPARE_NEAR(std::reduce(model.influence().begin(), model.influence().end()), 1, 1e-5);
    }

    void aWeightOfTwoIsARowTwice() {
        Random random(4);
        Matrix<float> rows = normalMatrix(200, 3, random);
        std::ranges::for_each(rows.values(), [](float& value) { value = std::round(4 * value); });
        const std::vector<float> targets = targetsOf(rows, [&](auto x) { return x[0] + random.normal(); });
        std::vector<std::size_t> repeated;
        std::vector<float> weights;
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            weights.push_back(static_cast<float>(1 + row % 2));
            repeated.insert(repeated.end(), 1 + row % 2, row);
        }
        const BoostingOptions options{.trees = 5, .depth = 2, .learningRate = 0.5, .rowShare = 1};
        const std::vector<float> weighted = fit(rows, targets, options, weights).score(rows);
        const std::vector<float> doubled =
            fit(rows.selectRows(repeated), select(targets, repeated), options).score(rows);
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            COMPARE_NEAR(weighted[row], doubled[row], 1e-3);
        }
    }

    void stopsEarlyBeforeItLearnsNoise() {
        Random random(5);
        const auto noisy = [&](auto x) { return x[0] + 2 * random.normal(); };
        const Matrix<float> rows = normalMatrix(400, 6, random);
        const Matrix<float> heldRows = normalMatrix(2000, 6, random);
        const std::vector<float> targets = targetsOf(rows, noisy);
        const std::vector<float> heldTargets = targetsOf(heldRows, noisy);
        const BinnedData data(chooseBins(rows, 64), rows);
        const BinnedData heldData(data.features(), heldRows);
        const Examples held{heldData, heldTargets};
        const BoostingOptions options{.trees = 1000, .learningRate = 0.05};
        const Booster stopped({data, targets}, options, Random(1), {}, &held);
        QVERIFY(stopped.treeCount() >= 10 && stopped.treeCount() < 150);
        QVERIFY(meanLoss(Loss::Squared, held, stopped.score(heldData)) <
                0.9 * meanLoss(Loss::Squared, held, fit(rows, targets, options).score(heldData)));
    }

    void thresholdsFollowTheGoalOrFallBack() {
        const DetectionCurve curve(std::vector<float>{9, 8, 7, 6, 6, 4, 3, 2},
                                   std::vector<float>{0, 1, 1, 1, 0, 0, 1, 0});
        COMPARE_NEAR(curve.auc(), 9.5 / 16, 1e-12);
        QCOMPARE(curve.at(6.5).hits, 2.0);
        QCOMPARE(curve.at(6.5).falseAlarms, 1.0);
        QCOMPARE(curve.choose(0.41, 0.05).threshold, 6.0F);
        QCOMPARE(curve.choose(0.15, 0.05).threshold, 7.0F);
        QCOMPARE(curve.choose(0.15, 0.9).threshold, 3.0F);
    }

    void ratesAgreeWithR() {
        // qgamma(c(0.1, 0.9), 25 + 30, 25 + 20), and 2 * ppois(29, 20, lower.tail = FALSE).
        const RateRatio ratio = shrunkRatio(30, 20, 0.2);
        COMPARE_NEAR(ratio.low, 1.016345, 1e-3);
        COMPARE_NEAR(ratio.high, 1.437613, 1e-3);
        COMPARE_NEAR(chanceOfSoExtreme(30, 20), 0.04363644, 1e-7);
    }
};

HASHMARK_TEST(BoostingTest)

} // namespace hashmark

#include "boosting_test.moc"
