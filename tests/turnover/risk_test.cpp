#include "ingest/demo/match.h"
#include "numerics/parallel.h"
#include "tests/support/fixtures.h"
#include "tests/support/testing.h"
#include "turnover/profile.h"
#include "turnover/what_if.h"

namespace hashmark {

class RiskTest : public QObject {
    Q_OBJECT

    std::vector<GamePlays> m_logs = std::get<std::vector<GamePlays>>(
        simulateDemoLeague({.seed = 3, .firstSeason = 2020, .hasColleges = false}).tables.back());
    PlayBook m_book{m_logs};
    std::vector<Form> m_forms = formBeforeEachSnap(m_book, 2024);

    static std::vector<Risk> risksOfLastSeason(const PlayBook& book) {
        return outOfSampleRisks(book, formBeforeEachSnap(book, 2024), 2024, Random(1));
    }

    static void spoilResult(Play& play) {
        play.kind = play.isPass() ? PlayKind::Run : PlayKind::Sack;
        play.yards = 77;
        play.intercepted = play.fumbles = play.fumblesLost = play.deep = play.isGiveaway() ? 0 : 1;
        play.passer = play.carrier = play.fumbler = 0;
    }

private slots:
    void aPlaysResultAndAllLaterPlaysLeaveItsRiskUnchanged() {
        const std::vector<Risk> before = risksOfLastSeason(m_book);
        const std::size_t first = m_book.snapsOf(2024, 2024).front();
        // The opening snap of a game, and one in the middle of a drive.
        for (const std::size_t target :
             {std::size_t{m_book.games[m_book.games.size() - 100].firstSnap}, first + 9001}) {
            const Snap& snap = m_book.snaps[target];
            std::vector<GamePlays> altered = m_logs;
            for (std::size_t game = snap.game; game < altered.size(); ++game) {
                std::ranges::for_each(std::span(altered[game].plays).subspan(game == snap.game ? snap.play : 0),
                                      spoilResult);
            }
            const std::vector<Risk> after = risksOfLastSeason(PlayBook(altered));
            for (std::size_t i = 0; i <= target - first; ++i) {
                QVERIFY(after[i].ifCalled == before[i].ifCalled && after[i].passChance == before[i].passChance);
            }
            QVERIFY(after[target - first + 1].ifCalled != before[target - first + 1].ifCalled);
        }
    }

    void isCalibratedEvenInTheFirstSeason() {
        for (const int season : {2020, 2024}) {
            double expected = 0;
            for (const Risk& risk : outOfSampleRisks(m_book, m_forms, season, Random(1))) {
                expected += risk.overall();
            }
            COMPARE_NEAR(expected / static_cast<double>(m_book.giveawaysAmong(m_book.snapsOf(season, season))), 1, 0.1);
        }
    }

    void findsThePlantedRiskAndItsCause() {
        const std::vector<std::size_t> snaps = trainingSnaps(m_book, 2024);
        const LatestModels models{{m_book, m_forms, snaps, Random(1)}, learnConversions(m_book, snaps, Random(1))};
        const Form league = FormTracker(m_book, 2024).average();
        const auto pass = [&](const Situation& situation) {
            return assessSituation(m_book, models, league, situation)[1];
        };
        const CallOutlook calm = pass(Situation{.clock = 500, .quarter = 2, .down = 2, .toGo = 5});
        const CallOutlook thirdAndLong = pass(Situation{.clock = 500, .quarter = 2, .down = 3, .toGo = 10});
        // About seven in ten giveaways on passes are interceptions, which is all that the planted factors touch.
        COMPARE_NEAR(thirdAndLong.risk / calm.risk, 0.3 + 0.7 * demo::longYardageRisk, 0.3);
        COMPARE_NEAR(pass(Situation{.clock = 200, .quarter = 4, .lead = -6, .down = 2, .toGo = 5}).risk / calm.risk,
                     0.3 + 0.7 * demo::chasingRisk, 0.3);
        QCOMPARE(std::ranges::max_element(thirdAndLong.factors) - thirdAndLong.factors.begin(),
                 static_cast<int>(Cause::DownAndDistance));
        QVERIFY(thirdAndLong.conversion < calm.conversion);
    }

    void followsDrivesAndQuarterbacks() {
        GamePlays game{"g", 2024, 1, false, "", "AAA", "BBB", {"a\nb\n"}, {"Starter\nPunter\n"}};
        const auto add = [&](std::int16_t home, std::int16_t toGoal, PlayKind kind, std::int16_t yards,
                             std::int16_t passer) {
            game.plays.push_back({.down = 1,
                                  .toGo = 10,
                                  .toGoal = toGoal,
                                  .offenceIsHome = home,
                                  .kind = kind,
                                  .yards = yards,
                                  .passer = passer});
        };
        add(1, 75, PlayKind::Run, 4, -1), add(1, 71, PlayKind::Complete, 20, 0), add(1, 51, PlayKind::Incomplete, 0, 1);
        add(1, 51, PlayKind::Run, 2, -1), add(1, 49, PlayKind::Punt, 40, -1), add(0, 90, PlayKind::Run, 1, -1);
        const PlayBook book({game});
        QCOMPARE(int{book.snaps[2].situation.driveYards}, 24);
        QCOMPARE(int{book.snaps[2].situation.drivePlays}, 2);
        QCOMPARE(book.snaps[2].situation.previous, Situation::Previous::Complete);
        QCOMPARE(int{book.snaps[4].situation.drive}, 2);
        QCOMPARE(book.snaps[1].presumedQuarterback, nobody);
        QCOMPARE(book.snaps[0].quarterback, 0U);
        QCOMPARE(book.snaps[3].presumedQuarterback, 0U);
    }

    void aPlantedWeaknessStandsOutAndLittleElseDoes() {
        std::vector<GamePlays> logs = m_logs;
        const TeamCode weak = m_book.teams.front();
        for (GamePlays& game : logs) {
            for (Play& play : game.plays) {
                const bool isPlanted =
                    (play.offenceIsHome != 0 ? game.home : game.away) == weak && play.toGoal <= 20 && play.id % 12 == 0;
                play.fumbles = play.fumblesLost = isPlanted && play.isScrimmage() ? std::int16_t{1} : play.fumblesLost;
            }
        }
        RatedPlays plays{PlayBook(logs), {}, {2024}};
        plays.risks.resize(plays.book.snapsOf(0, 2023).size());
        std::ranges::copy(risksOfLastSeason(plays.book), std::back_inserter(plays.risks));
        const Selection selection(plays, {2024, 2024});
        const TeamProfile profile = profileTeam(selection, {0});
        QVERIFY(profile.keySituations().front()->standsOut);
        QCOMPARE(profile.keySituations().front()->kind->label, "Red zone");

        int flagged = 0;
        Tally league = profile.overall.tally;
        for (TeamNumber team = 1; team < 32; ++team) {
            const TeamProfile other = profileTeam(selection, {team});
            flagged += other.keySituations().front()->standsOut ? 1 : 0;
            league.giveaways += other.overall.tally.giveaways;
            league.expected += other.overall.tally.expected;
        }
        QVERIFY(flagged <= 8);
        COMPARE_NEAR(league.expected / static_cast<double>(league.giveaways), 1, 0.01);
        QCOMPARE(Selection(plays, {.firstSeason = 2024, .lastSeason = 2024, .lastWeek = 9, .lastGames = 3})
                     .gamesOf(5)
                     .front()
                     ->log.week,
                 7);
    }

    void theStudyIsTheSameOnAnyNumberOfThreadsAndHonest() {
        const StudySettings quick{.replicates = 4, .trees = 60, .learningRate = 0.1};
        setThreadCount(1);
        const StudyResult alone = runStudy(m_book, {2020, 2024}, quick, Random(1));
        setThreadCount(3);
        QVERIFY(encode(runStudy(m_book, {2020, 2024}, quick, Random(1))) == encode(alone));
        QVERIFY(alone.fdr.mean > 0.8 && alone.fdr.error > 0);
        COMPARE_NEAR(alone.auc.mean, 0.62, 0.06);
        QVERIFY(!runStudy(m_book, {2024, 2024, Call::Run, 0}, quick, Random(1)).wasRun());
    }

    void theStudyMeetsTheGoalWhereTurnoversCanBeForeseen() {
        std::vector<GamePlays> logs = m_logs;
        for (GamePlays& game : logs) {
            for (Play& play : game.plays) {
                play.fumblesLost = 0;
                play.intercepted = play.down == 3 && play.toGoal > 70 ? 1 : 0;
            }
        }
        const StudyResult result = runStudy(PlayBook(logs), {2020, 2024, Call::Both, 0},
                                            {.replicates = 2, .trees = 60, .learningRate = 0.1}, Random(1));
        QVERIFY(result.fdr.mean < 0.15 && result.tpr.mean > 0.7);
        QVERIFY(result.influence[0] + result.influence[2] > 0.9);
    }
};

HASHMARK_TEST(RiskTest)

} // namespace hashmark

#include "risk_test.moc"
