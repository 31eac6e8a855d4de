#include "numerics/loess.h"
#include "numerics/random.h"
#include "tests/support/testing.h"

namespace hashmark {

class LoessTest : public QObject {
    Q_OBJECT

    std::vector<float> m_x, m_y;

private slots:
    void initTestCase() {
        for (int i = 0; i < 200; ++i) {
            m_x.push_back(static_cast<float>(i * 37 % 200) / 64 + static_cast<float>(i % 7) / 256);
        }
        std::ranges::sort(m_x);
        for (int i = 0; i < 200; ++i) {
            m_y.push_back(
                static_cast<float>(std::round(64 * (std::sin(2.0 * m_x[i]) + (i * 53 % 17 - 8) / 16.0)) / 64));
        }
    }

    void agreesWithR() {
        // From loess_reference.R: the span, the place, the fit, and its standard error over the residual scale.
        const std::vector<std::array<double, 4>> expected{
            {0.1, 0.1, 0.1369798, 0.2703560},   {0.1, 1, 0.9142810, 0.2737490},   {0.1, 1.77, -0.3406276, 0.2796488},
            {0.1, 3, -0.2790224, 0.2562544},    {0.4, 0.1, 0.2463336, 0.2163913}, {0.4, 1, 0.8098945, 0.1330972},
            {0.4, 1.77, -0.3452045, 0.1330361}, {0.4, 3, -0.3608661, 0.2047150},  {1, 0.1, 0.9306587, 0.1508710},
            {1, 1, 0.3909102, 0.0842289},       {1, 1.77, -0.1519069, 0.0798561}, {1, 3, -0.9519256, 0.1475755}};
        for (const auto& [span, x, value, errorFactor] : expected) {
            const Loess::Point point = Loess(m_x, m_y).at(x, span);
            COMPARE_NEAR(point.value, value, 2e-6);
            COMPARE_NEAR(point.errorFactor, errorFactor, 2e-6);
        }
    }

    void crossValidationPrefersASpanThatFitsTheCurveAndNotTheNoise() {
        Random random(1);
        std::vector<float> noisy(m_x.size());
        std::ranges::transform(m_x, noisy.begin(),
                               [&](float x) { return static_cast<float>(random.normal(std::sin(2 * x), 0.3)); });
        const Loess loess(m_x, noisy);
        const std::vector<float> knots = loess.knots(200);
        QVERIFY(loess.crossValidatedError(knots, 0.25) < loess.crossValidatedError(knots, 1));
        QVERIFY(loess.crossValidatedError(knots, 0.25) < loess.crossValidatedError(knots, 0.025));
    }

    void averagesWhereEveryPlaceIsTheSame() {
        const std::vector<float> x(10, 2);
        const std::vector<float> y{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
        COMPARE_NEAR(Loess(x, y).at(2, 0.3).value, 5.5, 1e-9);
    }
};

HASHMARK_TEST(LoessTest)

} // namespace hashmark

#include "loess_test.moc"
