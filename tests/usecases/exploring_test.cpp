#include "ingest/demo/athlete.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "usecases/exploring.h"

namespace hashmark {

class ExploringTest : public QObject {
    Q_OBJECT

private slots:
    void ageingCurvesFindTheDemosPlantedPeaks() {
        const auto curves = ageingCurves(leagueOf(simulateDemoLeague({}).tables));
        for (const demo::Slot& slot : demo::rosterSlots()) {
            const std::vector<AgeingPoint>& curve = curves.at(slot.group);
            const AgeingPoint peak = std::ranges::max(curve, {}, &AgeingPoint::share);
            QCOMPARE(peak.share, 1.0);
            // Kickers and punters hardly age.
            if (slot.group < Group::K) {
                COMPARE_NEAR(peak.age, slot.peakAge, 1);
                QVERIFY(curve.back().share < 0.8);
            }
        }
        VERIFY_CONTAINS(describeAgeing(ageingCurves(League()).at(Group::QB), Group::QB), "Too few quarterbacks");
    }
};

HASHMARK_TEST(ExploringTest)

} // namespace hashmark

#include "exploring_test.moc"
