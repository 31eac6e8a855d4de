#include "football/franchise.h"
#include "football/position.h"
#include "football/stats.h"
#include "football/text.h"
#include "tests/support/testing.h"

namespace hashmark {

class VocabularyTest : public QObject {
    Q_OBJECT

private slots:
    void placesEndsAndOutsideLinebackersByTheFront() {
        const auto groupOf = [](std::string_view label, Front front) {
            return resolvePosition({.seasonLabels = {label}, .weight = 260, .front = front}).group;
        };
        QCOMPARE(groupOf("LDE", Front::FourThree), Group::Edge);
        QCOMPARE(groupOf("LDE", Front::ThreeFour), Group::DL);
        QCOMPARE(groupOf("ROLB", Front::ThreeFour), Group::Edge);
        QCOMPARE(groupOf("ROLB", Front::FourThree), Group::LB);
        QCOMPARE(groupOf("fb", Front::Unknown), Group::RB);
        QCOMPARE(groupOf("LS", Front::Unknown), Group::LS);
    }

    void sharpensABareLabelFromHistoryBeforeSize() {
        QCOMPARE(resolvePosition({.seasonLabels = {"DB"}, .previous = Role::Safety, .weight = 180}).group, Group::S);
        QCOMPARE(resolvePosition({.seasonLabels = {"DB"}, .careerLabels = {"CB"}, .weight = 220}).group, Group::CB);
        QCOMPARE(resolvePosition({.seasonLabels = {"DB"}, .previous = Role::Receiver, .weight = 215}).group, Group::S);
    }

    void followsFranchisesThatMoved() {
        QCOMPARE(*teamFromText("STL", 1985), "ARI");
        QCOMPARE(*teamFromText("stl", 2005), "LA");
        QCOMPARE(*teamFromText("HOU", 1990), "TEN");
        QCOMPARE(*teamFromText("HOU", 2005), "HOU");
        QVERIFY(!teamFromText("2TM", 2005));
    }

    void knowsTheCodesInPfrsAddresses() {
        std::string codes;
        for (const std::string_view code : split("clt rav oti htx crd ram rai sdg nwe nor gnb kan sfo tam", " ")) {
            codes += teamFromText(code, 2005).value_or("?") + " ";
        }
        QCOMPARE(codes, "IND BAL TEN HOU ARI LA LV LAC NE NO GB KC SF TB ");
    }

    void addsStintsWithoutTakingMissingForZero() {
        StatLine total;
        StatLine stint;
        total["fgm"_stat] = 3, total["fg_long"_stat] = 52, total["xpm"_stat] = 4;
        stint["fgm"_stat] = 5, stint["fg_long"_stat] = 48;
        addStint(total, stint);
        QCOMPARE(total["fgm"_stat], 8.0F);
        QCOMPARE(total["fg_long"_stat], 52.0F);
        QVERIFY(!isKnown(total["xpm"_stat]));
    }

    void writesNumbers() {
        QCOMPARE(readableNumber(-1234567.25, 1), "-1,234,567.2");
        QCOMPARE(readableNumber(-0.01, 1), "0.0");
        QCOMPARE(plainNumber(1200, 3), "1200");
        QCOMPARE(recordedFigure(7.5), "7.5");
    }
};

HASHMARK_TEST(VocabularyTest)

} // namespace hashmark

#include "vocabulary_test.moc"
