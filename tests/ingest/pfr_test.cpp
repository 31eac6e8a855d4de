#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"

namespace hashmark {

class PfrTest : public QObject {
    Q_OBJECT

    static constexpr const char* rushing = ",,,,,Games,Games,Rushing,Rushing,Rushing,Receiving,Receiving,Receiving\n"
                                           "Rk,,Tm,Age,Pos,G,GS,Att,Yds,TD,Rec,Yds,TD\n"
                                           "1,Abe Able*+\\AbleAb00,SDG,26,RB,16,16,300,1500,13,50,400,1\n"
                                           "Rk,,Tm,Age,Pos,G,GS,Att,Yds,TD,Rec,Yds,TD\n"
                                           "2,Bo Baker*,2TM,24,rb,15,4,100,420,2,10,70,0\n"
                                           "2,Bo Baker,OAK,24,rb,5,0,20,100,0,1,7,0\n"
                                           "2,Bo Baker,NWE,24,rb,10,4,80,320,2,9,63,0\n";

private slots:
    void readsTwoHeaderRowsMarksAndIds() {
        const Imported db({rushing}, {.season = 2014});
        QCOMPARE(db.reports[0].skipped.count, 0U);
        QCOMPARE(db.of("AbleAb00", 2014, "name"), "Abe Able");
        QCOMPARE(db.of("AbleAb00", 2014, "team"), "LAC");
        QCOMPARE(db.of("AbleAb00", 2014, "rush_yds"), "1500");
        QCOMPARE(db.of("AbleAb00", 2014, "rec_yds"), "400");
        QCOMPARE(db.of("AbleAb00", 2014, "all_pro"), "1");
        QCOMPARE(db.of("AbleAb00", 2014, "pass_yds"), "");
    }

    void aTradedPlayerCountsOnce() {
        const Imported db({rushing}, {.season = 2014});
        QCOMPARE(db.of("Bo Baker", 2014, "rush_yds"), "420");
        QCOMPARE(db.of("Bo Baker", 2014, "team"), "NE");
        QCOMPARE(db.of("Bo Baker", 2014, "pro_bowl"), "1");
        QCOMPARE(db.of("Bo Baker", 2014, "all_pro"), "0");
    }

    void tellsSackYardsFromPassingYardsBesideAMangledRecord() {
        const Imported db({"Rk,Player,Tm,Age,Pos,G,GS,QBrec,Cmp,Att,Yds,TD,Int,Sk,Yds\n"
                           "1,Cy Cole,KAN,30,QB,16,16,4/12/2000,400,600,4500,30,12,40,260\n"},
                          {.season = 2015});
        QCOMPARE(db.of("Cy Cole", 2015, "pass_yds"), "4500");
        QCOMPARE(db.of("Cy Cole", 2015, "pass_sack_yds"), "260");
        QCOMPARE(db.of("Cy Cole", 2015, "pass_int"), "12");
        QCOMPARE(db.of("Cy Cole", 2015, "def_int"), "");
    }

    void refusesAmbiguousHeadingsOutOfTheirOrder() {
        const Imported db({"Player,Tm,Age,G,Yds,Att,Cmp\nCy Cole,KAN,30,16,4500,600,400\n"}, {.season = 2015});
        VERIFY_CONTAINS(db.reports[0].note, "have been moved");
    }

    void asksForWhatTheFileLeavesOut() {
        const Imported db(
            {"No.,Player,Age,Pos,G,GS,AV\n12,Cy Cole,30,QB,16,16,14\n", "Season,Age,Team,G\n2015,30,KAN,16\n"});
        QCOMPARE(db.reports[0].result, FileReport::Result::Refused);
        QVERIFY(db.reports[0].lacking.season && db.reports[0].lacking.team && !db.reports[0].lacking.player);
        QVERIFY(db.reports[1].lacking.player && !db.reports[1].lacking.season);
    }

    void aNameAloneJoinsNobody() {
        const std::string known = "player_id,season,name,games,team,age\nColeCy00,2014,Cy Cole,16,KC,29\n";
        const auto playersAfter = [&](const std::string& row) {
            return Imported({"Rk,Player,Tm,Age,G\n" + row, known}, {.season = 2015}).data().league.players().size();
        };
        QCOMPARE(playersAfter("1,Cy Cole,DEN,30,16\n"), 1U);
        QCOMPARE(playersAfter("1,Cy Cole,DEN,23,16\n"), 2U);
        QCOMPARE(playersAfter("1,Cy Cole,DEN,,16\n"), 2U);
    }

    void aTableSavedInMidseasonYieldsToTheWholeSeason() {
        const std::string early = "Rk,Player,Tm,Age,G,Rec,Yds\n1,Abe Able\\AbleAb00,KAN,24,3,15,180\n";
        const Imported withPfr({early, "Rk,Player,Tm,Age,G,RecTD\n1,Abe Able\\AbleAb00,KAN,24,17,8\n"},
                               {.season = 2023});
        QCOMPARE(withPfr.of("Abe Able", 2023, "games"), "17");
        QCOMPARE(withPfr.of("Abe Able", 2023, "rec_yds"), "");
        const Imported withWeeks({early, nflverse::release().at("/players/players.csv.gz"), nflverse::weeks(18)},
                                 {.season = 2023});
        QCOMPARE(withWeeks.of("Abe Able", 2023, "rec_yds"), "1020");
    }

    void itsFiguresOutrankNflversesInEitherOrder() {
        std::vector<std::string> files{nflverse::release().at("/players/players.csv.gz"), nflverse::weeks(18),
                                       "Rk,Player,Tm,Age,G,Rec,Yds\n1,Abe Able\\AbleAb00,KAN,24,17,86,1031\n"};
        for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(files)) {
            const Imported db(files, {.season = 2023});
            QCOMPARE(db.of("Abe Able", 2023, "rec_yds"), "1031");
            QCOMPARE(db.of("Abe Able", 2023, "targets"), "136");
        }
    }
};

HASHMARK_TEST(PfrTest)

} // namespace hashmark

#include "pfr_test.moc"
