#include "football/fingerprint.h"
#include "ingest/import_file.h"
#include "tests/support/testing.h"

namespace hashmark {

class PlaysImportTest : public QObject {
    Q_OBJECT

    static constexpr const char* header = "game_id,season,week,home_team,away_team,qtr,yardline_100,ydstogo,score_"
                                          "differential,yards_gained,sack,complete_pass,"
                                          "play_id,quarter_seconds_remaining,posteam,play_type,down,interception,"
                                          "fumble_lost,fumbled_1_team,fumble_recovery_1_team,"
                                          "fumbled_2_team,fumble_recovery_2_team\n";

    Scratch m_scratch;

    /// Each row gives the columns from play_id on.
    ParsedFile parse(const std::vector<std::string>& rows) {
        std::string text = header;
        for (const std::string& row : rows) {
            text += "2015_01_SD_KC,2015,1,KC,SD,1,50,10,0,3,0,0," + row + "\n";
        }
        return parseFile(m_scratch.write("plays.csv", text));
    }

    static const GamePlays& gameOf(const ParsedFile& file) {
        return std::get<std::vector<GamePlays>>(file.tables.front()).front();
    }

private slots:
    void chargesEachTurnoverToTheTeamThatLostTheBall_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<int>("byHome");
        QTest::addColumn<int>("byAway");
        QTest::newRow("interception") << "KC,pass,1,1,0,NA,NA,NA,NA" << 1 << 0;
        QTest::newRow("own fumble recovered") << "KC,run,1,0,0,KC,KC,," << 0 << 0;
        QTest::newRow("interception fumbled back") << "KC,pass,1,1,1,LAC,KC,," << 1 << 1;
        QTest::newRow("second fumble lost") << "KC,run,1,0,1,KC,KC,KC,LAC" << 1 << 0;
        QTest::newRow("lost and won back") << "KC,run,1,0,1,KC,LAC,LAC,KC" << 1 << 1;
        QTest::newRow("through the end zone") << "KC,run,1,0,1,KC,,," << 1 << 0;
        QTest::newRow("muffed punt") << "KC,punt,4,0,1,LAC,KC,," << 0 << 1;
        QTest::newRow("kickoff return") << "LAC,kickoff,NA,0,1,SD,KC,," << 0 << 1;
    }

    void chargesEachTurnoverToTheTeamThatLostTheBall() {
        QFETCH(const QString, row);
        const Play play = gameOf(parse({"1,900," + row.toStdString()})).plays.at(0);
        QTEST(play.turnoversBy(true), "byHome");
        QTEST(play.turnoversBy(false), "byAway");
    }

    void leavesOutTriesAndMarkersAndReportsBadRows() {
        const ParsedFile file =
            parse({"1,900,KC,run,1,0,0,,,,", "2,890,KC,pass,NA,1,0,,,,", "3,890,NA,no_play,NA,NA,NA,,,,",
                   "4,880,DEN,run,1,0,0,,,,", "5,,KC,run,1,0,0,,,,", "1,900,KC,run,2,0,0,,,,", "1,900,KC,run,1,0,0,,,,",
                   "6,800,KC,dance,1,0,0,,,,"});
        QCOMPARE(gameOf(file).plays.size(), 1U);
        QCOMPARE(gameOf(file).away, "LAC");
        QCOMPARE(file.skipped.count, 4U);
        QCOMPARE(file.skipped.listed[0].cause, "posteam: 'DEN' is neither of the game's teams");
        QCOMPARE(file.skipped.listed[1].cause, "quarter_seconds_remaining is empty");
    }

    void keepsPlayingOrderOverIdsButUndoesASort() {
        std::vector<std::string> rows;
        for (int i = 0; i < 20; ++i) {
            rows.push_back(std::to_string(i == 5 ? 999 : i) + "," + std::to_string(900 - 30 * i) + ",KC,run,1,0,0,,,,");
        }
        const GamePlays inOrder = gameOf(parse(rows));
        QCOMPARE(inOrder.plays[5].id, 999);
        std::ranges::reverse(rows);
        QVERIFY(gameOf(parse(rows)).plays == inOrder.plays);
    }
};

HASHMARK_TEST(PlaysImportTest)

} // namespace hashmark

#include "plays_test.moc"
