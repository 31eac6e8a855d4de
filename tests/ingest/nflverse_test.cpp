#include "tests/support/nflverse_files.h"
#include "tests/support/testing.h"

#include <set>

namespace hashmark {

class NflverseTest : public QObject {
    Q_OBJECT

    static std::string players(const std::string& rows) { return nflverse::playersHeader + rows; }
    static std::string weeks(const std::string& rows) { return nflverse::weeksHeader + rows; }
    static std::string snaps(const std::string& rows) { return nflverse::snapsHeader + rows; }
    static std::string roster(const std::string& rows) { return nflverse::rosterHeader + rows; }

private slots:
    void oldAndOddTeamCodesAreOneFranchise() {
        const Imported db(
            {nflverse::scheduleHeader + std::string("2015_01_SD_STL,2015,REG,1,2015-09-13,SD,10,STL,20\n"),
             weeks("00-0090001,,Abe Able,WR,2015,1,REG,LAC,0,0,5,8,60\n"),
             snaps("2015,REG,1,Cy Cole,ColeCy00,T,SL,60,1,0,0\n2015,REG,1,Di Dunn,DunnDi00,T,ARZ,60,1,0,0\n"
                   "2015,REG,1,Ed Eno,EnoxEd00,T,AZ,60,1,0,0\n")});
        QCOMPARE(db.data().league.findTeam(db.of("Abe Able", 2015, "team"), 2015)->pointsFor, 10);
        QCOMPARE(db.of("Cy Cole", 2015, "team"), "LA");
        QCOMPARE(db.of("Di Dunn", 2015, "team"), "ARI");
        QCOMPARE(db.of("Ed Eno", 2015, "team"), "ARI");
    }

    void namesakesStayApart() {
        const Imported db(
            {players("00-0090001,Mo Able,AbleMo00,1996-05-18,SAF,70,205\n"
                     "00-0090002,Mo Able,AbleMo01,1998-08-12,G,77,330\n"),
             weeks("00-0090003,M.Able,Max Able,WR,2020,1,REG,NO,0,0,9,9,100\n"
                   "00-0090004,M.Able,Mel Able,WR,2020,1,REG,NO,0,0,1,1,7\n"),
             snaps("2020,REG,1,Mo Able,AbleMo00,SAF,TB,0,0,50,1\n2020,REG,1,Mo Able,AbleMo01,G,TB,60,1,0,0\n")});
        QCOMPARE(db.of("00-0090001", 2020, "group"), "S");
        QCOMPARE(db.of("00-0090002", 2020, "group"), "OL");
        QCOMPARE(db.of("Max Able", 2020, "rec_yds"), "100");
        QCOMPARE(db.of("Mel Able", 2020, "rec_yds"), "7");
    }

    void aRostersPfrIdIsNotBelieved() {
        const Imported db({roster("2020,KC,WR,WR,ACT,Abe Able,00-0090001,AbleAb99,2\n"),
                           players("00-0090001,Abe Able,AbleAb00,1996-05-18,WR,70,205\n"),
                           weeks("00-0090001,,Abe Able,WR,2020,1,REG,KC,0,0,5,8,60\n")});
        QCOMPARE(db.of("Abe Able", 2020, "pfr_id"), "AbleAb00");
    }

    void aPickWithoutAGsisIdIsStillDraftedAndHisCareerTotalsAreNotRead() {
        const Imported db({"season,round,pick,team,gsis_id,pfr_player_id,pfr_player_name,w_av,games\n"
                           "2020,1,9,JAX,,AbleAb00,Abe Able,77,90\n2020,1,10,CLE,0,BakeBo00,Bo Baker,3,9\n",
                           players("00-0090001,Abe Able,AbleAb00,1996-05-18,WR,70,205\n"),
                           weeks("00-0090001,,Abe Able,WR,2020,1,REG,JAX,0,0,5,8,60\n")});
        QCOMPARE(db.data().identify("Abe Able").bio.draftPick, 9);
        QCOMPARE(db.of("Abe Able", 2020, "games"), "1");
        QCOMPARE(db.of("Abe Able", 2020, "av"), "");
    }

    void aNamesakesDrillsAreNotHisAndHisLaterDraftIs() {
        const Imported db(
            {"season,draft_year,pfr_id,player_name,pos,school,ht,wt,forty\n"
             "2013,2019,AbleAb00,Abe Able,CB,North,5-9,189,4.56\n2019,2019,AbleAb00,Abe Able,WR,South,6-1,205,4.4\n"
             "2019,,BakeBo00,Bo Baker,QB,North,6-3,220,4.9\n2019,,BakeBo00,Bo Baker,G,South,6-5,320,5.4\n",
             "season,round,pick,team,pfr_player_id,pfr_player_name\n"
             "2019,7,240,KAN,AbleAb00,Abe Able\n2018,1,1,TAM,AbleAb00,Abe Able\n",
             snaps("2020,REG,1,Abe Able,AbleAb00,WR,KC,9,0.1,0,0\n2020,REG,1,Bo Baker,BakeBo00,QB,KC,9,0.1,0,0\n")});
        QCOMPARE(db.data().identify("Abe Able").bio.forty, 4.4F);
        QCOMPARE(db.data().identify("Abe Able").bio.draftPick, 240);
        QVERIFY(!db.data().identify("Bo Baker").bio.forty);
    }

    void aTradedPlayerBelongsToTheTeamOfMostGames() {
        const Imported db({weeks("00-0090001,,Abe Able,WR,2020,1,REG,KC,0,0,5,8,60\n"
                                 "00-0090001,,Abe Able,WR,2020,2,REG,NE,0,0,1,1,10\n"
                                 "00-0090001,,Abe Able,WR,2020,3,REG,NE,0,0,1,1,10\n")});
        QCOMPARE(db.of("Abe Able", 2020, "team"), "NE");
        QCOMPARE(db.of("Abe Able", 2020, "rec_yds"), "80");
    }

    void readsOldColumnNamesAndIgnoresNewOnes() {
        const Imported db({"player_id,player_display_name,unannounced,position,season,week,season_type,recent_team,"
                           "passing_yards,interceptions,sacks,carries,receptions\n"
                           "00-0090002,Bo Baker,x,QB,2020,1,REG,KC,250,2,3,1,0\n"});
        QCOMPARE(db.of("Bo Baker", 2020, "pass_int"), "2");
        QCOMPARE(db.of("Bo Baker", 2020, "pass_sacked"), "3");
    }

    void aBlockedKickIsAnAttemptFromItsDistance() {
        const Imported db({"player_id,player_name,season,week,season_type,team,passing_yards,carries,receptions,"
                           "fg_made_40_49,fg_blocked_list\n"
                           "00-0090002,Bo Baker,2020,1,REG,KC,0,0,0,1,40;49\n"
                           "00-0090002,Bo Baker,2020,2,REG,KC,0,0,0,1,far\n"});
        QCOMPARE(db.of("Bo Baker", 2020, "fga_40_49"), "3");
        QCOMPARE(db.reports[0].skipped.listed.at(0).cause, "fg_blocked_list: 'far' is not a number");
    }

    void weekEighteenIsRegularOnlyFrom2021() {
        const Imported db({weeks("00-0090001,,Abe Able,WR,2020,17,REG,KC,0,0,1,1,10\n"
                                 "00-0090001,,Abe Able,WR,2020,18,POST,KC,0,0,1,1,20\n"
                                 "00-0090001,,Abe Able,WR,2021,18,REG,KC,0,0,1,1,40\n"
                                 "00-0090001,,Abe Able,WR,2021,22,POST,KC,0,0,1,1,80\n")});
        QCOMPARE(db.of("Abe Able", 2020, "rec_yds"), "10");
        QCOMPARE(db.of("Abe Able", 2021, "rec_yds"), "40");
    }

    void targetsOf2003To2008AreMissing() {
        const Imported db({weeks("00-0090001,,Abe Able,WR,2008,1,REG,KC,0,0,5,5,60\n"
                                 "00-0090001,,Abe Able,WR,2009,1,REG,KC,0,0,5,8,60\n")});
        QCOMPARE(db.of("Abe Able", 2008, "targets"), "");
        QCOMPARE(db.of("Abe Able", 2009, "targets"), "8");
    }

    void snapsGiveGamesStartsAndTheFrontInAnyOrderOfImport() {
        QString rows;
        for (int week = 1; week <= 3; ++week) {
            for (int man = 0; man < 12; ++man) {
                rows +=
                    QString("2020,REG,%1,Guard %2,GuarXx%2,G,KC,%3,0.9,0,0\n").arg(week).arg(man + 10).arg(70 - man);
            }
            for (int man = 0; man < 11; ++man) {
                rows += QString("2020,REG,%1,Man %2,ManxXx%2,%3,KC,0,0,60,1\n")
                            .arg(week)
                            .arg(man + 10)
                            .arg(man < 4 ? "LB" : "DE");
            }
        }
        std::vector files{snaps(rows.toStdString()), players("00-0090001,Guard 10,GuarXx10,1996-05-18,G,76,310\n"),
                          weeks("00-0090001,,Guard 10,G,2020,2,REG,KC,0,0,0,0,0\n")};
        std::ranges::sort(files);
        std::set<std::uint64_t> outcomes;
        for (bool more = true; more; more = std::ranges::next_permutation(files).found) {
            const Imported db(files);
            QCOMPARE(db.of("Guard 10", 2020, "games"), "3");
            QCOMPARE(db.of("Guard 20", 2020, "games_started"), "3");
            QCOMPARE(db.of("Guard 21", 2020, "games_started"), "0");
            QCOMPARE(db.data().league.findTeam("KC", 2020)->front, "3-4");
            outcomes.insert(db.data().league.fingerprint(2020));
        }
        QCOMPARE(outcomes.size(), 1U);
    }

    void puntsComeFromThePlaysWhereTheStatisticsLackThem() {
        const std::string punt = "2020_01_DEN_KC,2020,1,KC,DEN,";
        const Imported db({weeks("00-0090005,,Pat Foot,P,2020,1,REG,KC,0,0,0,0,0\n"),
                           nflverse::playsHeader + punt +
                               "1,1,800,KC,punt,4,9,70,0,0,0,0,0,0,,(13:20) 5-P.Foot punts 48 yards to DEN 22.\n" +
                               punt +
                               "2,1,400,KC,punt,4,9,70,0,0,0,0,0,0,,(6:40) 5-P.Foot punts 40 yards to DEN 30.\n"});
        QCOMPARE(db.of("Pat Foot", 2020, "punts"), "2");
        QCOMPARE(db.of("Pat Foot", 2020, "punt_yds"), "88");
    }

    void scoresAloneDoNotFinishASeason() {
        const Imported db({nflverse::schedule(), nflverse::weeks(17)});
        QVERIFY(!db.data().league.isFinished(2023));
        QCOMPARE(db.data().league.seasonInProgress(), 2023);
        QVERIFY(Imported({nflverse::schedule(), nflverse::weeks(18)}).data().league.isFinished(2023));
    }

    void aGameWithoutStatisticsOrPostponedLeavesTheSeasonWhole() {
        std::string schedule = nflverse::schedule();
        schedule.replace(schedule.find("REG,1,"), 6, "REG,7,");
        const Imported db({schedule, nflverse::weeks(18)});
        QVERIFY(db.data().league.isFinished(2023));
        QCOMPARE(db.data().league.seasonLength(2023), 17);
    }

    void paceCarriesTheTotalsToTheFullSeason() {
        const Imported db({nflverse::schedule(), nflverse::weeks(9)});
        const StatLine pace = db.data().league.paceOf(db.data().identify("Abe Able").seasons.back());
        COMPARE_NEAR(pace["rec_yds"_stat], 17 * 60, 0.01);
        COMPARE_NEAR(pace["games"_stat], 17, 0.001);
    }
};

HASHMARK_TEST(NflverseTest)

} // namespace hashmark

#include "nflverse_test.moc"
